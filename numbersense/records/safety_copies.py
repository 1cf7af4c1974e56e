"""Safety copies: the records as they were before a restore, kept in the same folder."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

NAME = "before-restore-%Y%m%d-%H%M%S-%f.sqlite"


def draft(db: sqlite3.Connection, records: Path) -> None:
    """Copies the records to a draft file, which `settle` makes a safety copy once the restore has happened."""
    path = _draft_of(db, records)
    path.touch(mode=0o600)
    with closing(sqlite3.connect(path)) as copy:
        copy.execute("PRAGMA journal_mode = OFF")
        db.backup(copy)


def settle(db: sqlite3.Connection, records: Path) -> Path | None:
    """Keeps a draft whose restore happened, and deletes one whose restore did not. `db` must hold the write lock."""
    kept = None
    for path in records.parent.glob(f"{records.stem}-*.draft"):
        if path == _draft_of(db, records):
            path.unlink()
        else:
            kept = path.rename(_new_path(records))
    return kept


def move_aside(records: Path) -> Path:
    """Makes a safety copy by renaming the file, for records so damaged that SQLite cannot copy them."""
    kept = records.rename(_new_path(records))
    # A journal left by a crash belongs to the old file, and would wreck the new one.
    if (journal := Path(f"{records}-journal")).exists():
        journal.rename(f"{kept}-journal")
    return kept


def _draft_of(db: sqlite3.Connection, records: Path) -> Path:
    """A draft's name holds `schema_version`. A restore raises that, so the name shows whether the restore happened."""
    (version,) = db.execute("PRAGMA schema_version").fetchone()
    return records.with_name(f"{records.stem}-{version}.draft")


def _new_path(records: Path) -> Path:
    return records.with_name(datetime.now().strftime(NAME))
