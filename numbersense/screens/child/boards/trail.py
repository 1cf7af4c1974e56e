"""The practice trail: the child's character hops one stone for each question."""

from numbersense.playing.practice import Trail
from numbersense.screens.child.boards.base import Board
from numbersense.tutor.choice import ROUND
from numbersense.ui.tree import Node, art, el, icon


class TrailBoard(Board[Trail]):
    def holding(self, seat: int) -> list[Node | None]:
        return []

    def draw(self) -> Node:
        done = self.state.steps
        stones = (_stone(number, done) for number in range(ROUND + 1))
        walker = el(".walker", self.portraits[0], style=_place(done), key="walker")
        label = self.words("board.trail", done=done, total=ROUND)
        return el(".board.trail", art("meadow"), *stones, walker, role="img", aria_label=label)


def _stone(number: int, done: int) -> Node:
    face: Node | int = icon("star") if number <= done else number
    return el(
        ".stone", icon("trophy") if number == ROUND else face, marks={"passed": number <= done}, style=_place(number)
    )


def _place(stone: int) -> str:
    """The trail winds upwards, four stones to a row."""
    row, along = divmod(stone, 4)
    return f"inset-inline-start:{14 + 24 * (3 - along if row % 2 else along)}%;top:{88 - 29 * row}%"
