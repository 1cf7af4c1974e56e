"""Classes, their children, who is away, and whose turn it is."""

import secrets
from collections.abc import Collection, Iterable, Mapping
from datetime import date
from typing import NamedTuple

from numbersense.core.checks import InputError, clean_name, name_key, nearest
from numbersense.core.years import Year
from numbersense.language import msg, sentences
from numbersense.records import children, documents
from numbersense.records.children import Child
from numbersense.records.store import Db


class Class(NamedTuple):
    id: int
    name: str
    demo: bool
    year: Year | None = None


def _where(db: Db, clause: str, *values: object) -> list[Class]:
    rows = db.execute(f"SELECT id, name, demo, year FROM classes {clause}", values)
    return [Class(id, name, demo, Year(year) if year else None) for id, name, demo, year in rows]


def every(db: Db) -> list[Class]:
    return _where(db, "ORDER BY demo, key")


def with_id(db: Db, id: int) -> Class | None:
    return next(iter(_where(db, "WHERE id = ?", id)), None)


def named(db: Db, name: str) -> Class | None:
    return next(iter(_where(db, "WHERE key = ?", name_key(name))), None)


def find(db: Db, name: str) -> Class:
    if room := named(db, clean_name(name)):
        return room
    advice = nearest(name, [room.name for room in every(db)]) or msg("records.add-class-first")
    raise InputError(sentences(msg("records.no-class", name=name), advice))


def reload(db: Db, room: Class) -> Class:
    """The class as it is stored now. Another window may have changed or deleted it since a page was opened."""
    if now := with_id(db, room.id):
        return now
    raise InputError(msg("plan.class-gone", name=room.name))


def find_or_add(db: Db, name: str, demo: bool = False) -> Class:
    name = clean_name(name)
    id = 2**32 + secrets.randbits(48)  # a sequential id would be reused after a deletion or a restore
    db.execute(
        "INSERT OR IGNORE INTO classes (id, name, key, demo) VALUES (?, ?, ?, ?)", (id, name, name_key(name), demo)
    )
    return find(db, name)


def rename(db: Db, room: Class, name: str) -> None:
    name = clean_name(name)
    if (named(db, name) or room).id != room.id:
        raise InputError(msg("records.class-exists", name=name))
    db.execute("UPDATE classes SET name = ?, key = ? WHERE id = ?", (name, name_key(name), room.id))


def set_year(db: Db, room: Class, year: Year | None) -> None:
    db.execute("UPDATE classes SET year = ? WHERE id = ?", (year or "", room.id))


def delete(db: Db, room: Class) -> None:
    """Deletes the class, its children and all their records."""
    for child in members(db, room):
        children.delete(db, child)
    db.execute("DELETE FROM settings WHERE key = ?", (f"absent:{room.id}",))
    db.execute("DELETE FROM classes WHERE id = ?", (room.id,))


def members(db: Db, room: Class) -> list[Child]:
    return children.in_class(db, room.id)


def member_ids(db: Db, room: Class) -> list[str]:
    return [id for (id,) in db.execute("SELECT id FROM children WHERE class = ?", (room.id,))]


def move(db: Db, child: Child, room: Class | None) -> None:
    children.move(db, child, room.id if room else None)


def member_named(db: Db, room: Class, name: str) -> Child | None:
    """The child of this class who has that whole name, or else that first name."""
    key, own = name_key(clean_name(name)), members(db, room)
    matches = [c for c in own if key == name_key(c.name)] or [c for c in own if key == name_key(c.given)]
    return children.one_called(name, matches)


def last_called(db: Db, room: Class) -> dict[str, int]:
    """For each child, the number of the last turn that was theirs."""
    return dict(db.execute("SELECT id, called FROM children WHERE class = ?", (room.id,)))


def set_last_called(db: Db, turns: Mapping[str, int]) -> None:
    db.executemany("UPDATE children SET called = ? WHERE id = ?", [(turn, id) for id, turn in turns.items()])


def absent(db: Db, room: Class) -> list[str]:
    """The ids of those who are away today."""
    return list(documents.settings(db).get(f"absent:{room.id}", {}).get(date.today().isoformat(), []))


def mark_absent(db: Db, room: Class, ids: Iterable[str], day: date, among: Collection[str] | None = None) -> None:
    """With `among`, the register is taken of those children alone, and the others stay as they are."""
    others = [] if among is None else [id for id in absent(db, room) if id not in among]
    documents.save_setting(db, f"absent:{room.id}", {day.isoformat(): sorted({*ids, *others})})
