"""Writes that wait until the disk will take them, so that a game never stops for it."""

import atexit
from collections.abc import Callable
from typing import TypeVar

from numbersense.records.store import Db, RecordsError, Store

# Seconds to wait for another writer. Once that has been in vain, later taps do not wait again.
PATIENCE, PATIENCE_AFTER_TROUBLE = 8, 0.1
T = TypeVar("T")
_waiting: set["Outbox"] = set()  # keeps unsaved answers alive after their table has closed


class Outbox:
    def __init__(self, store: Store) -> None:
        self._path = store.path
        self.problem = ""
        self._writes: dict[object, Callable[[Db], object]] = {}

    @property
    def store(self) -> Store:
        return Store(self._path, PATIENCE_AFTER_TROUBLE if self.problem else PATIENCE)

    def put(self, write: Callable[[Db], object], key: object = None) -> None:
        """A later write with the same key replaces this one."""
        self._writes.pop(key, None)
        self._writes[object() if key is None else key] = write

    def flush(self) -> None:
        """Tries every table's waiting writes, oldest first."""
        for outbox in [*(_waiting - {self}), self]:
            outbox._write()

    def read(self, query: Callable[[Db], T]) -> T | None:
        """None when the records cannot be read: the game goes on without them."""
        try:
            with self.store.reading() as db:
                found = query(db)
        except RecordsError as error:
            self.problem = str(error)
            return None
        self.problem = self.problem if self._writes else ""
        return found

    def _write(self) -> None:
        if not self._writes:
            return
        try:
            with self.store.writing() as db:
                for write in self._writes.values():
                    write(db)
        except RecordsError as error:
            self.problem = str(error)
            _waiting.add(self)
        else:
            self.problem = ""
            self._writes.clear()
            _waiting.discard(self)


@atexit.register
def _last_try() -> None:
    for outbox in list(_waiting):
        outbox._write()
