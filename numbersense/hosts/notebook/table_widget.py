"""A table as a widget, with the members that drive it from Python."""

from numbersense.core.checks import InputError
from numbersense.games import State
from numbersense.hosts.notebook.screen_widget import ScreenWidget
from numbersense.language import msg, sentences
from numbersense.playing.table import Table
from numbersense.screens.child.table import TableScreen
from numbersense.tutor.question import Question


class TableWidget(ScreenWidget):
    def __init__(self, screen: TableScreen) -> None:
        self._table = screen.table
        super().__init__(screen)

    def _latest(self) -> Table:
        self._table.catch_up(follow_new_game=False)
        return self._table

    @property
    def phase(self) -> str:
        """One of "setup", "move", "question" and "over"."""
        return self._latest().phase.value

    @property
    def moves(self) -> list[str]:
        """What a person may do now."""
        return self._latest().moves

    @property
    def state(self) -> State:
        """The engine's state. It stays as it was before a roll until that roll's questions are answered."""
        return self._latest().state

    @property
    def question(self) -> Question | None:
        session = self._latest().session
        return session.question if session else None

    def undo(self) -> None:
        """Takes back the last tap: a real die's face, or anything in a classroom."""
        self._as_last_seen().undo()
        self._show_change()

    def do(self, move: str) -> None:
        """Plays one of `moves`, and then any robot's moves, until a person is needed."""
        self._as_last_seen().do(move)
        self._show_change()

    def _as_last_seen(self) -> Table:
        """A move that was chosen before another window changed the game would land on something else."""
        seen = self._table.session and self._table.fingerprint
        table = self._latest()
        if seen and table.fingerprint != seen:
            self._show_change()
            raise InputError(sentences(msg("refusal.game-changed"), table.notice))
        return table
