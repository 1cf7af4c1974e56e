"""The answer log."""

from collections.abc import Iterable

from numbersense.answers import Answer, Attempt
from numbersense.records import children
from numbersense.records.store import Db

_COLUMNS = ", ".join(Answer._fields)
_ATTEMPTS = f"SELECT {', '.join(Attempt._fields)} FROM answers WHERE child = ? AND skill = ?"


def add(db: Db, answers: Iterable[Answer]) -> int:
    """Returns how many were new."""
    marks = ", ".join("?" * len(Answer._fields))
    return db.executemany(f"INSERT OR IGNORE INTO answers ({_COLUMNS}) VALUES ({marks})", answers).rowcount


def save(db: Db, answer: Answer) -> None:
    """Adds an answer from a running game, whose child may since have been merged or deleted."""
    if child := children.with_id(db, answer.child):
        add(db, [answer._replace(child=child.id)])


def add_retry(db: Db, answer_id: str, given: str) -> None:
    db.execute("UPDATE answers SET retries = trim(retries || ' ' || ?) WHERE id = ?", (given, answer_id))


def remove(db: Db, ids: Iterable[str]) -> None:
    db.executemany("DELETE FROM answers WHERE id = ?", [(id,) for id in ids])


def latest(db: Db, child_id: str, skill: str, most: int) -> list[Attempt]:
    rows = db.execute(f"{_ATTEMPTS} ORDER BY at DESC LIMIT ?", (child_id, skill, most)).fetchall()
    return list(map(Attempt._make, reversed(rows)))


def history(db: Db, child_id: str, skill: str) -> list[Attempt]:
    return list(map(Attempt._make, db.execute(f"{_ATTEMPTS} ORDER BY at", (child_id, skill))))
