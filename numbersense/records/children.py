"""The children in the records. A name is stored once, and everything else refers to a child by id."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from numbersense.core.answers import new_id
from numbersense.core.checks import InputError, clean_name, name_key, nearest, sort_key, tidy
from numbersense.core.first_names import first_name_in
from numbersense.core.looks import LOOKS, look_for, unlike
from numbersense.language import Text, listed, msg, sentences
from numbersense.records import cards, labels
from numbersense.records.store import LISTED, Db

NO_CLASS = "no class"  # as a notebook or a command writes it, in any language
_SELECT = """SELECT children.id, given, family, twin, coalesce(classes.name, ''), look, numbered,
    EXISTS (SELECT 1 FROM children other WHERE other.shared_key = children.shared_key AND other.id != children.id),
    language
    FROM children LEFT JOIN classes ON classes.id = children.class"""
_WITH_A_CHILD = (
    *("answers", "aliases", "placements", "characters", "players"),
    *("group_members", "set_work", "dealt", "cards_read", "visits", "islands"),
)


@dataclass(frozen=True)
class Child:
    id: str = field(default_factory=new_id)
    given: str = ""
    family: str = ""
    twin: int = 1  # a number that differs among namesakes, so that each can be named in code
    class_name: str = ""
    look: int | None = None  # picks their default character
    numbered: bool = False  # their name is shown with `twin`, because they once joined a namesake
    has_namesake: bool = False  # another child anywhere in the records has this name
    language: str = ""  # a tag, or "" for the adult's

    @property
    def full_name(self) -> str:
        return f"{self.given} {self.family}".strip()

    @property
    def first_name(self) -> str:
        """If the name was typed whole, `given` may include a family name, which this leaves out."""
        return self.given if self.family else first_name_in(self.given)

    @property
    def name(self) -> str:
        """The name that their own class or family sees. A child's screen asks `Viewer.name_of` instead."""
        return self.handle if self.numbered else self.full_name

    @property
    def handle(self) -> str:
        """A name that nobody else in the records has."""
        return labels.handle(self.full_name, self.twin)

    @property
    def placed_handle(self) -> str:
        """The name with the class, such as "Sam Lee, Room 4", which also identifies them in code."""
        return f"{self.name}, {self.class_name or NO_CLASS}"

    @property
    def placed_name(self) -> Text:
        if self.class_name:
            return msg("records.in-class", name=self.name, room=self.class_name)
        return msg("records.in-no-class", name=self.name)

    @property
    def label(self) -> Text:
        """The name for a list that mixes classes. It includes the class only if the child has a namesake."""
        return self.placed_name if self.has_namesake else self.name


def everyone(db: Db) -> list[Child]:
    return _in_order(db.execute(_SELECT))


def in_class(db: Db, class_id: int) -> list[Child]:
    return _in_order(db.execute(f"{_SELECT} WHERE children.class = ?", (class_id,)))


def namesakes(db: Db, full_name: str) -> list[Child]:
    return _in_order(db.execute(f"{_SELECT} WHERE shared_key = ?", (name_key(full_name),)))


def formerly_called(db: Db, full_name: str) -> list[Child]:
    """The children who had that name before a rename or a merge, and have another now."""
    query = "WHERE shared_key != :key AND children.id IN (SELECT child FROM former_names WHERE shared_key = :key)"
    return _in_order(db.execute(f"{_SELECT} {query}", {"key": name_key(full_name)}))


def lookalikes(db: Db, full_name: str) -> list[Child]:
    """The children with that name if accents are ignored, since many keyboards type Lucía as "Lucia"."""
    key = sort_key(full_name)
    return [child for child in everyone(db) if sort_key(child.full_name) == key]


def _beginning_with(db: Db, key: str) -> list[Child]:
    """The children whose name begins with those whole words. A space and a comma both sort before a hyphen."""
    return _in_order(db.execute(f"{_SELECT} WHERE children.key BETWEEN ? AND ?", (key, f"{key}-")))


def _in_order(rows: Iterable[Any]) -> list[Child]:
    found = (Child(*row) for row in rows)
    return sorted(found, key=lambda child: (sort_key(child.full_name), name_key(child.full_name), child.twin))


def named(db: Db, name: str) -> Child | None:
    """Finds a child by handle, by name and class ("Sam Lee, Room 4"), or by a name that only they are shown with."""
    key = name_key(name)
    if row := db.execute(f"{_SELECT} WHERE children.key = ?", (key,)).fetchone():
        return Child(*row)
    for child in _beginning_with(db, key.partition(",")[0]) if "," in name else ():
        if name_key(child.placed_handle) == key:
            return child
    had_it = labels.had_no_number(db, name)
    return one_called(name, [child for child in namesakes(db, name) if not child.numbered or child.id in had_it])


