"""The one layout of play: a few words at the top, the maths in the middle, and the answers by the child's hands."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from numbersense.language import Text
from numbersense.ui.tree import Node, el


class Panel(NamedTuple):
    """The one thing to do now, such as a question, its praise or a roll."""

    look: str
    words: Sequence[Node | None]
    maths: Node | None = None
    answers: Sequence[Node | None] = ()
    say: Text = ""
    attributes: Mapping[str, object] = {}
    scene: Node | None = None  # where on the island it happens

    @property
    def has_pieces(self) -> bool:
        return self.maths is not None and "with-pieces" in str(self.maths.attributes.get("class")).split()


def prompt(line: Text, **attributes: object) -> Node:
    return el("p.prompt", line, marks=None, **attributes)


def laid_out(
    panel: Panel,
    look: str,
    *,
    start: Sequence[Node | None] = (),
    end: Sequence[Node | None] = (),
    board: Node | None = None,
    cast: Sequence[Node] = (),
    others: Sequence[Node | None] = (),
    key: str = "game",
) -> Node:
    """`start` and `end` are the top corners. A `board` has the maths on it; without one, the `cast` stand by."""
    return el(
        f".table.staged.{look}.{panel.look}",
        el(".bar", *start, key="start"),
        el(".words", *panel.words, key="words"),
        el(".bar.tools", *end, key="end"),
        el(".stage", panel.scene, board or panel.maths, key="stage"),
        el(".cast", *cast, key="cast") if cast and not board else None,
        el(".answers", *panel.answers, key="answers"),
        *others,
        marks={"on-a-board": board, "with-mat": panel.has_pieces, "in-a-scene": panel.scene},
        key=key,
        **panel.attributes,
    )
