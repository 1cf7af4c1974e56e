"""Pictures and mats on screen."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from numbersense.core.answers import new_id
from numbersense.language import Text, Theme, msg
from numbersense.pieces.marks import Mark
from numbersense.pieces.mat import AnyMat, Moves, moves_in
from numbersense.pieces.trays import ImpossibleMove
from numbersense.tutor.pictures import Picture
from numbersense.tutor.strategies.steps import Hint
from numbersense.ui.taps import Tap
from numbersense.ui.tree import Node, art, el

MOST_KEPT_MOVES = 200
# The browser puts the real value in place of each of these.
_BLANKS = {name: f"{{{name}}}" for name in ("count", "number", "piece", "place")}
_HANDLING = ("mat", "picked", "moved", "flipped", "touched", "jumped-on", "jumped-back", "ball", "grip", "free", "red")
_JUMPS = ("jump-on", "jump-back", "undo")
_COACHING = ("many", "way", "piece", "piece-1", "piece-10", "piece-100", "place", "far", "short", "again", "watch")


class Mode(StrEnum):
    FREE = "free"  # the child moves the pieces as they like
    GUIDED = "guided"  # the child is asked for each of a hint's steps
    PERFORMED = "performed"  # the same, and the sentence is finished at the end, since no question waits
    PLAY = "play"  # the tutor takes the steps
    STILL = "still"
    DONE = "done"  # a still picture of how the steps end


def _words(mode: Mode) -> dict[str, Text]:
    if mode not in (Mode.FREE, Mode.GUIDED, Mode.PERFORMED):
        return {"mat": msg("pieces.mat")}
    words: dict[str, Text] = {name: msg(f"pieces.{name}", **_BLANKS) for name in (*_HANDLING, *_JUMPS)}
    if mode is not Mode.FREE:
        words |= {f"miss-{name}": msg(f"pieces.miss-{name}", **_BLANKS) for name in _COACHING}
    return words


def _cast(marks: Sequence[Mark], portrait: Node | None) -> list[Mark]:
    """Casts that character as a story's actor. Without one, the browser draws a default actor."""
    return [{**m, "portrait": portrait.attributes} if portrait and m["kind"] == "actor" else m for m in marks]


def mat_art(
    shown: AnyMat | Hint,
    mode: Mode,
    key: str = "",
    *,
    theme: Theme = Theme.BATTLE,
    portrait: Node | None = None,
    counter: str = "dot",
    **more: Any,
) -> Node:
    """The browser keeps a mat's moves for as long as its `key` stays the same, even through a reload."""
    mat, steps = (shown.mat, shown.steps_as_sent()) if isinstance(shown, Hint) else (shown, [])
    details = mat.details()
    details["views"] = [view | {"marks": _cast(view["marks"], portrait)} for view in details["views"]]
    for tray in details.get("trays", ()):
        tray["face"] = counter if tray["face"] == "dot" else tray["face"]
    return art("mat", **details, steps=steps, mode=mode, key=key, theme=theme, words=_words(mode), **more)


def with_pieces(mat: Node) -> Node:
    return el(".maths.with-pieces", mat, key="maths")


def picture_art(
    picture: Picture, theme: Theme = Theme.BATTLE, portrait: Node | None = None, counter: str = "dot"
) -> Node:
    dressed = {} if counter == "dot" else {"kind": "thing", "thing": counter}
    marks = [mark | dressed if mark["kind"] == "dot" else mark for mark in _cast(picture.marks, portrait)]
    return art("picture", marks=marks, height=picture.height, theme=theme)


class OpenMat:
    """A mat that Python follows move by move, for free play. The browser never waits for it."""

    def __init__(self, mat: AnyMat) -> None:
        self._start = self.now = mat
        self._key, self._moves = new_id(), list[Sequence[int]]()

    def art(self, is_secret: bool = False) -> Node:
        node = mat_art(self._start, Mode.FREE, self._key, moves=self._moves, isFollowed=True)
        return Node(node.tag, {**node.attributes, "isSecret": is_secret})

    def follow(self, tap: Tap) -> bool:
        """Takes all the moves so far, and says whether they counted. Those on a mat that has been replaced do not."""
        if tap.value != self._key:
            return False
        try:
            moves: Moves = moves_in(tap.fields.get("moves"))
            self.now = self._start.after(moves)
        except ImpossibleMove:
            self._key = new_id()  # the browser then draws the pieces as they are here
            return False
        self._moves = list(moves)
        if len(moves) > MOST_KEPT_MOVES:
            self._start, self._key, self._moves = self.now, new_id(), []
        return True