def find(db: Db, name: str) -> Child:
    """Finds a child by id, as `named` does, or by a first name that only they have. Raises if there is none."""
    if isinstance(name, str) and (child := with_id(db, name) or named(db, name)):
        return child
    key = name_key(clean_name(name))
    if child := one_called(name, [child for child in _beginning_with(db, key) if name_key(child.given) == key]):
        return child
    names = [*(child.name for child in everyone(db)), *(row[0] for row in db.execute("SELECT name FROM classes"))]
    raise InputError(sentences(msg("records.no-child", name=name), nearest(name, names) or msg("records.play-first")))


def one_called(name: str, matches: list[Child]) -> Child | None:
    if len(matches) > 1:
        choices = listed(f'"{child.placed_handle if child.has_namesake else child.name}"' for child in matches)
        raise InputError(msg("records.namesakes", name=name, choices=choices))
    return matches[0] if matches else None


def with_id(db: Db, id: str) -> Child | None:
    """Finds a child by id, including an id that they had before a merge or have on another computer."""
    row = db.execute(
        f"{_SELECT} WHERE children.id = coalesce((SELECT child FROM aliases WHERE id = :id), :id)", {"id": id}
    ).fetchone()
    return Child(*row) if row else None


def current_ids(db: Db, ids: Iterable[str]) -> set[str]:
    """The ids that these children have now, after any merge. A deleted child's stays as it was."""
    query = "SELECT coalesce((SELECT child FROM aliases WHERE aliases.id = value), value) FROM json_each(?)"
    return {id for (id,) in db.execute(query, (json.dumps(list(ids)),))}


def reload(db: Db, child: Child) -> Child:
    """Rereads a child before a change, and raises if they have been deleted or merged since the page was drawn."""
    if (now := with_id(db, child.id)) and now.id == child.id:
        return now
    raise InputError(msg("records.child-gone", name=child.name))


def aliases(db: Db, child_ids: Iterable[str]) -> dict[str, str]:
    """Maps each other id that one of these children has had to their own."""
    query = f"SELECT id, child FROM aliases WHERE child IN {LISTED}"
    return dict(db.execute(query, (json.dumps(list(child_ids)),)))


def was_deleted(db: Db, id: str) -> bool:
    return bool(db.execute("SELECT 1 FROM removed WHERE id = ?", (id,)).fetchone())


def newcomer(db: Db, child: Child, class_id: int | None = None, was: str = "") -> Child:
    """Returns the child with the number and look that they would get if they were added now."""
    child = _with_twin_number(db, child, class_id, was)
    wanted = look_for(child.handle) if child.look is None else child.look
    return replace(child, look=unlike(_looks(db, class_id, child), wanted))


