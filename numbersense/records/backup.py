"""Making and restoring backups. On the site, where a browser may clear the records, it also tracks the last one."""

import json
import sqlite3
import time
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from numbersense.core.answers import day_of
from numbersense.core.checks import InputError
from numbersense.language import Text, listed, msg, sentences
from numbersense.records import children, safety_copies
from numbersense.records.formats import APPLICATION_ID
from numbersense.records.store import Db, Store
from numbersense.records.trouble import DamagedRecords, RecordsError, explained

_JSON_COLUMNS = {
    "characters": "design",
    "games": "game",
    "class_questions": "question",
    "settings": "value",
    "set_work": "work",
    "dealt": "question",
    "islands": "plots",
    "week_plans": "choice",
    "interventions": "aim",
    "meetings": "questions",
}
_TEXT_TABLES = (
    "classes",
    "children",
    "aliases",
    "answers",
    "placements",
    "groups",
    "group_members",
    "set_work",
    "visits",
    "week_plans",
    "class_activities",
)
_MOST_NAMED = 6
_NOT_A_BACKUP = msg("records.not-a-backup")
OVERDUE_SECONDS = 7 * 24 * 3600
MOST_SET_ASIDE = 3


def make(store: Store, to: Path) -> None:
    """Writes a checked copy of the records to `to`, which must be a new or empty file."""
    to.touch(mode=0o600)
    with explained(store.path), closing(store.copy(to)) as copy:
        _check(copy, store.path)
        copy.execute("VACUUM")


def restore(store: Store, backup: Path) -> Path | None:
    """Replaces the records with a backup. Returns where the earlier records were kept, if there were any."""
    with _opened(backup) as candidate, explained(store.path):
        try:
            return store.replace_with(candidate)
        except DamagedRecords:
            # SQLite cannot open the damaged records, so no other process is writing to them, and they are safe to move.
            kept = safety_copies.move_aside(store.path)
            store.replace_with(candidate)
            return kept


def describe(store: Store, backup: Path, called: str) -> Text:
    """What a backup holds and lacks, so that an adult can tell whether it is the right one."""
    with _opened(backup) as db:
        return sentences(_what_it_holds(db, called), _what_it_lacks(db, store))


def _what_it_lacks(backup: Db, store: Store) -> Text:
    ids = {id for (id,) in backup.execute("SELECT id FROM answers")}
    try:
        with closing(store.copy("")) as db, explained(store.path):
            lacking = Counter(child for id, child in db.execute("SELECT id, child FROM answers") if id not in ids)
            names = [c.label for c in children.everyone(db) if c.id in lacking or not children.with_id(backup, c.id)]
    except RecordsError:
        return ""  # damaged records must not stand in the way of the restore that mends them
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [msg("records.more-children", count=len(names) - _MOST_NAMED + 1)]
    return msg("records.backup-lacks", count=lacking.total(), names=listed(names)) if names else ""


def _what_it_holds(db: Db, called: str) -> Text:
    (people,) = db.execute("SELECT count(*) FROM children").fetchone()
    (answers,) = db.execute("SELECT count(*) FROM answers").fetchone()
    last = db.execute("SELECT at, offset FROM answers ORDER BY rank DESC LIMIT 1").fetchone()
    counts = {"children": msg("records.children", count=people), "answers": msg("records.answers", count=answers)}
    if not last:
        return msg("records.backup-holds", file=called, **counts)
    return msg("records.backup-holds-until", file=called, last=day_of(*last), **counts)


@contextmanager
def _opened(backup: Path) -> Iterator[Db]:
    """Opens a checked copy of the backup in the current format. The copy is temporary, so a crash leaves no file."""
    _refuse_by_its_header(backup)
    with closing(sqlite3.connect("", isolation_level=None)) as copy:
        try:
            with (
                explained(backup),
                closing(sqlite3.connect(f"{backup.absolute().as_uri()}?immutable=1", uri=True)) as db,
            ):
                db.backup(copy)
                Store(backup).upgrade(copy)
                _check(copy, backup)
        except DamagedRecords:
            raise InputError(_NOT_A_BACKUP) from None
        except RecordsError as error:
            raise RecordsError(error.key, msg("records.that-backup")) from None
        yield copy


def _refuse_by_its_header(backup: Path) -> None:
    """Refuses a foreign or truncated file from its first hundred bytes, so that a huge one is not read."""
    with backup.open("rb") as file:
        header = file.read(100)
    page_size, pages, owner = (int.from_bytes(header[start:end]) for start, end in ((16, 18), (28, 32), (68, 72)))
    size = pages * (2**16 if page_size == 1 else page_size)
    if not header.startswith(b"SQLite format 3\0") or owner != APPLICATION_ID or size != backup.stat().st_size:
        raise InputError(_NOT_A_BACKUP)


def _check(db: Db, path: Path) -> None:
    """Raises if the records are damaged. Making a backup runs it too, so none is made that a restore would refuse."""
    if db.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
        raise DamagedRecords(path, msg("records.cause-check"))
    # The integrity check does not look inside text, so every row is read and all JSON is parsed.
    for table in _TEXT_TABLES:
        deque(db.execute(f"SELECT * FROM {table}"), maxlen=0)
    for table, column in _JSON_COLUMNS.items():
        for (text,) in db.execute(f"SELECT {column} FROM {table}"):
            json.loads(text)


def _backup_time_file(store: Store) -> Path:
    """The file is beside the records and not in them, so that a backup does not carry it to another browser."""
    return store.path.with_name("backed-up")


def note_backup(store: Store) -> None:
    _backup_time_file(store).write_text(str(time.time()), encoding="utf-8")


def last_backup(store: Store) -> float | None:
    with suppress(OSError, ValueError):
        return float(_backup_time_file(store).read_text(encoding="utf-8"))
    return None


def is_overdue(db: Db, last: float | None) -> bool:
    """Whether some answer is over a week old and in no backup."""
    between = (last or 0, time.time() - OVERDUE_SECONDS)
    query = "SELECT 1 FROM answers WHERE at > ? AND at < ? LIMIT 1"
    return between[0] < between[1] and bool(db.execute(query, between).fetchone())


def set_aside(store: Store) -> dict[Path, datetime]:
    """The safety copies that restores have made, each with its time, the latest first."""
    paths = sorted(store.path.parent.glob("before-restore-*.sqlite"), reverse=True)
    return {path: datetime.strptime(path.name, safety_copies.NAME) for path in paths}


def note_restore(store: Store) -> None:
    """Counts a restore as a backup, and deletes the oldest safety copies, since nobody can tidy a browser's folder."""
    note_backup(store)
    for path in list(set_aside(store))[MOST_SET_ASIDE:]:
        path.unlink()
