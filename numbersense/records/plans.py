"""The changes that a teacher makes to a class's plan. Each is one transaction."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date

from numbersense.core.years import Year
from numbersense.records import classes, groups, interventions, weeks, work
from numbersense.records.classes import Class
from numbersense.records.interventions import Intervention
from numbersense.records.store import Db, Store
from numbersense.records.weeks import Choice, Slot
from numbersense.tutor.choosing.topics import Topic


@contextmanager
def _changing(store: Store, room: Class) -> Iterator[Db]:
    """A transaction that first checks that the class still exists."""
    with store.writing() as db:
        classes.reload(db, room)
        yield db


def choose(store: Store, room: Class, day: date, slot: Slot, choice: Choice | None) -> None:
    with _changing(store, room) as db:
        weeks.choose(db, room.id, day, slot, choice)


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


def begin_teaching(store: Store, room: Class, intervention: Intervention) -> None:
    with _changing(store, room) as db:
        interventions.add(db, room.id, intervention)


def stop_teaching(store: Store, id: str) -> None:
    with store.writing() as db:
        interventions.remove(db, id)


def set_work(store: Store, room: Class, whom: str, topic: Topic) -> None:
    with _changing(store, room) as db:
        work.add(db, room.id, whom, topic)


def take_work_back(store: Store, id: str) -> None:
    with store.writing() as db:
        work.remove(db, id)
