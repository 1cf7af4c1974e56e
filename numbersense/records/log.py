"""The answer log."""

from collections.abc import Iterable, Iterator

from numbersense.answers import Answer, Attempt, Placement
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


def set_retries(db: Db, answer_id: str, retries: Iterable[object]) -> None:
    db.execute("UPDATE answers SET retries = ? WHERE id = ?", (" ".join(map(str, retries)), answer_id))


def correct(db: Db, answer_id: str, child_id: str, helped: bool) -> None:
    if child := children.with_id(db, child_id):
        change = "child = :child, helped = :helped, right = (given = expected AND NOT :helped)"
        db.execute(
            f"UPDATE answers SET {change} WHERE id = :id", {"id": answer_id, "child": child.id, "helped": helped}
        )


def with_id(db: Db, id: str) -> Answer | None:
    row = db.execute(f"SELECT {_COLUMNS} FROM answers WHERE id = ?", (id,)).fetchone()
    return Answer._make(row) if row else None


def everything(db: Db) -> Iterator[Answer]:
    return map(Answer._make, db.execute(f"SELECT {_COLUMNS} FROM answers ORDER BY at"))


def remove(db: Db, ids: Iterable[str]) -> None:
    db.executemany("DELETE FROM answers WHERE id = ?", [(id,) for id in ids])


def latest(db: Db, child_id: str, skill: str, most: int) -> list[Attempt]:
    rows = db.execute(f"{_ATTEMPTS} ORDER BY at DESC LIMIT ?", (child_id, skill, most)).fetchall()
    return list(map(Attempt._make, reversed(rows)))


def histories(db: Db, child_id: str, skills: Iterable[str]) -> dict[str, list[Attempt]]:
    return {
        skill: list(map(Attempt._make, db.execute(f"{_ATTEMPTS} ORDER BY at", (child_id, skill)))) for skill in skills
    }


def last_to_answer(db: Db) -> children.Child | None:
    row = db.execute("SELECT child FROM answers ORDER BY rowid DESC LIMIT 1").fetchone()
    return children.with_id(db, row[0]) if row else None


def placements(db: Db, child_id: str) -> dict[str, Placement]:
    rows = db.execute("SELECT skill, level, pinned, at FROM placements WHERE child = ?", (child_id,))
    return {skill: Placement(*placement) for skill, *placement in rows}


def place(db: Db, child_id: str, skill: str, placement: Placement) -> None:
    db.execute("INSERT OR REPLACE INTO placements VALUES (?, ?, ?, ?, ?)", (child_id, skill, *placement))
