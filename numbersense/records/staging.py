"""An import's answers, held in a scratch copy of the records until the adult has seen who gets them."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from numbersense.core.answers import Answer
from numbersense.records import log
from numbersense.records.store import Db, Store
from numbersense.records.trouble import explained

# `child` holds the number of a person in the file. `time` is a date that waits to be read as day or month first.
_COLUMNS = ", ".join("child INTEGER" if column == "child" else column for column in Answer._fields)
_TABLE = f"CREATE TABLE staged (row INTEGER PRIMARY KEY, time, {_COLUMNS})"
# The staged rows that cannot be added. A child has at most one answer to a question, and two people in the file may be
# one child here. As in a merge, a wrong answer is kept over a right one.
_SURPLUS = """SELECT row, person FROM (
        SELECT row, person, owner, question, row_number() OVER (PARTITION BY question, owner ORDER BY right, row) AS nth
        FROM staged CROSS JOIN owners ON person = child WHERE question != ''
    ) AS given
    WHERE nth > 1
    OR EXISTS (SELECT 1 FROM answers WHERE question = given.question AND question != '' AND child = owner)"""
Staged = tuple[int, str, Answer]


class Tally(NamedTuple):
    """How many of one person's answers in the file are new, already here, or were taken back here."""

    new: int
    known: int
    taken_back: int
    mostly_with: str  # the id of the child here who already has most of them, or ""


@contextmanager
def opened(store: Store, scratch: Path) -> Iterator[Db]:
    with explained(scratch), closing(store.copy(scratch)) as db:
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("PRAGMA synchronous = OFF")
        db.execute("BEGIN")
        db.execute(_TABLE)
        yield db
        db.commit()


def add(db: Db, rows: Iterable[Staged]) -> None:
    marks = ", ".join("?" * (len(Answer._fields) + 2))
    db.executemany(f"INSERT INTO staged VALUES ({marks})", ((row, time, *answer) for row, time, answer in rows))


def waiting_times(db: Db) -> Iterator[tuple[int, str]]:
    return db.execute("SELECT row, time FROM staged WHERE time != ''")


def set_times(db: Db, read: Callable[[int, str], tuple[float, int]]) -> None:
    change = "UPDATE staged SET at = ?1, offset = ?2, rank = coalesce(nullif(rank, 0), ?1) WHERE row = ?3"
    db.executemany(change, ((*read(row, time), row) for row, time in waiting_times(db)))


def first_clash(db: Db) -> tuple[int, str] | None:
    """The first row whose id belongs to a different question, in the records or higher up the file."""
    db.execute("CREATE INDEX staged_ids ON staged (id)")
    differs = "other.id = staged.id AND (other.skill, other.numbers) != (staged.skill, staged.numbers)"
    clash = db.execute(
        f"""SELECT row, id FROM staged WHERE EXISTS (SELECT 1 FROM answers other WHERE {differs})
        OR EXISTS (SELECT 1 FROM staged other WHERE {differs} AND other.row < staged.row) ORDER BY row LIMIT 1"""
    ).fetchone()
    return (clash[0], clash[1]) if clash else None


def keep_only_the_new(db: Db) -> dict[int, Tally]:
    """Drops the staged answers that are already here or were taken back. Returns each person's tally."""
    totals = _counts(db)
    holders = "SELECT staged.child, answers.child, count(*) FROM staged JOIN answers USING (id) GROUP BY 1, 2"
    mostly_with = {person: child for person, child, count in db.execute(holders) if 2 * count > totals[person]}
    db.execute(
        """DELETE FROM staged WHERE id IN (SELECT id FROM answers)
        OR EXISTS (SELECT 1 FROM staged other WHERE other.id = staged.id AND other.row < staged.row)"""
    )
    unknown = _counts(db)
    db.execute("DELETE FROM staged WHERE id IN (SELECT id FROM removed)")
    new = _counts(db)
    return {
        person: Tally(
            new.get(person, 0),
            total - unknown.get(person, 0),
            unknown.get(person, 0) - new.get(person, 0),
            mostly_with.get(person, ""),
        )
        for person, total in totals.items()
    }


def _counts(db: Db) -> dict[int, int]:
    return dict(db.execute("SELECT child, count(*) FROM staged GROUP BY child"))


def surplus(scratch: Path, owners: Mapping[int, str]) -> dict[int, int]:
    """How many of each person's answers `move_into` would pass over."""
    with explained(scratch), closing(sqlite3.connect(scratch)) as db:
        _set_owners(db, owners)
        return dict(db.execute(f"SELECT person, count(*) FROM ({_SURPLUS}) GROUP BY person"))


def move_into(db: Db, scratch: Path, owners: Mapping[int, str]) -> int:
    """Gives each person's answers to a child. Returns how many were added."""
    db.execute("PRAGMA cache_size = -100000")  # other windows can go on reading until the cache spills to disk
    db.execute("ATTACH ? AS scratch", (str(scratch),))
    _set_owners(db, owners)
    db.execute(f"CREATE TEMP TABLE surplus AS {_SURPLUS}")
    values = ", ".join("owner" if column == "child" else column for column in Answer._fields)
    insert = f"""INSERT OR IGNORE INTO main.answers ({log.COLUMNS})
        SELECT {values} FROM scratch.staged CROSS JOIN owners ON person = child
        WHERE id NOT IN (SELECT id FROM main.removed) AND row NOT IN (SELECT row FROM surplus) ORDER BY row"""
    return db.execute(insert).rowcount


def _set_owners(db: Db, owners: Mapping[int, str]) -> None:
    db.execute("CREATE TEMP TABLE owners (person INTEGER PRIMARY KEY, owner TEXT)")
    db.executemany("INSERT INTO owners VALUES (?, ?)", owners.items())
