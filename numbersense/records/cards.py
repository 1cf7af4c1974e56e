"""Which answer card is whose. A child keeps their card for good, whatever class they are in."""

from collections.abc import Iterable

from numbersense.core.cards import OLD_PATTERNS, patterns_for
from numbersense.records.store import Db

# The order is one that a backup keeps, so every copy of the records gives out the same cards. Aliases are included,
# because a child may hold a card under an id from before a merge, or from another computer.
_WITHOUT_A_CARD = """SELECT id FROM (SELECT id, rowid AS place FROM children UNION ALL SELECT id, NULL FROM aliases)
    WHERE id NOT IN (SELECT holder FROM cards) ORDER BY place IS NULL, place, id"""


def is_lacking(db: Db, class_id: int) -> bool:
    """Whether a child of the class has an id with no card yet."""
    own = "SELECT id FROM children WHERE class = :room"
    ids = f"{own} UNION ALL SELECT id FROM aliases WHERE child IN ({own})"
    query = f"SELECT 1 FROM ({ids}) WHERE id NOT IN (SELECT holder FROM cards)"
    return bool(db.execute(query, {"room": class_id}).fetchone())


def give_out(db: Db) -> None:
    """Gives each id without a card its first pattern that nobody ever had. A leaver's card may still be in the room."""
    for (id,) in db.execute(_WITHOUT_A_CARD).fetchall():
        for pattern in patterns_for(id):
            if db.execute("INSERT OR IGNORE INTO cards VALUES (?, ?)", (pattern, id)).rowcount:
                break


def to_print(db: Db, class_id: int) -> dict[str, int]:
    """The pattern of each child in the class, by the child's id."""
    return dict(db.execute("SELECT id, pattern FROM children JOIN cards ON holder = id WHERE class = ?", (class_id,)))


def holders(db: Db, class_id: int) -> dict[int, str]:
    """The child's id for each pattern that the class can show, with the old four-by-four cards first."""
    old = db.execute("SELECT card, id FROM children WHERE class = ? AND card > 0", (class_id,))
    query = """SELECT pattern, children.id FROM children JOIN cards
        ON holder = children.id OR holder IN (SELECT id FROM aliases WHERE child = children.id) WHERE class = ?"""
    return {OLD_PATTERNS[number - 1]: id for number, id in old} | dict(db.execute(query, (class_id,)))


def bring_old(db: Db, child_id: str, class_id: int, number: int) -> None:
    """Lets a child who joins a class keep the number of their old card, unless a classmate has it."""
    is_free = "NOT EXISTS (SELECT 1 FROM children WHERE class = :room AND card = :number)"
    values = {"child": child_id, "room": class_id, "number": number}
    db.execute(f"UPDATE children SET card = :number WHERE id = :child AND card = 0 AND {is_free}", values)


def retire_old(db: Db, child_ids: Iterable[str]) -> None:
    """Stops reading these children's old cards, which every class shared, once their own cards have been seen."""
    db.executemany("UPDATE children SET card = 0 WHERE id = ? AND card > 0", [(id,) for id in child_ids])
