"""Which answer card is whose. A child gets one on joining a class, so every backup agrees with what was printed."""

from numbersense.core.cards import MOST_CARDS
from numbersense.records.store import Db


def numbers(db: Db, class_id: int) -> dict[str, int]:
    """By child. In a class that has more children than there are cards, some have none."""
    return dict(db.execute("SELECT id, card FROM children WHERE class = ? AND card > 0", (class_id,)))


def give(db: Db, child_id: str, class_id: int, wanted: int = 0) -> None:
    """A card that a leaver had is given again only when the others have run out, since it may still be in the room."""
    taken = set(numbers(db, class_id).values())
    order = (wanted, *range(max(taken, default=0) + 1, MOST_CARDS + 1), *range(1, MOST_CARDS + 1))
    number = next((number for number in order if number and number not in taken), 0)
    db.execute("UPDATE children SET card = ? WHERE id = ? AND card = 0", (number, child_id))


def give_to_the_rest(db: Db, class_id: int) -> None:
    """For a class that was once too large."""
    for (id,) in db.execute("SELECT id FROM children WHERE class = ? AND card = 0", (class_id,)).fetchall():
        give(db, id, class_id)
