"""Who the records are about. A name is stored once, and everything else refers to an id."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import count

from numbersense.answers import new_id
from numbersense.checks import InputError, clean_name, name_key, nearest, sort_key, tidy
from numbersense.records.store import Db

_SELECT = """SELECT children.id, given, family, twin, coalesce(classes.name, '')
    FROM children LEFT JOIN classes ON classes.id = children.class"""


@dataclass(frozen=True)
class Child:
    id: str = field(default_factory=new_id)
    given: str = ""
    family: str = ""
    twin: int = 1  # tells apart children who share a name
    class_name: str = ""

    @property
    def full_name(self) -> str:
        return f"{self.given} {self.family}".strip()

    @property
    def name(self) -> str:
        return self.full_name if self.twin == 1 else f"{self.full_name} ({self.twin})"


def everyone(db: Db) -> list[Child]:
    return _in_order(db.execute(_SELECT))


def in_class(db: Db, class_id: int) -> list[Child]:
    return _in_order(db.execute(f"{_SELECT} WHERE children.class = ?", (class_id,)))


def _in_order(rows: Iterable[tuple[str, str, str, int, str]]) -> list[Child]:
    return sorted((Child(*row) for row in rows), key=lambda child: (sort_key(child.name), name_key(child.name)))


def named(db: Db, name: str) -> Child | None:
    row = db.execute(f"{_SELECT} WHERE children.key = ?", (name_key(name),)).fetchone()
    return Child(*row) if row else None


def find(db: Db, name: str) -> Child:
    """By full name, or by a first name that only one child has."""
    if child := named(db, clean_name(name)):
        return child
    known = everyone(db)
    matches = [child for child in known if name_key(child.given) == name_key(name)]
    if len(matches) > 1:
        raise InputError(f'More than one child is called "{name}". Use one of: {", ".join(c.name for c in matches)}.')
    if not matches:
        names = [*(child.name for child in known), *(row[0] for row in db.execute("SELECT name FROM classes"))]
        raise InputError(f'There are no records for "{name}".{nearest(name, names) or " Play a game first."}')
    return matches[0]


def with_id(db: Db, id: str) -> Child | None:
    """Also by an id that the child had before a merge, or has on another computer."""
    row = db.execute(
        f"{_SELECT} WHERE children.id = coalesce((SELECT child FROM aliases WHERE id = :id), :id)", {"id": id}
    ).fetchone()
    return Child(*row) if row else None


def add(db: Db, child: Child) -> Child:
    """A new child, even if another has that name."""
    child = _distinct(db, child)
    db.execute(
        "INSERT INTO children (id, given, family, twin, key) VALUES (?, ?, ?, ?, ?)",
        (child.id, child.given, child.family, child.twin, name_key(child.name)),
    )
    return child


def enrol(db: Db, child: Child) -> None:
    """Makes `child.id` good for saving answers, even if another kernel has just added that name."""
    if with_id(db, child.id):
        return
    if known := named(db, child.name):
        add_alias(db, child.id, known)
    else:
        add(db, child)


def add_alias(db: Db, id: str, child: Child) -> None:
    db.execute("INSERT OR REPLACE INTO aliases VALUES (?, ?)", (id, child.id))


def rename(db: Db, child: Child, given: str, family: str) -> Child:
    clean_name(f"{clean_name(given)} {family}")
    child = _distinct(db, replace(child, given=tidy(given), family=tidy(family), twin=1))
    details = (child.given, child.family, child.twin, name_key(child.name), child.id)
    db.execute("UPDATE children SET given = ?, family = ?, twin = ?, key = ? WHERE id = ?", details)
    return child


def merge(db: Db, child: Child, into: Child) -> None:
    """Where both have a character, a class or a set level, `into` keeps its own."""
    for table in ("answers", "aliases", "placements", "characters"):
        db.execute(f"UPDATE OR IGNORE {table} SET child = ? WHERE child = ?", (into.id, child.id))
    db.execute(
        "UPDATE children SET class = coalesce(class, (SELECT class FROM children WHERE id = ?)) WHERE id = ?",
        (child.id, into.id),
    )
    delete(db, child)
    add_alias(db, child.id, into)


def delete(db: Db, child: Child) -> None:
    db.execute("DELETE FROM unfinished WHERE instr(game, ?)", (child.id,))
    db.execute("DELETE FROM children WHERE id = ?", (child.id,))


def _distinct(db: Db, child: Child) -> Child:
    twins = (replace(child, twin=twin) for twin in count(child.twin))
    return next(twin for twin in twins if (named(db, twin.name) or twin).id == child.id)
