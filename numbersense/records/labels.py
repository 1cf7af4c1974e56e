"""The numbers that tell namesakes apart, as in "Sam Lee (2)". A number is not reused while the name is in use."""

from collections.abc import Collection

from numbersense.core.checks import name_key
from numbersense.records.store import Db


def handle(full_name: str, twin: int) -> str:
    return full_name if twin == 1 else f"{full_name} ({twin})"


def free_number(db: Db, full_name: str, wanted: int, own: Collection[str]) -> int:
    """Returns `wanted` if it is free, or else a number above all that are taken. `own` holds this child's ids."""
    key = name_key(full_name)
    holders = db.execute("SELECT twin, id FROM children WHERE shared_key = ?", (key,)).fetchall()
    if any(id not in own for _, id in holders) and not any(twin == wanted and id in own for twin, id in holders):
        holders += db.execute("SELECT twin, child FROM former_names WHERE shared_key = ?", (key,))
    taken = {twin for twin, id in holders if id not in own}
    # Somebody's name may also have been typed with a number in it.
    while wanted in taken or _holder(db, handle(full_name, wanted)) not in (None, *own):
        wanted = max([wanted, *taken]) + 1
    return wanted


def former_number(db: Db, child_id: str, full_name: str) -> int:
    """The number that the child had when they last had this name, or 1."""
    query = "SELECT coalesce(max(twin), 1) FROM former_names WHERE child = ? AND shared_key = ?"
    return int(db.execute(query, (child_id, name_key(full_name))).fetchone()[0])


def had_no_number(db: Db, full_name: str) -> set[str]:
    """The ids of the children who once had this name without a number."""
    query = "SELECT child FROM former_names WHERE shared_key = ? AND twin = 1"
    return {id for (id,) in db.execute(query, (name_key(full_name),))}


def retire(db: Db, child_id: str) -> None:
    """Notes the child's name and number among the former names. Call it before either changes or is deleted."""
    db.execute("INSERT OR IGNORE INTO former_names SELECT shared_key, twin, id FROM children WHERE id = ?", (child_id,))


def hand_over(db: Db, child_id: str, into_id: str) -> None:
    """Gives a merged child's former names to the child who remains."""
    db.execute("UPDATE OR REPLACE former_names SET child = ? WHERE child = ?", (into_id, child_id))


def forget_the_deleted(db: Db) -> None:
    """Removes deleted children's former names, unless a namesake remains, so that a deletion leaves no name behind."""
    db.execute(
        """DELETE FROM former_names WHERE child NOT IN (SELECT id FROM children)
        AND shared_key NOT IN (SELECT shared_key FROM children)"""
    )


def _holder(db: Db, handle: str) -> str | None:
    row = db.execute("SELECT id FROM children WHERE key = ?", (name_key(handle),)).fetchone()
    return row[0] if row else None
