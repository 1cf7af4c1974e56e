"""The board of the coin game."""

from numbersense.games.coin import Coin
from numbersense.screens.child.boards.base import Board
from numbersense.screens.child.boards.hearts import row_of
from numbersense.ui.tree import Node, art, el


class CoinBoard(Board[Coin]):
    def holding(self, seat: int) -> list[Node | None]:
        # "How many hearts are left?" must have one answer.
        if self.about == "hearts" and self.asking in ("count", "subtract") and seat == self.state.player:
            return []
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
        label = self.words("board.left", count=left)
        return [row_of(hearts, role="img", aria_label=label)]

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
