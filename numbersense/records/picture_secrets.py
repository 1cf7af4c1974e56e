"""The two pictures that a child taps, in order, to get in on a tablet. They stop a mix-up or a prank, and no more."""

from collections.abc import Iterable
from random import SystemRandom

from numbersense.records.store import Db, Store

PICTURES = ("sun", "clover", "trophy", "egg", "die", "globe", "hand", "bulb", "star")
LENGTH = 2
Secret = tuple[str, ...]


def of(db: Db, child_id: str) -> Secret:
    """The child's secret, which is empty if they have none."""
    row = db.execute("SELECT secret FROM children WHERE id = ?", (child_id,)).fetchone()
    return tuple(row[0].split()) if row else ()


def give(store: Store, child_ids: Iterable[str]) -> None:
    """Gives each child a new secret."""
    _save(store, {id: " ".join(SystemRandom().sample(PICTURES, LENGTH)) for id in child_ids})


def remove(store: Store, child_ids: Iterable[str]) -> None:
    _save(store, dict.fromkeys(child_ids, ""))


def _save(store: Store, by_child: dict[str, str]) -> None:
    with store.writing() as db:
        db.executemany("UPDATE children SET secret = ? WHERE id = ?", [(own, id) for id, own in by_child.items()])
