"""A copy of everything, and putting one back."""

import sqlite3
import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

from numbersense.checks import InputError
from numbersense.records.store import Store
from numbersense.records.trouble import DamagedRecords, RecordsError


def make(store: Store) -> bytes:
    with store.reading() as db, closing(sqlite3.connect(":memory:")) as copy:
        if db.execute("PRAGMA quick_check").fetchone()[0] != "ok":
            raise DamagedRecords(store.path, "its own check failed")
        copy.deserialize(db.serialize())
        copy.execute("VACUUM")
        return copy.serialize()


def restore(store: Store, backup: bytes) -> Path | None:
    """Replaces the records. Returns where the earlier ones, sound or damaged, have been kept."""
    store.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=store.path.parent) as folder:
        candidate = _checked(backup, Path(folder))
        kept = None
        if store.path.exists():
            kept = store.path.with_name(f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite")
            store.path.rename(kept)
            # A journal left by a crash belongs to the old file, and would wreck the new one.
            if (journal := Path(f"{store.path}-journal")).exists():
                journal.rename(f"{kept}-journal")
        candidate.replace(store.path)
    return kept


def describe(backup: bytes) -> str:
    """What a backup holds, so that an adult can tell whether it is the right one."""
    with tempfile.TemporaryDirectory() as folder, Store(_checked(backup, Path(folder))).reading() as db:
        (children,) = db.execute("SELECT count(*) FROM children").fetchone()
        answers, last = db.execute("SELECT count(*), max(at) FROM answers").fetchone()
    counts = f"{children} {'child' if children == 1 else 'children'} and {answers:,} answer{'s' * (answers != 1)}"
    return f"{counts}, up to {datetime.fromtimestamp(last):%d %b %Y}" if answers else counts


def _checked(backup: bytes, folder: Path) -> Path:
    path = folder / "backup"
    path.touch(mode=0o600)
    path.write_bytes(backup)
    refusal = InputError("That file is not a whole numbersense backup, so nothing was changed. Choose another.")
    try:
        with Store(path).reading() as db:
            if not path.stat().st_size or db.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
                raise refusal
    except DamagedRecords:
        raise refusal from None
    except RecordsError as error:
        raise InputError(str(error).replace(str(path), "That backup")) from None
    return path
