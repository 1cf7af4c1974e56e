"""Opening the records file safely. Every read and write goes through here."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_data_path

from numbersense.records.schema import APPLICATION_ID, MIGRATIONS

Db = sqlite3.Connection
FILE_NAME = "records.sqlite"


class RecordsError(Exception):
    """The records cannot be read or written. The message is written for the adult."""


class Store:
    """One records file. No connection outlives its use, so kernels never hold each other up for long."""

    def __init__(self, path: Path | None = None, patience: float = 20) -> None:
        home = os.environ.get("NUMBERSENSE_HOME") or user_data_path("numbersense", appauthor=False)
        self.path = (path or Path(home).expanduser() / FILE_NAME).absolute()
        self.patience = patience  # seconds to wait for another writer

    @contextmanager
    def reading(self) -> Iterator[Db]:
        """One consistent view. With no records yet it is empty, and no file is made."""
        with self._explained():
            if self.path.exists():
                with closing(self._connect(self.path)) as db:
                    db.execute("BEGIN")
                    if version := self._version(db):
                        if version < len(MIGRATIONS):
                            db.rollback()
                            self._begin_writing(db)
                        yield db
                        db.commit()
                        return
            with closing(self._connect(":memory:")) as db:
                self._begin_writing(db)
                yield db

    @contextmanager
    def writing(self) -> Iterator[Db]:
        """One transaction: all of it is saved, or none."""
        with self._explained():
            if not self.path.exists():
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
            with closing(self._connect(self.path)) as db:
                self._begin_writing(db)
                yield db
                db.commit()

    def _connect(self, path: Path | str) -> Db:
        # The default journal, not WAL: schools keep home folders on NFS, where WAL does not work.
        db = sqlite3.connect(path, timeout=self.patience, isolation_level=None)
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA secure_delete = ON")
        return db

    def _begin_writing(self, db: Db) -> None:
        db.execute("BEGIN IMMEDIATE")
        version = self._version(db)
        for number, statements in enumerate(MIGRATIONS[version:], version + 1):
            for statement in statements:
                db.execute(statement)
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {number}")

    def _version(self, db: Db) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise RecordsError(
                f"{self.path} was written by a newer numbersense, and has been left untouched. "
                "Upgrade numbersense to open it."
            )
        ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
        # SQLite takes a file of one byte for an empty database.
        if not ours and (db.execute("SELECT 1 FROM sqlite_master").fetchone() or self._size() == 1):
            raise DamagedRecords(self.path, "it is not a numbersense file")
        return version

    def _size(self) -> int:
        return self.path.stat().st_size if self.path.exists() else 0

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            cause = getattr(error, "strerror", None) or error
            raise RecordsError(
                f"The records at {self.path} cannot be used just now ({cause}). "
                "Check that the disk has room and that the folder can be written to."
            ) from error
        except sqlite3.DatabaseError as error:
            if type(error) is not sqlite3.DatabaseError:
                raise  # a fault in a query, not in the file
            raise DamagedRecords(self.path, str(error)) from error


class DamagedRecords(RecordsError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(
            f"The records file {path} is damaged ({cause}). It has been kept as it is. To restore a backup, "
            'open Progress, then Records, or run "numbersense restore BACKUP". '
            "To start afresh, move the file to another folder."
        )
