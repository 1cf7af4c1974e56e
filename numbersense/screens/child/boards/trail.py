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
        stones = (
            el(
                f".stone.{'passed' * (n <= done)}",
                icon("trophy") if n == ROUND else icon("star") if n <= done else n,
                style=_place(n),
            )
            for n in range(ROUND + 1)
        )
        walker = el(".walker", self.portraits[0], style=_place(done), key="walker")
        label = self.words("board.trail", done=done, total=ROUND)
        return el(".board.trail", art("meadow"), *stones, walker, role="img", aria_label=label)


def _place(stone: int) -> str:
    """The trail winds upwards, four stones to a row."""
    row, along = divmod(stone, 4)
    return f"left:{14 + 24 * (3 - along if row % 2 else along)}%;top:{88 - 29 * row}%"
