"""The board of Double Trouble."""

from numbersense.games.base import numbers_in
from numbersense.games.double_trouble import DoubleTrouble
from numbersense.screens.child.boards.armies import ArmyBoard
from numbersense.screens.child.boards.base import Stepping
from numbersense.ui.tree import Node, art, el, icon


class DoubleTroubleBoard(ArmyBoard[DoubleTrouble]):
    def _victim(self) -> int:
        return self.state.victim

    @property
    def shows_the_question(self) -> bool:
        return self.about == "spent"

    def middle(self) -> list[Node | None]:
        before, state = self.before, self.state
        if self.action.startswith("fell"):
            return [self._shots(before or state)]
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
                    **(self.piece("die") if i == spending and self.moves else {}),
                )
                for i, face in enumerate(state.rolled)
            )
            return [el(".split", *dice), self._banner()]
        return [self._banner()]

    def _shots(self, state: DoubleTrouble) -> Node:
        """The die's dots, of which the soldier takes some. While the rest is asked for, the child may fire them."""
        whole, part = state.unspent[0], state.score(state.victim, numbers_in(self.action)[0])
        is_asked = self.shows_the_question and not self.is_solved

        def shot(place: int) -> Node:
            step = {"data_step": place} if is_asked and place < part else {}
            return el("span.shot", marks={"fired": place < part and not self.asking}, key=place, **step)

        rest = "?" if self.asking else whole - part
        return el(
            ".shots",
            el("p", f"{whole} = {part} + {rest}") if part < whole else None,
            el(".row", *map(shot, range(whole))),
            el("span", data_steps=Stepping.QUIETLY, data_step_sound="pop", key=self.action, hidden=True)
            if is_asked
            else None,
        )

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
        return [
            el(
                ".pointer",
                icon("left"),
                el("", art("die", value=self.state.unspent[0], colour="yellow"), **self.piece("die")),
            )
        ]
