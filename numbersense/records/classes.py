"""Classes, their children, whose turn it is, and questions that wait to be marked."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from numbersense.checks import InputError, clean_name, name_key, nearest
from numbersense.records import children
from numbersense.records.children import Child
from numbersense.records.store import Db


class Class(NamedTuple):
    id: int
    name: str
    demo: bool


def every(db: Db) -> list[Class]:
    return [Class(*row) for row in db.execute("SELECT id, name, demo FROM classes ORDER BY demo, key")]


def named(db: Db, name: str) -> Class | None:
    row = db.execute("SELECT id, name, demo FROM classes WHERE key = ?", (name_key(name),)).fetchone()
    return Class(*row) if row else None


def find(db: Db, name: str) -> Class:
    if room := named(db, clean_name(name)):
        return room
    advice = nearest(name, [room.name for room in every(db)]) or " Add its class list first."
    raise InputError(f'There is no class "{name}".{advice}')


def find_or_add(db: Db, name: str, demo: bool = False) -> Class:
    name = clean_name(name)
    db.execute("INSERT OR IGNORE INTO classes (name, key, demo) VALUES (?, ?, ?)", (name, name_key(name), demo))
    return find(db, name)


def rename(db: Db, room: Class, name: str) -> None:
    name = clean_name(name)
    if (named(db, name) or room).id != room.id:
        raise InputError(f'There is already a class "{name}". Choose another name.')
    db.execute("UPDATE classes SET name = ?, key = ? WHERE id = ?", (name, name_key(name), room.id))


def delete(db: Db, room: Class) -> None:
    """With its children and all their records."""
    for child in members(db, room):
        children.delete(db, child)
    db.execute("DELETE FROM unfinished WHERE instr(key, ?)", (f":class{room.id} ",))
    db.execute("DELETE FROM classes WHERE id = ?", (room.id,))


def members(db: Db, room: Class) -> list[Child]:
    return children.in_class(db, room.id)


def move(db: Db, child: Child, room: Class | None) -> None:
    db.execute("UPDATE children SET class = ?, called = 0 WHERE id = ?", (room.id if room else None, child.id))


def last_called(db: Db, room: Class) -> dict[str, int]:
    """For each child, the number of the last turn that was theirs."""
    return dict(db.execute("SELECT id, called FROM children WHERE class = ?", (room.id,)))


def set_last_called(db: Db, turns: Mapping[str, int]) -> None:
    db.executemany("UPDATE children SET called = ? WHERE id = ?", [(turn, id) for id, turn in turns.items()])


def unmarked(db: Db, room: Class) -> list[dict[str, Any]]:
    rows = db.execute("SELECT id, at, question FROM unmarked WHERE class = ? ORDER BY at", (room.id,))
    return [{"id": id, "at": at, **json.loads(question)} for id, at, question in rows]


def add_unmarked(db: Db, room: Class, id: str, at: float, question: object) -> None:
    db.execute(
        "INSERT INTO unmarked SELECT ?, id, ?, ? FROM classes WHERE id = ?", (id, at, json.dumps(question), room.id)
    )


def remove_unmarked(db: Db, id: str) -> bool:
    return bool(db.execute("DELETE FROM unmarked WHERE id = ?", (id,)).rowcount)
