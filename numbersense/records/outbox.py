"""A queue of writes that are retried until the disk takes them, so that a failed save never stops a game."""

import atexit
import logging
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar, TypeVar

from numbersense.records.store import Db, Store
from numbersense.records.trouble import RecordsError, explained

# Seconds to wait for another writer. After a failure, later taps hardly wait at all.
PATIENCE, PATIENCE_AFTER_TROUBLE = 8, 0.1
RETRY_SECONDS = 1
T = TypeVar("T")
Write = Callable[[Db], object]


class Outbox:
    """A process has one outbox for each records file, so waiting writes outlive the screen that made them."""

    _by_path: ClassVar[dict[Path, "Outbox"]] = {}

    @classmethod
    def of(cls, store: Store) -> "Outbox":
        return cls._by_path.setdefault(store.path, cls(store.path))

    def __init__(self, path: Path, has_threads: bool = True) -> None:
        """Without threads, a write that has failed is tried again only at the next request."""
        self.path, self._has_threads = path, has_threads
        self.problem: RecordsError | None = None
        self._visits = 0
        self._idle: dict[float, Db] = {}
        self._writes: dict[object, Write] = {}
        self._lock = threading.RLock()
        self._is_batching, self._puts = False, 0
        self._retry: threading.Timer | None = None
        self._pending_copy: Db | None = None  # a copy of the records, with the waiting writes in it

    @property
    def _store(self) -> Store:
        patience = PATIENCE_AFTER_TROUBLE if self.problem else PATIENCE
        return Store(self.path, patience, self._idle if self._visits else None)

    @property
    def is_waiting(self) -> bool:
        return bool(self._writes)

    @contextmanager
    def together(self) -> Iterator[None]:
        """All that is put inside the block is saved in one transaction, at its end or as soon as the disk allows."""
        with self._lock:
            outermost, self._is_batching = not self._is_batching, True
            before = self._puts
            try:
                yield
            finally:
                if outermost:
                    self._is_batching = False
                    if self._puts != before:
                        self.flush()

    def put(self, write: Write, key: object = None) -> None:
        """Queues a write. A later write with the same key replaces it."""
        with self._lock:
            self._puts += 1
            self._writes.pop(key, None)
            self._writes[object() if key is None else key] = write
            if self._pending_copy:
                _apply(write, self._pending_copy)

    def save(self, write: Write, key: object = None) -> None:
        with self.together():
            self.put(write, key)

    def flush(self) -> None:
        with self._lock:
            if not self._writes:
                return
            try:
                with self._store.writing() as db:
                    for write in self._writes.values():
                        _apply(write, db)
            except RecordsError as error:
                self.problem = error
                self._retry_soon()
                return
            self.problem = None
            self._writes.clear()
            if self._pending_copy:
                self._pending_copy.close()
                self._pending_copy = None

    def read(self, query: Callable[[Db], T]) -> T | None:
        """Runs a query as if failed writes were saved. Returns None if the records cannot be read."""
        with self._lock:
            try:
                if self._writes and self.problem:
                    with explained(self.path):
                        return query(self._copy())
                with self._store.reading() as db:
                    found = query(db)
            except RecordsError as error:
                self.problem = error
                return None
            self.problem = None
            return found

    @contextmanager
    def visit(self) -> Iterator[None]:
        """Wraps each request from a window, and first saves any waiting writes.

        The request's reads and writes share one connection, which saves reading the schema for each.
        """
        with self._lock:
            self._visits += 1
        try:
            self.flush()
            yield
        finally:
            with self._lock:
                self._visits -= 1
                while self._idle:
                    self._idle.popitem()[1].close()

    def current_problem(self) -> RecordsError | None:
        if self.problem and not self.is_waiting:
            self.read(lambda db: None)  # this clears the problem if it has passed
        return self.problem

    def _copy(self) -> Db:
        if not self._pending_copy:
            copy = self._store.copy()
            for write in self._writes.values():
                _apply(write, copy)
            self._pending_copy = copy
        return self._pending_copy

    def _retry_soon(self) -> None:
        def retry() -> None:
            with self._lock:
                self._retry = None
                self.flush()

        if not self._retry and self._has_threads:
            self._retry = threading.Timer(RETRY_SECONDS, retry)
            self._retry.daemon = True
            self._retry.start()


def _apply(write: Write, db: Db) -> None:
    db.execute("SAVEPOINT write")
    try:
        write(db)
    except sqlite3.IntegrityError:
        # This write can never succeed, and must not block every later answer.
        db.execute("ROLLBACK TO write")
        logging.getLogger("numbersense").exception("A write was refused")
    db.execute("RELEASE write")


@atexit.register
def _last_try() -> None:
    for outbox in list(Outbox._by_path.values()):
        outbox.flush()
