"""A table as a widget, with the members that drive it from Python."""

from numbersense.games import State
from numbersense.screens.table import TableScreen
from numbersense.tutor.question import Question
from numbersense.widgets.screen import ScreenWidget


class TableWidget(ScreenWidget):
    def __init__(self, screen: TableScreen) -> None:
        self._table = screen.table
        super().__init__(screen)

    @property
    def phase(self) -> str:
        """One of "setup", "move", "question" and "over"."""
        return self._table.phase

    @property
    def moves(self) -> list[str]:
        """What a person may do now."""
        return self._table.moves

    @property
    def state(self) -> State:
        """The engine's state. It stays as it was before a roll until that roll's questions are answered."""
        return self._table.state

    @property
    def question(self) -> Question | None:
        session = self._table.session
        return session.question if session else None

    def undo(self) -> None:
        """Takes back the last tap: a real die's face, or anything in a classroom."""
        self._table.undo()
        self._show_change()

    def do(self, move: str) -> None:
        """Plays one of `moves`, and then any robot's moves, until a person is needed."""
        self._table.do(move)
        self._show_change()
