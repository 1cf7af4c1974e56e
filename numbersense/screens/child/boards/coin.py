"""The board of the coin game."""

from numbersense.games.coin import Coin
from numbersense.screens.child.boards.base import Board
from numbersense.screens.child.boards.hearts import row_of, to_cross_off
from numbersense.ui.tree import Node, art, el


class CoinBoard(Board[Coin]):
    @property
    def has_lost_a_heart(self) -> bool:
        return self.before is not None and self.before.left != self.state.left

    def holding(self, seat: int) -> list[Node | None]:
        left = self.state.left[seat]
        was = (self.before or self.state).left[seat]
        hearts = [
            el(
                ".heart",
                art("heart", value="", crossed=place >= left, theme=self.words.theme),
                marks={"fresh": left <= place < was},
            )
            for place in range(self.state.size)
        ]
        if self.is_crossing and left < was:
            hearts[left] = to_cross_off(art("heart", value="", crossed=False, theme=self.words.theme), self.words)
            return [row_of(hearts)]
        # "How many hearts are left?" must have one answer, so the caller's own hearts fade.
        is_about_one_row = self.about == "hearts" and self.asking in ("count", "subtract", "parity")
        marks = {"faded": is_about_one_row and seat == self.state.player}
        return [row_of(hearts, marks=marks, role="img", aria_label=self.words("board.left", count=left))]

    def middle(self) -> list[Node | None]:
        if not self.action.startswith("flip"):
            return []
        side = self.action.split()[1]
        return [
            el(
                ".dice",
                art("icon", name=side),
                key=f"roll {self.step}",
                role="img",
                aria_label=self.words(f"choice.{side}"),
            )
        ]

    def variant(self) -> str:
        return self.state.call or ""
