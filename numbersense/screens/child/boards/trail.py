"""A trail: the child's character hops along it, one step for each question."""

from numbersense.playing.activities.stages import Trail
from numbersense.screens.child.boards.base import Board
from numbersense.ui.tree import Node, art, el, icon

PLACES = 10  # positions along the path, not counting the start


class TrailBoard(Board[Trail]):
    def holding(self, seat: int) -> list[Node | None]:
        return []

    def draw(self) -> Node:
        done, length = self.state.steps, self.state.length
        last = min(length, PLACES)  # a longer trail takes several steps to a stone
        stones = (_stone(n, last, n * length <= done * last) for n in range(last + 1))
        walker = el(".walker", self.portraits[0], style=_place(PLACES * done / length), key="walker")
        label = self.words("board.trail", done=done, total=length)
        return el(".board.trail", art("meadow"), *stones, walker, role="img", aria_label=label)


def _stone(number: int, last: int, is_passed: bool) -> Node:
    # A stone has no numeral, which would give away the answer to "What comes next?".
    face = icon("trophy") if number == last else icon("star") if is_passed else None
    return el(".stone", face, marks={"passed": is_passed}, style=_place(PLACES * number / last))


def _place(along: float) -> str:
    """The trail winds upwards, four stones to a row."""
    stone, part = divmod(along, 1)
    (x, y), (next_x, next_y) = _spot(int(stone)), _spot(int(stone) + 1)
    return f"inset-inline-start:{x + (next_x - x) * part:.3g}%;top:{y + (next_y - y) * part:.3g}%"


def _spot(stone: int) -> tuple[int, int]:
    row, along = divmod(stone, 4)
    return 14 + 24 * (3 - along if row % 2 else along), 88 - 29 * row
