"""The view of an activity that has several stages. It shows a signpost between one stage and the next."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any

from numbersense.games import State
from numbersense.language import msg
from numbersense.playing.activities.stages import Staged
from numbersense.playing.position import Beat, Position
from numbersense.playing.saved_games import A
from numbersense.screens.child.boards.base import Board
from numbersense.screens.child.game_view import GameView
from numbersense.ui.screen import Frame
from numbersense.ui.tree import art, el, icon

SIGNPOST_MS, OUTCOME_MS = 1800, 2500


class StagesView(GameView[A], ABC):
    @abstractmethod
    def signpost(self, position: Position) -> Frame | None:
        """The frame that announces the stage that has just begun, if it has one."""

    def frames_of(self, beat: Beat) -> list[Frame]:
        before = beat.before
        if beat.solved or not isinstance(before, Staged) or not before.begins_a_stage(beat.position.actions[-1]):
            return super().frames_of(beat)
        frames = self._outcome(before) if before.is_in_a_game else None, self.signpost(beat.position)
        return [frame for frame in frames if frame]

    def _outcome(self, state: Staged) -> Frame:
        """Announces who won the game. If time ran out, that is whoever has more left."""
        winners = [0, 1] if state.inner.leader is None else [state.inner.leader]
        name = self.session.seats[winners[0]].name
        if state.inner.winner is None:
            line = self.words("today.time-up", "draw" if state.inner.leader is None else "", name=name)
        else:
            line = msg("over.wins", name=name)
        podium = el(".row.coming", *(self.portraits[seat] for seat in winners), icon("trophy"))
        tree = el(
            ".table.setup.signpost", art("confetti"), podium, el("p.prompt", line), key="outcome", data_sound="fanfare"
        )
        return Frame(tree, line, OUTCOME_MS)

    def board(self, position: Position, **details: Any) -> Board[Any]:
        details["before"] = details.get("before") and _inner(details["before"])
        return super().board(replace(position, state=_inner(position.state)), **details)

    def waiting(self, position: Position) -> Board[Any]:
        board = super().waiting(position)
        board.state = _inner(board.state)
        return board


def _inner(state: State) -> State:
    return state.inner if isinstance(state, Staged) else state
