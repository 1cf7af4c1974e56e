"""A tournament's board: Heart Battle under a bracket."""

from numbersense.games.tournament import Tournament
from numbersense.screens.child.boards.hearts import HeartsBoard
from numbersense.ui.tree import Node, el, icon


class TournamentBoard(HeartsBoard):
    look = "duel.knockout"

    def _in_final(self) -> bool:
        return self.facing() not in ((0, 1), (2, 3))

    def heading(self) -> Node:
        state = self.state
        assert isinstance(state, Tournament)

        def entrant(seat: int) -> Node:
            out = bool(state.rows[seat]) and not state.standing(seat)
            return el(".entrant", self.portraits[seat], marks={"out": out, "playing": seat in self.facing()})

        def finalist(half: int) -> Node:
            if half >= len(state.finalists):
                return el(".finalist", "?")
            seat = state.finalists[half]
            hearts = [self.heart_art(value) for value in state.standing(seat)]
            brought = el(".brought", *hearts, marks={"many": len(hearts) > 6})
            return el(".finalist", self.portraits[seat], brought, key=seat)

        label = self.words("board.round", "final" if self._in_final() else "", number=len(state.finalists) + 1)
        halves = (
            entrant(0),
            entrant(1),
            el(".branch"),
            finalist(0),
            icon("trophy"),
            finalist(1),
            el(".branch"),
            entrant(2),
            entrant(3),
        )
        return el(".bracket", *halves, role="img", aria_label=label)