def add(db: Db, child: Child, class_id: int | None = None, was: str = "") -> Child:
    """Adds a child, even if another has that name. `was` is their old id, if they were deleted before."""
    child = newcomer(db, child, class_id, was)
    db.execute(
        """INSERT INTO children (id, given, family, twin, numbered, key, shared_key, look, class)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (child.id, *_naming(child), child.look, class_id),
    )
    return reload(db, child)


def enrol(db: Db, child: Child) -> None:
    """Saves a child who was named at a table, even if another kernel has just added that name."""
    if not with_id(db, child.id) and not was_deleted(db, child.id):
        if known := db.execute("SELECT id FROM children WHERE key = ?", (name_key(child.handle),)).fetchone():
            add_alias(db, child.id, known[0])
        else:
            add(db, child)


def add_if_missing(db: Db, child: Child) -> None:
    """Adds the child again if a restored backup lacks them, so that their waiting answer can be saved."""
    if not with_id(db, child.id) and not was_deleted(db, child.id):
        add(db, child)


def add_alias(db: Db, id: str, child_id: str) -> None:
    db.execute("INSERT OR REPLACE INTO aliases VALUES (?, ?)", (id, child_id))


def rename(db: Db, child: Child, given: str, family: str) -> Child:
    clean_name(f"{clean_name(given)} {family}")
    renamed = replace(child, given=tidy(given), family=tidy(family))
    if name_key(renamed.full_name) != name_key(child.full_name):
        twin = labels.former_number(db, child.id, renamed.full_name)
        renamed = replace(renamed, twin=twin, numbered=False)
    _relabel(db, renamed)
    return reload(db, child)


def set_language(db: Db, child: Child, tag: str) -> None:
    db.execute("UPDATE children SET language = ? WHERE id = ?", (tag, reload(db, child).id))


def move(db: Db, child: Child, class_id: int | None) -> None:
    """Moves a child to a class. They keep their default character and card, unless a new classmate has the same."""
    child = reload(db, child)
    look, taken = child.look or 0, _looks(db, class_id, child)
    look = unlike(taken, look) if look in taken else look
    (card,) = db.execute("SELECT card FROM children WHERE id = ?", (child.id,)).fetchone()
    db.execute("UPDATE children SET class = ?, called = 0, card = 0, look = ? WHERE id = ?", (class_id, look, child.id))
    if class_id is not None:
        cards.bring_old(db, child.id, class_id, card)
    _relabel(db, child)


def merge(db: Db, child: Child, into: Child) -> None:
    """Merges `child` into `into`, whose own character, class, language, secret and set levels win over the other's.

    Where both have an answer to one question, a miss wins: the teacher tapped that one, and the other was assumed.
    """
    child, into = reload(db, child), reload(db, into)
    ids = {"child": child.id, "into": into.id}
    db.execute(
        """DELETE FROM answers WHERE child = :into AND right AND question != ''
        AND question IN (SELECT question FROM answers WHERE child = :child AND NOT right)""",
        ids,
    )
    for table in _WITH_A_CHILD:
        db.execute(f"UPDATE OR IGNORE {table} SET child = :into WHERE child = :child", ids)
    room = "coalesce(class, (SELECT class FROM children WHERE id = :child))"
    language = "coalesce(nullif(language, ''), (SELECT language FROM children WHERE id = :child))"
    secret = "coalesce(nullif(secret, ''), (SELECT secret FROM children WHERE id = :child))"
    db.execute(f"UPDATE children SET class = {room}, language = {language}, secret = {secret} WHERE id = :into", ids)
    class_id, card = db.execute("SELECT class, card FROM children WHERE id = :child", ids).fetchone()
    labels.retire(db, child.id)
    labels.hand_over(db, child.id, into.id)
    db.execute("DELETE FROM children WHERE id = :child", ids)
    if class_id is not None and not into.class_name:
        cards.bring_old(db, into.id, class_id, card)
    add_alias(db, child.id, into.id)
    if name_key(child.full_name) == name_key(into.full_name) and into.numbered and not child.numbered:
        into = replace(into, twin=child.twin, numbered=False)  # keep the label that has no number
    _relabel(db, into)


def delete(db: Db, child: Child) -> None:
    """Deletes a child. Only their ids remain, so that an import can warn that it would bring them back."""
    ids = {"id": reload(db, child).id}
    db.execute("INSERT OR IGNORE INTO removed SELECT id FROM aliases WHERE child = :id UNION SELECT :id", ids)
    labels.retire(db, child.id)
    db.execute("DELETE FROM children WHERE id = :id", ids)
    labels.forget_the_deleted(db)
    db.execute("DELETE FROM games WHERE class IS NULL AND id NOT IN (SELECT game FROM players)")


def _naming(child: Child) -> tuple[object, ...]:
    return child.given, child.family, child.twin, child.numbered, name_key(child.handle), name_key(child.full_name)


def _looks(db: Db, class_id: int | None, but: Child) -> list[int]:
    rows = db.execute("SELECT look FROM children WHERE class IS ? AND id != ? LIMIT ?", (class_id, but.id, LOOKS))
    return [look for (look,) in rows]


def _with_twin_number(db: Db, child: Child, class_id: int | None, was: str = "") -> Child:
    """Numbers a child who joins a namesake. Only the arriving child is numbered, so the others keep their labels."""
    query = "SELECT numbered FROM children WHERE shared_key = ? AND class IS ? AND id != ?"
    beside = [numbered for (numbered,) in db.execute(query, (name_key(child.full_name), class_id, child.id))]
    must_be_numbered = not all(beside)
    wanted = max(child.twin, 2) if must_be_numbered else child.twin
    twin = labels.free_number(db, child.full_name, wanted, own=(child.id, was))
    return replace(
        child, twin=twin, numbered=child.numbered or must_be_numbered or (bool(beside) and twin != child.twin)
    )


def _relabel(db: Db, child: Child) -> None:
    """Saves the child's name and number after a rename, a move or a merge."""
    (class_id,) = db.execute("SELECT class FROM children WHERE id = ?", (child.id,)).fetchone()
    child = _with_twin_number(db, child, class_id)
    if name_key(child.handle) != name_key(reload(db, child).handle):
        labels.retire(db, child.id)
    change = "given = ?, family = ?, twin = ?, numbered = ?, key = ?, shared_key = ?"
    db.execute(f"UPDATE children SET {change} WHERE id = ?", (*_naming(child), child.id))
