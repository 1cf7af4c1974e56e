"""Questions that a whole class showed answers to, and whether each has been marked."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from numbersense.records.store import Db


class ClassQuestion(NamedTuple):
    id: str
    at: float
    number: int  # the question's number on the tick sheets
    game: str
    present: list[str]
    question: dict[str, Any]
    misses: dict[str, str]  # the wrong answers that have been ticked so far, by the child's id


def unmarked(db: Db, class_id: int) -> list[ClassQuestion]:
    query = "SELECT id, at, question FROM class_questions WHERE class = ? AND marking = '' ORDER BY rowid"
    return [
        ClassQuestion(**{"misses": {}} | json.loads(details) | {"id": id, "at": at})
        for id, at, details in db.execute(query, (class_id,))
    ]


def count_unmarked(db: Db, class_id: int) -> int:
    query = "SELECT count(*) FROM class_questions WHERE class = ? AND marking = ''"
    return int(db.execute(query, (class_id,)).fetchone()[0])


def numbers_in_use(db: Db, class_id: int, game_id: str) -> dict[str, int]:
    """Each tick-sheet number that is taken, by question: those of this game, and any that are still unmarked."""
    query = """SELECT id, json_extract(question, '$.number') FROM class_questions
        WHERE class = ? AND (marking = '' OR game = ?)"""
    return dict(db.execute(query, (class_id, game_id)))


def add(db: Db, class_id: int, game_id: str, asked: ClassQuestion) -> None:
    """Saves a question. It also deletes marked ones whose game has gone, since nothing can undo those any more."""
    past = "class = ? AND marking != '' AND game NOT IN (SELECT id FROM games)"
    db.execute(f"DELETE FROM class_questions WHERE {past}", (class_id,))
    details = {name: value for name, value in asked._asdict().items() if name not in ("id", "at")}
    db.execute(
        "INSERT OR IGNORE INTO class_questions SELECT ?, id, ?, ?, ?, '' FROM classes WHERE id = ?",
        (asked.id, asked.at, json.dumps(details), game_id, class_id),
    )


def set_misses(db: Db, id: str, misses: Mapping[str, str]) -> None:
    change = "UPDATE class_questions SET question = json_set(question, '$.misses', json(?)) WHERE id = ?"
    db.execute(change, (json.dumps(misses), id))


def marking_of(db: Db, id: str) -> str | None:
    """The id of the question's marking, "" if it is unmarked, or None if the question has gone."""
    row = db.execute("SELECT marking FROM class_questions WHERE id = ?", (id,)).fetchone()
    return row[0] if row else None


def set_marking(db: Db, id: str, marking: str, was: str) -> bool:
    """Changes the marking's id only if it is still `was`, so an Undo cannot undo a later marking. "" is unmarked."""
    change = "UPDATE class_questions SET marking = ? WHERE id = ? AND marking = ?"
    return bool(db.execute(change, (marking, id, was)).rowcount)


def remove(db: Db, id: str) -> None:
    db.execute("DELETE FROM class_questions WHERE id = ?", (id,))
