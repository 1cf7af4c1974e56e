"""The changes that an adult makes to children and classes. Each is one transaction."""

import time

from numbersense.core.answers import Placement
from numbersense.core.checks import InputError
from numbersense.language import msg
from numbersense.records import children, classes, log
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.store import Store


def add_child(store: Store, name: str, language: str) -> str:
    """Adds a child with no class, and returns their id. A name that is in use is refused: it may be the same child."""
    with store.writing() as db:
        if known := next(iter(children.lookalikes(db, name)), None) or children.named(db, name):
            raise InputError(msg("records.child-exists", name=known.full_name))
        child = children.add(db, Child(given=name))
        children.set_language(db, child, language)
        return child.id


def change_child(store: Store, child: Child, given: str, family: str, class_name: str) -> Child:
    """Renames and moves a child. An empty `class_name` means no class.

    The child is moved only if `class_name` differs from that of `child`, so a move made in another window stands.
    """
    with store.writing() as db:
        renamed = children.rename(db, children.reload(db, child), given, family)
        if class_name != child.class_name:
            classes.move(db, renamed, classes.find(db, class_name) if class_name else None)
        return children.reload(db, renamed)


def merge_child(store: Store, child: Child, into: Child) -> None:
    with store.writing() as db:
        children.merge(db, child, into)


def delete_child(store: Store, child: Child) -> None:
    with store.writing() as db:
        children.delete(db, child)


def set_level(store: Store, child: Child, skill: str, level: int, pinned: bool) -> None:
    with store.writing() as db:
        log.place(db, child.id, skill, Placement(level, pinned, time.time()))


def rename_class(store: Store, room: Class, name: str) -> Class:
    with store.writing() as db:
        classes.rename(db, room, name)
        return classes.find(db, name)


def delete_class(store: Store, room: Class) -> None:
    with store.writing() as db:
        classes.delete(db, room)
