"""The board of Paper Ball."""

from numbersense.games.base import numbers_in
from numbersense.games.paper_ball import PaperBall
from numbersense.screens.child.boards.armies import ArmyBoard
from numbersense.ui.controls import move
from numbersense.ui.tree import Node, el, icon


class PaperBallBoard(ArmyBoard[PaperBall]):
    scored = False

    def holding(self, seat: int) -> list[Node | None]:
        state = self.state
        if not self.action.startswith("throw") and state.stage != "lob":
            return super().holding(seat)

        def at(number: int) -> str:
            return f"inset-inline-start:{100 * number / state.top:.1f}%"

        soldiers = (self._soldier(seat, place, at(spot)) for place, spot in enumerate(state.spots[seat]))
        known = {0, state.top, *state.missed[seat], *(state.spots[seat][place] for place in state.fallen[seat])}
        # The numbers already found would give away where the next one goes.
        labels = (el("span.spot", n, style=at(n)) for n in ((0, state.top) if self.asking else sorted(known)))
        landed = self.before is not None and seat == self.before.other
        ball = el(".ball", icon("ball"), style=at(numbers_in(self.action)[0]), key=self.action) if landed else None
        # The thrower's own line fades. An outline round the other would invite a tap.
        resting = seat == (self.before or state).player
        return [el(f".number-line.to-{state.top}", *soldiers, *labels, ball, marks={"resting": resting})]

    def orders(self, seat: int) -> Node | None:
        return super().orders(seat) if self.state.stage == "knock" else None

    def middle(self) -> list[Node | None]:
        return [] if self.caption or self.moves else [el(".dice", icon("ball"))]

    def controls(self) -> list[Node | None]:
        buttons = (
            move(action, "choice.number", el("span", n := numbers_in(action)[0]), data_key=n) for action in self.moves
        )
        pointer = el(".pointer.at-keys", icon("ball"), icon("hand"))
        return [pointer, el(".keypad", *buttons, marks={"many": len(self.moves) > 12})]
