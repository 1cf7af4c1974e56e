"""A class's groups. A child may be in several, and counts as a member only while they are in the group's class."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from numbersense.core.answers import new_id
from numbersense.core.checks import InputError, clean_name, name_key, nearest
from numbersense.language import Text, msg, sentences
from numbersense.records import children, classes
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.store import Db

Only = frozenset[str] | None  # the ids of a few children of a class, or None for all of it


class Group(NamedTuple):
    id: str
    name: str
    members: list[Child]

    @property
    def ids(self) -> frozenset[str]:
        return frozenset(child.id for child in self.members)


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


def among(db: Db, class_id: int, only: Iterable[str] | None) -> list[Child]:
    """Those of the chosen children who are in the class now, whatever has been merged since they were chosen."""
    members = children.in_class(db, class_id)
    if only is None:
        return members
    ids = children.current_ids(db, only)
    return [child for child in members if child.id in ids]


def name_of(db: Db, class_id: int, members: list[Child]) -> str:
    """The name of the group that has just those children, or ""."""
    ids, in_class = {child.id for child in members}, "SELECT id FROM children WHERE class = :room"
    query = f"""SELECT name, (SELECT json_group_array(child) FROM group_members
        WHERE group_id = groups.id AND child IN ({in_class})) FROM groups WHERE class = :room ORDER BY rowid"""
    return next((name for name, own in db.execute(query, {"room": class_id}) if set(json.loads(own)) == ids), "")


def title(db: Db, room: Class, chosen: list[Child] | None) -> Text:
    """What to call the chosen children, or with None the class. It names no child, since it may be projected."""
    if chosen is None:
        return room.name
    return name_of(db, room.id, chosen) or msg("whom.some", count=len(chosen), name=room.name)


def called(db: Db, room: Class, names: object) -> Only:
    """Reads a notebook's `only`: a group's name, or a list of the names of children in the class."""
    if names is None:
        return None
    if isinstance(names, str):
        return _group_called(db, room, clean_name(names)).ids
    if not isinstance(names, Iterable) or not (names := list(names)):
        raise InputError(msg("whom.not-names", given=repr(names)))
    return frozenset(_child_called(db, room, clean_name(name)).id for name in names)


def _group_called(db: Db, room: Class, name: str) -> Group:
    own = of_class(db, room.id)
    if not (group := next((group for group in own if name_key(group.name) == name_key(name)), None)):
        advice = nearest(name, [group.name for group in own]) or msg("whom.how")
        raise InputError(sentences(msg("whom.no-group", name=name, room=room.name), advice))
    if not group.members:
        raise InputError(msg("whom.empty-group", name=group.name))
    return group


def _child_called(db: Db, room: Class, name: str) -> Child:
    if child := classes.member_named(db, room, name):
        return child
    advice = nearest(name, [child.name for child in classes.members(db, room)])
    raise InputError(sentences(msg("whom.no-child", name=name, room=room.name), advice))


def save(db: Db, class_id: int, id: str | None, name: str, child_ids: Iterable[str]) -> str:
    """Changes the group with that id, or makes a new one if `id` is None. Returns its id."""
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
    return id


def delete(db: Db, id: str) -> None:
    """Deletes the group, with the work and the teaching that were planned for it."""
    db.execute("DELETE FROM groups WHERE id = ?", (id,))
