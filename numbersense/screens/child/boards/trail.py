"""A trail of questions has no board, only a few dots that fill as the child goes."""

from numbersense.playing.activities.stages import Trail
from numbersense.screens.child.boards.base import Board
from numbersense.ui.tree import Node, el

MOST_DOTS = 10  # a longer trail takes several steps to a dot


class TrailBoard(Board[Trail]):
    is_a_game = False

    def holding(self, seat: int) -> list[Node | None]:
        return []

    def progress(self) -> Node:
        done, length = self.state.steps, self.state.length
        count = min(length, MOST_DOTS)
        dots = (el("span", marks={"passed": n * length <= done * count}) for n in range(1, count + 1))
        return el(".trail", *dots, role="img", aria_label=self.words("board.trail", done=done, total=length))
