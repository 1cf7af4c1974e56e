"""Free play with any kind of pieces, for a child alone or a teacher at the board. Nothing is asked or recorded."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from numbersense.core.checks import InputError, one_of
from numbersense.language import Language, Words, msg
from numbersense.pieces import blocks
from numbersense.pieces.beads import rack
from numbersense.pieces.counters import FRAME, bowl, frames
from numbersense.pieces.line import marked, open_line
from numbersense.pieces.mat import AnyMat
from numbersense.pieces.square import rows_around
from numbersense.pieces.tray_mat import mat
from numbersense.screens.child import asking
from numbersense.screens.child.layout import Panel, laid_out
from numbersense.screens.child.mats import OpenMat, with_pieces
from numbersense.tutor.strategies.tens_and_ones import places_of
from numbersense.ui.controls import round_tool, toggle
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import el, icon

Value = int | tuple[int, int]
IN_FRAMES = 2 * FRAME


def _frames(blue: int, red: int) -> AnyMat:
    """Each colour has a frame of its own, if it fits in one."""
    pieces = ("a" * blue).ljust(FRAME * (red <= FRAME), ".") + "b" * red
    both = frames("left", pieces[:FRAME], grips=True).beside(frames("right", pieces[FRAME:], grips=True))
    bowls = bowl("blue", "a", IN_FRAMES - blue, 2 * IN_FRAMES).beside(bowl("red", "b", IN_FRAMES - red, 2 * IN_FRAMES))
    return mat(both, bowls, flips=True).showing("a b", "left right", "a+b")


def _blocks(number: int) -> AnyMat:
    room, counts = (9, 15, 20), blocks.digits(number)
    heap = blocks.heap("heap", counts, room, trays="counts")
    return mat(heap, blocks.box(room, counts), trades=True).showing(places_of("heap"), "heap")


def _line(number: int) -> AnyMat:
    if number <= IN_FRAMES:
        line = marked(0, IN_FRAMES, number)
        return replace(line, model=replace(line.model, steps=(1, 10))).showing(f"{number} jumps", "place")
    top = 100 if number <= 100 else 1000
    line = replace(open_line(0, [top]), ticks=tuple(range(0, top + 1, top // 10)), numbered=(0, top))
    track = replace(line.model, high=top, stops=(number,), steps=(1, 10, 100)[: len(str(top)) - 1], only_easy=False)
    return replace(line, model=track).showing(f"{number} jumps", "place")


def _square(number: int) -> AnyMat:
    square = rows_around((1, max(100, number)), number or None, spare=0)
    return square.showing("start jumps", "place")


class Kind(NamedTuple):
    lay_out: Callable[..., AnyMat]
    parts: tuple[str, ...]  # the amounts on its mat that make its value
    most: int
    most_in_a_part: int = 0


KINDS = {
    "frames": Kind(_frames, ("a", "b"), IN_FRAMES, IN_FRAMES),
    "beads": Kind(lambda *rods: mat(rack(*rods)).showing("top bottom", "top+bottom"), ("top", "bottom"), 20, 10),
    "blocks": Kind(_blocks, ("heap",), 999),
    "line": Kind(_line, ("place",), 1000),
    "square": Kind(_square, ("place",), 120),
}


class WorkspaceScreen(Screen):
    """`value` keeps the form that it was given in: one number, or for frames and beads a pair."""

    role = Role.PUPIL

    def __init__(self, kind: str | None = None, value: object = None, language: Language | None = None) -> None:
        self._language = language
        self._has_tabs = kind is None
        self.kind = one_of("unknown.pieces", "frames" if kind is None else kind, KINDS)
        self.is_secret = self.is_covered = self._is_touched = False
        self._others: dict[str, tuple[Value, OpenMat]] = {}
        self.show(self._nothing if value is None else self.checked(value))

    @property
    def language(self) -> Language | None:
        return self._language

    @property
    def _nothing(self) -> Value:
        return (0, 0) if KINDS[self.kind].most_in_a_part else 0

    def checked(self, value: object) -> Value:
        kind = KINDS[self.kind]
        match value:
            case int() if type(value) is int and 0 <= value <= kind.most:
                return value
            case [int(a), int(b)] if 0 <= min(a, b) <= max(a, b) <= kind.most_in_a_part and kind.most_in_a_part > 0:
                if a + b <= kind.most:
                    return a, b
        refusal = "workspace.bad-pair" if kind.most_in_a_part else "workspace.bad-value"
        raise InputError(msg(refusal, kind=self.kind, given=repr(value), most=kind.most, part=kind.most_in_a_part))

    def show(self, value: Value) -> None:
        kind = KINDS[self.kind]
        if isinstance(value, tuple):
            parts: tuple[int, ...] = value
        else:
            parts = (first := min(value, kind.most_in_a_part), value - first) if kind.most_in_a_part else (value,)
        self.value, self.mat, self._is_touched = value, OpenMat(kind.lay_out(*parts)), False

    def frame(self) -> Frame:
        tabs = (
            toggle(
                "kind", "plain", name == self.kind, icon(f"pieces-{name}"), value=name, aria_label=label, title=label
            )
            for name in (KINDS if self._has_tabs else ())
            if (label := msg(f"workspace.{name}"))
        )
        switches = (
            round_tool("secret", msg("workspace.secret"), "secret", aria_pressed=str(self.is_secret).lower()),
            round_tool("cover", msg("workspace.cover"), "cover", aria_pressed=str(self.is_covered).lower()),
            round_tool("clear", msg("workspace.clear"), "eraser"),
        )
        look = "workspace.covered" if self.is_covered else "workspace"
        panel = Panel(look, [el(".piece-kinds", *tabs)], with_pieces(self.mat.art(self.is_secret or self.is_covered)))
        words = Words()
        tools = *asking.sound_tools(words)[1:], round_tool("fullscreen", words("button.fullscreen"), data_key="f")
        total = sum(self.value) if isinstance(self.value, tuple) else self.value
        say = str(total) if self._is_touched and not (self.is_secret or self.is_covered) else ""
        return Frame(laid_out(panel, "", start=switches, end=tools, key="workspace"), say)

    @on("pieces")
    def on_pieces(self, tap: Tap) -> None:
        if not self.mat.follow(tap):
            return
        kind = KINDS[self.kind]
        parts = [self.mat.now.value(part) for part in kind.parts]
        if sum(parts) > kind.most:
            return self.show(self.value)
        self.value = (parts[0], parts[1]) if isinstance(self.value, tuple) else sum(parts)
        self._is_touched = True

    @on("kind")
    def on_kind(self, tap: Tap) -> None:
        """Each kind of pieces stays as it was left."""
        if self._has_tabs and tap.value in KINDS:
            self._others[self.kind], self.kind = (self.value, self.mat), tap.value
            self.show(self._nothing)
            self.value, self.mat = self._others.get(self.kind, (self.value, self.mat))

    @on("clear")
    def on_clear(self, tap: Tap) -> None:
        self.show((0, 0) if isinstance(self.value, tuple) else 0)

    @on("secret")
    def on_secret(self, tap: Tap) -> None:
        self.is_secret = not self.is_secret

    @on("cover")
    def on_cover(self, tap: Tap) -> None:
        self.is_covered = not self.is_covered
