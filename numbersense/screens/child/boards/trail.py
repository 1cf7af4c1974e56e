"""A trail: the child's character hops along it, one step for each question."""

from numbersense.playing.practice import Trail
from numbersense.screens.child.boards.base import Board
from numbersense.ui.tree import Node, art, el, icon

PLACES = 10  # along the path, after its start


class TrailBoard(Board[Trail]):
    def holding(self, seat: int) -> list[Node | None]:
        return []

    def draw(self) -> Node:
        done, length = self.state.steps, self.state.length
        if length <= PLACES:
            stones = [_stone(_face(n, done, length), n <= done, n) for n in range(length + 1)]
            along = float(done)
        else:
            along = PLACES * done / length
            stones = [_stone(_face(n, along, PLACES, is_numbered=False), n <= along, n) for n in range(PLACES + 1)]
        walker = el(".walker", self.portraits[0], style=_place(along), key="walker")
        label = self.words("board.trail", done=done, total=length)
        return el(".board.trail", art("meadow"), *stones, walker, role="img", aria_label=label)


def _face(number: int, reached: float, last: int, is_numbered: bool = True) -> Node | int | None:
    if number == last:
        return icon("trophy")
    return icon("star") if number <= reached else number if is_numbered else None


def _stone(face: Node | int | None, is_passed: bool, number: int) -> Node:
    return el(".stone", face, marks={"passed": is_passed}, style=_place(number))


def _place(along: float) -> str:
    """The trail winds upwards, four stones to a row."""
    stone, part = divmod(along, 1)
    (x, y), (next_x, next_y) = _spot(int(stone)), _spot(int(stone) + 1)
    return f"inset-inline-start:{x + (next_x - x) * part:.3g}%;top:{y + (next_y - y) * part:.3g}%"


def _spot(stone: int) -> tuple[int, int]:
    row, along = divmod(stone, 4)
    return 14 + 24 * (3 - along if row % 2 else along), 88 - 29 * row
