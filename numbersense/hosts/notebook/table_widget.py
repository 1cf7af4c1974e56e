"""A table as a widget, with the members that drive it and watch it from Python."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import traitlets

from numbersense.core.answers import Answer
from numbersense.core.checks import InputError
from numbersense.games import State
from numbersense.hosts.notebook.callbacks import CallbackQueue, Guarded
from numbersense.hosts.notebook.screen_widget import ScreenWidget
from numbersense.language import msg, sentences
from numbersense.playing.table import Table
from numbersense.records.children import Child
from numbersense.screens.child.table import TableScreen
from numbersense.tutor.question import Question


class _Phase(traitlets.Unicode[str, str]):
    """A trait, so that it can be observed and linked. It is read from the table, and is not widget state."""

    def get(self, widget: Any, cls: object = None) -> str:
        return str(widget._latest().phase.value)


def _guarded(handler: Any) -> Any:
    return handler if handler is None or isinstance(handler, traitlets.EventHandler) else Guarded(handler)


class TableWidget(ScreenWidget):
    phase = _Phase(read_only=True)  # "setup", "move", "question" or "over"

    def __init__(self, screen: TableScreen[Any]) -> None:
        self._table = screen.table
        self._notified_phase = self._table.phase.value
        self._on_answer: list[Guarded] = []
        self._callbacks = CallbackQueue()
        self._first_tries: list[tuple[Answer, Child]] = []  # not yet passed to the `on_answer` callbacks
        host = self._table.players.host
        host.on_first_try = lambda answer, child: self._first_tries.append((answer, child))
        super().__init__(screen, host)

    def _latest(self) -> Table[Any]:
        self._note_use()
        self._table.catch_up(follow_new_game=False)
        return self._table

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

    @property
    def pending(self) -> str | None:
        """The move that waits for its questions, such as "roll 4"."""
        session = self._latest().session
        # A step along a trail is not a person's move.
        return session.position.pending if session and not session.position.state.plays_itself else None

    @property
    def activity(self) -> str | None:
        """What is on now, such as "hearts" or "lesson-07"."""
        session = self._latest().session
        return (session.activity.showing(session.position.state) or None) if session and session.moves else None

    def undo(self) -> None:
        """Takes back the last tap: a real die's face, or anything in a classroom."""
        with self._then_callbacks():
            self._unchanged_table().undo()
            self._show_change()

    def do(self, move: str) -> None:
        """Plays one of `moves`, and then any robot's moves, until a person is needed."""
        with self._then_callbacks():
            self._unchanged_table().do(move)
            self._show_change()

    def on_answer(self, function: Callable[[dict[str, Any]], object], remove: bool = False) -> None:
        """Calls `function` with each child's first try at this table, as a row like those of `ns.answers`."""
        if not callable(function):
            raise InputError(msg("callback.not-a-function", given=repr(function)))
        others = [known for known in self._on_answer if known != Guarded(function)]
        self._on_answer = others if remove else [*others, Guarded(function)]

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        super().observe(_guarded(handler), names, type)

    def unobserve(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        super().unobserve(_guarded(handler), names, type)

    def _receive(self, *message: Any) -> None:
        with self._then_callbacks():
            super()._receive(*message)

    @contextmanager
    def _then_callbacks(self) -> Iterator[None]:
        """Wraps a move, and runs the teacher's callbacks only after it has been saved and drawn."""
        try:
            yield
        finally:
            tries, self._first_tries = self._first_tries, []
            calls: list[Callable[[], object]] = [partial(self._call_on_answer, *each) for each in tries]
            old, self._notified_phase = self._notified_phase, self._table.phase.value
            if old != self._notified_phase:
                change = traitlets.Bunch(name="phase", old=old, new=self._notified_phase, owner=self, type="change")
                calls.append(partial(self.notify_change, change))
            self._callbacks.call(calls)

    def _call_on_answer(self, answer: Answer, child: Child) -> None:
        for function in self._on_answer:
            from numbersense.exchange.rows import row  # imported late, as most games have no callback

            function(row(answer, child))

    def _unchanged_table(self) -> Table[Any]:
        """Returns the table, or raises if another window has changed the game since the caller last looked."""
        seen = self._table.session and self._table.fingerprint
        table = self._latest()
        if seen and table.fingerprint != seen:
            self._show_change()
            raise InputError(sentences(msg("refusal.game-changed"), table.notice))
        return table
