"""Opens the records file safely. Every read and write goes through here."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_data_path

from numbersense.language import msg
from numbersense.records import safety_copies
from numbersense.records.formats import APPLICATION_ID, MIGRATIONS
from numbersense.records.trouble import DamagedRecords, RecordsError, explained

Db = sqlite3.Connection
FILE_NAME = "records.sqlite"
HOME_VARIABLE = "NUMBERSENSE_HOME"
OLDEST_SQLITE = "3.26"
LISTED = "(SELECT value FROM json_each(?))"  # a list of any length, passed as JSON


class Store:
    """One records file. No connection outlives a request, so kernels never hold each other up for long."""

    def __init__(self, path: Path | None = None, patience: float = 20, idle: dict[float, Db] | None = None) -> None:
        """With `idle`, connections are kept there for reuse, by their patience, and the caller closes them."""
        home = os.environ.get(HOME_VARIABLE) or user_data_path("numbersense", appauthor=False)
        self.path = (path or Path(home).expanduser() / FILE_NAME).absolute()
        self.patience = patience  # seconds to wait for another writer
        self._idle = idle

    @contextmanager
    def reading(self) -> Iterator[Db]:
        """A read transaction. If there are no records yet, it is empty and no file is made."""
        with explained(self.path), self._connection() as db:
            db.execute("BEGIN")
            version = self._version(db)
            if version == len(MIGRATIONS) or (version and self._upgraded(db)):
                yield db
                return
            # An empty file stays empty, and an older one that cannot be written to still opens.
            with closing(self._copied(db)) as copy:
                db.rollback()
                self.upgrade(copy)
                yield copy

    @contextmanager
    def writing(self) -> Iterator[Db]:
        """A write transaction: all of it is saved, or none."""
        with explained(self.path):
            self._create()
            with self._connection() as db:
                self._begin_writing(db)
                yield db
                db.commit()

    def replace_with(self, source: Db) -> Path | None:
        """Overwrites the records and returns their safety copy, if any. One lock covers both, so no write is lost."""
        with explained(self.path):
            self._create()
            with closing(self._connect(self.path)) as db:
                db.execute("BEGIN EXCLUSIVE")
                db.execute("PRAGMA locking_mode = EXCLUSIVE")  # the backup API cannot run inside a transaction
                db.execute("PRAGMA journal_size_limit = 0")  # or exclusive mode leaves old pages in the journal
                safety_copies.settle(db, self.path)
                has_records = self._size() > 0
                db.rollback()
                try:
                    if has_records:
                        safety_copies.draft(db, self.path)
                    source.backup(db)
                finally:
                    kept = safety_copies.settle(db, self.path)
        return kept

    def upgrade(self, copy: Db) -> None:
        copy.execute("PRAGMA foreign_keys = ON")
        copy.execute("BEGIN")
        self._migrate(copy)
        copy.commit()

    def copy(self, to: Path | str = ":memory:") -> Db:
        """Copies the records, for slow work that must not keep the file locked."""
        with self.reading() as db:
            return self._copied(db, to)

    def _create(self) -> None:
        if not self.path.exists():
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.path.touch(mode=0o600)

    def _copied(self, db: Db, to: Path | str = ":memory:") -> Db:
        copy = self._connect(to)
        try:
            db.backup(copy)
        except BaseException:
            copy.close()
            raise
        return copy

    @contextmanager
    def _connection(self) -> Iterator[Db]:
        idle, key = self._idle, self.patience
        if not (exists := self.path.exists()) or idle is None:
            with closing(self._connect(self.path if exists else ":memory:")) as db:
                yield db
            return
        db = idle.pop(key) if key in idle else self._connect(self.path)
        try:
            yield db
            db.rollback()  # so that an idle connection holds no lock
        except BaseException:
            db.close()
            raise
        if idle.setdefault(key, db) is not db:
            db.close()

    def _upgraded(self, db: Db) -> bool:
        db.rollback()
        try:
            self._begin_writing(db)
            db.commit()
        except sqlite3.OperationalError:
            db.rollback()
        db.execute("BEGIN")
        return self._version(db) == len(MIGRATIONS)

    def _connect(self, path: Path | str) -> Db:
        if sqlite3.sqlite_version_info < tuple(map(int, OLDEST_SQLITE.split("."))):
            raise RecordsError("records.old-sqlite", self.path, has=sqlite3.sqlite_version, needs=OLDEST_SQLITE)
        # Keep the default journal: schools keep home folders on NFS, where WAL does not work.
        db = sqlite3.connect(path, timeout=self.patience, isolation_level=None, check_same_thread=False)
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA secure_delete = ON")
        return db

    def _begin_writing(self, db: Db) -> None:
        db.execute("BEGIN IMMEDIATE")
        safety_copies.settle(db, self.path)
        self._migrate(db)

    def _migrate(self, db: Db) -> None:
        version = self._version(db)
        for number, migrate in enumerate(MIGRATIONS[version:], version + 1):
            migrate(db)
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {number}")

    def _version(self, db: Db) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise RecordsError("records.newer", self.path)
        ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
        # SQLite takes a file of one byte for an empty database.
        if not ours and (db.execute("SELECT 1 FROM sqlite_master").fetchone() or self._size() == 1):
            raise DamagedRecords(self.path, msg("records.cause-not-ours"))
        return version

    def _size(self) -> int:
        return self.path.stat().st_size if self.path.exists() else 0
