"""The board of Paper Ball. On screen the soldiers hide along the line, and only their numbers show."""

from numbersense.games.base import numbers_in
from numbersense.games.paper_ball import PaperBall
from numbersense.language import msg
from numbersense.screens.child.boards.armies import ArmyBoard
from numbersense.ui.controls import move
from numbersense.ui.tree import Node, art, el, icon

LABELS_IN_A_LINE = 14  # labels that are closer than this would overlap


class PaperBallBoard(ArmyBoard[PaperBall]):
    scored = has_a_caption = False

    @property
    def _is_on_a_line(self) -> bool:
        return self.action.startswith("throw") or self.state.stage == "lob"

    def holding(self, seat: int) -> list[Node | None]:
        if not self._is_on_a_line:
            return super().holding(seat)
        # They are out of order, so that the row cannot be taken for the line itself.
        places = sorted(self.state.places(seat), key=lambda place: (place % 2 == 0, -place))
        hiding = (self._hiding(seat, place) for place in places)
        return [el(".hiding", *hiding, marks={"throwers": seat == (self.before or self.state).player})]

    def _line(self) -> Node:
        """The line at which the ball is thrown. A soldier who falls comes out of hiding, as a landmark."""
        state, seat, thrown = self.state, (self.before or self.state).other, numbers_in(self.action)
        return el(
            ".number-line",
            *(self._soldier(seat, place, self._at(state.spots[seat][place])) for place in sorted(state.fallen[seat])),
            *(el("span.spot", number, style=self._at(number)) for number in self._labelled(seat, thrown)),
            *(el(".ball", icon("ball"), style=self._at(number), key=self.action) for number in thrown),
            self._aim() if self.moves else None,
            key=seat,
        )

    def _at(self, number: int) -> str:
        return f"inset-inline-start:{100 * number / self.state.top:.1f}%"

    def _hiding(self, seat: int, place: int) -> Node:
        kind, spot = self.state.armies[seat][place], self.state.spots[seat][place]
        drawing = art("soldier", kind=kind, score=None, side=seat, theme=self.words.theme)
        return el(".hider", drawing, el("span", spot), key=place)

    def _labelled(self, seat: int, thrown: tuple[int, ...]) -> list[int]:
        """The ends, and as many of the numbers that throws have found as there is room for."""
        state, labels = self.state, [0, self.state.top]
        found = (
            *thrown,
            *(state.spots[seat][place] for place in sorted(state.fallen[seat])),
            *sorted(state.missed[seat]),
        )
        for number in found:
            if all(abs(number - label) * LABELS_IN_A_LINE >= state.top for label in labels):
                labels.append(number)
        return sorted(labels)

    def _aim(self) -> Node:
        """The line is one control, in which each number has its slice. The slices do not say their numbers."""

        def place(action: str) -> Node:
            label = msg("choice.place", percent=round(100 * numbers_in(action)[0] / self.state.top))
            return move(action, "slice", aria_label=label, data_carry="ball>")

        return el(".aim", *map(place, self.moves), style=f"--slices:{self.state.top}")

    def orders(self, seat: int) -> Node | None:
        return super().orders(seat) if self.state.stage == "knock" else None

    def middle(self) -> list[Node | None]:
        if self._is_on_a_line:
            return [] if self.asking else [self._line()]
        return [] if self.caption or self.moves else [el(".dice", icon("ball"))]

    def controls(self) -> list[Node | None]:
        if self._is_on_a_line:
            return [el(".pointer", icon("left"), el(".to-throw", icon("ball"), icon("hand"), **self.piece("ball")))]
        buttons = (
            move(action, "choice.number", el("span", n := numbers_in(action)[0]), data_key=n) for action in self.moves
        )
        pointer = el(".pointer.at-keys", icon("ball"), icon("hand"))
        return [pointer, el(".keypad", *buttons, marks={"many": len(self.moves) > 12})]
