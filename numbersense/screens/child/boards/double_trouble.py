"""The board of Double Trouble."""

from numbersense.games.base import numbers_in
from numbersense.games.double_trouble import DoubleTrouble
from numbersense.screens.child.boards.armies import ArmyBoard
from numbersense.ui.tree import Node, art, el, icon


class DoubleTroubleBoard(ArmyBoard[DoubleTrouble]):
    def _victim(self) -> int:
        return self.state.victim

    def middle(self) -> list[Node | None]:
        before, state = self.before, self.state
        if before and before.stage == "spend":
            whole, part = before.unspent[0], before.score(before.victim, numbers_in(self.action)[0])
            pieces = (
                el("span", "="),
                art("die", value=part, colour="rose"),
                el("span", "+"),
                art("die", value=whole - part, colour="yellow"),
            )
            return [el(".split", art("die", value=whole), *(pieces if part < whole else ()))]
        if self.action.startswith("roll"):
            faces = numbers_in(self.action)
            double = len(faces) == 2 and faces[0] == faces[1] and not self.asking
            return [self.dice(faces), self._banner() if double and not self.caption else None]
        if state.stage == "spend":
            spending = len(state.rolled) - len(state.unspent)
            dice = (
                el(
                    ".held",
                    art("die", value=state.unspent[0] if i == spending else face),
                    marks={"now": i == spending, "spent": i < spending},
                )
                for i, face in enumerate(state.rolled)
            )
            return [el(".split", *dice), self._banner()]
        return [self._banner()]

    def _banner(self) -> Node | None:
        if not self.state.is_double:
            return None
        key = "backfire" if self.state.backfired else "double"
        return el(
            f"p.banner.{key}",
            icon("undo" if self.state.backfired else "again"),
            self.words(f"board.{key}", die=self.state.rolled[0]),
        )

    def variant(self) -> str:
        if self.state.backfired:
            return "own"
        return "again" if self.state.is_double else ""

    def values(self) -> dict[str, int]:
        return {"die": self.state.unspent[0]} if self.state.unspent else {}

    def controls(self) -> list[Node | None]:
        if self.state.stage != "spend":
            return super().controls()
        return [el(".pointer", icon("left"), art("die", value=self.state.unspent[0], colour="yellow"))]
