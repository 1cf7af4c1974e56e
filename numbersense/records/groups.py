"""A class's groups. A child may be in several, and counts as a member only while they are in the group's class."""

from collections.abc import Iterable
from typing import NamedTuple

from numbersense.core.answers import new_id
from numbersense.core.checks import InputError, clean_name, name_key
from numbersense.language import msg
from numbersense.records import children
from numbersense.records.children import Child
from numbersense.records.store import Db


class Group(NamedTuple):
    id: str
    name: str
    members: list[Child]


def of_class(db: Db, class_id: int) -> list[Group]:
    """The class's groups, in the order in which they were made."""
    own = children.in_class(db, class_id)
    query = "SELECT group_id, child FROM group_members JOIN groups ON id = group_id WHERE class = ?"
    belongs = set(db.execute(query, (class_id,)))
    rows = db.execute("SELECT id, name FROM groups WHERE class = ? ORDER BY rowid", (class_id,))
    return [Group(id, name, [child for child in own if (id, child.id) in belongs]) for id, name in rows]


def find(db: Db, class_id: int, id: str) -> Group:
    for group in of_class(db, class_id):
        if group.id == id:
            return group
    raise InputError(msg("plan.group-gone"))


def save(db: Db, class_id: int, id: str | None, name: str, child_ids: Iterable[str]) -> None:
    """Changes the group with that id, or makes a new one if `id` is None."""
    name, id = clean_name(name), find(db, class_id, id).id if id else new_id()
    if any(name_key(other.name) == name_key(name) and other.id != id for other in of_class(db, class_id)):
        raise InputError(msg("plan.group-exists", name=name))
    members = {child.id for own in child_ids if (child := children.with_id(db, own))}
    members &= {child.id for child in children.in_class(db, class_id)}
    if not members:
        raise InputError(msg("plan.group-empty"))
    db.execute(
        "INSERT INTO groups VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET name = ?", (id, class_id, name, name)
    )
    db.execute("DELETE FROM group_members WHERE group_id = ?", (id,))
    db.executemany("INSERT INTO group_members VALUES (?, ?)", [(child, id) for child in members])


def delete(db: Db, id: str) -> None:
    """Deletes the group, and the work that was set for it."""
    db.execute("DELETE FROM groups WHERE id = ?", (id,))
