"""A class's plan: today's topic for the projector, and the changes that a teacher makes. Each is one transaction."""

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date

from numbersense.core.years import Year
from numbersense.records import classes, documents, groups, work
from numbersense.records.classes import Class
from numbersense.records.store import Db, Store
from numbersense.tutor.choosing.topics import Topic


def todays_topic(db: Db, room: Class) -> Topic | None:
    saved = documents.settings(db).get(f"topic:{room.id}", {}).get(_today())
    return Topic.load(saved) if saved else None


def _today() -> str:
    return date.fromtimestamp(time.time()).isoformat()


@contextmanager
def _changing(store: Store, room: Class) -> Iterator[Db]:
    """A transaction that first checks that the class still exists."""
    with store.writing() as db:
        classes.reload(db, room)
        yield db


def pick_todays_topic(store: Store, room: Class, topic: Topic | None) -> None:
    with _changing(store, room) as db:
        documents.save_setting(db, f"topic:{room.id}", {_today(): topic.dump()} if topic else {})


def set_year(store: Store, room: Class, year: Year | None) -> None:
    with _changing(store, room) as db:
        classes.set_year(db, room, year)


def save_group(store: Store, room: Class, id: str | None, name: str, child_ids: Iterable[str]) -> None:
    with _changing(store, room) as db:
        groups.save(db, room.id, id, name, child_ids)


def add_groups(store: Store, room: Class, child_ids: Mapping[str, Iterable[str]]) -> None:
    """Makes several groups. `child_ids` has the members of each, by the group's name."""
    with _changing(store, room) as db:
        for name, own in child_ids.items():
            groups.save(db, room.id, None, name, own)


def delete_group(store: Store, id: str) -> None:
    with store.writing() as db:
        groups.delete(db, id)


def set_work(store: Store, room: Class, whom: str, topic: Topic) -> None:
    with _changing(store, room) as db:
        work.add(db, room.id, whom, topic)


def take_work_back(store: Store, id: str) -> None:
    with store.writing() as db:
        work.remove(db, id)
