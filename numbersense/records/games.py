"""Saved games. Each belongs to its players or its class. Only a window that has seen its latest save may write it."""

import json
from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

from numbersense.records import children
from numbersense.records.store import Db

_SELECT = "SELECT id, revision, writer, game FROM games"
_LATEST = "(SELECT coalesce(max(recency), 0) + 1 FROM games)"


class Stamp(NamedTuple):
    revision: int
    writer: str  # the window that saved it, because two windows may reach the same revision


class Stored(NamedTuple):
    id: str
    stamp: Stamp
    game: dict[str, Any]


def stamp_of(db: Db, id: str) -> Stamp | None:
    row = db.execute("SELECT revision, writer FROM games WHERE id = ?", (id,)).fetchone()
    return Stamp(*row) if row else None


def with_id(db: Db, id: str) -> Stored:
    return _stored(db.execute(f"{_SELECT} WHERE id = ?", (id,)))[0]


def left_unfinished(db: Db) -> Stored | None:
    """The game that was played last, unless it is over."""
    last = _stored(db.execute(f"{_SELECT} ORDER BY recency DESC LIMIT 1"))
    return next((stored for stored in last if not stored.game["over"]), None)


def belonging_to(
    db: Db, class_id: int | None, child_ids: Collection[str], is_wanted: Callable[[str], bool] = bool
) -> list[Stored]:
    """The games of the class, and those in which any of the children has a seat, the latest first.

    `is_wanted` is given the name of each game's activity, so that the other games are never read.
    """
    ids = [child.id for id in child_ids if (child := children.with_id(db, id))]
    theirs = f"SELECT game FROM players WHERE child IN ({', '.join('?' * len(ids))})"
    select = "SELECT id, activity, recency FROM games WHERE"
    rows = db.execute(f"{select} class = ? UNION ALL {select} id IN ({theirs}) ORDER BY recency DESC", (class_id, *ids))
    return [with_id(db, id) for id, activity, _ in rows if is_wanted(activity)]


def add(db: Db, stored: Stored, class_id: int | None, child_ids: Collection[str]) -> None:
    """Saves a new game, unless its players or its class have been deleted since it began."""
    players = [(child.id, stored.id) for id in child_ids if (child := children.with_id(db, id))]
    if players or db.execute("SELECT 1 FROM classes WHERE id = ?", (class_id,)).fetchone():
        values = (stored.id, class_id, *stored.stamp, _packed(stored), stored.game["rules"]["game"])
        db.execute(f"INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, {_LATEST}, ?, ?)", values)
        db.executemany("INSERT OR IGNORE INTO players VALUES (?, ?)", players)


def update(db: Db, stored: Stored, loaded: Stamp) -> None:
    """Does nothing if another window has saved the game since this one `loaded` it."""
    db.execute(
        f"""UPDATE games SET revision = ?, writer = ?, game = ?, recency = {_LATEST}
        WHERE id = ? AND (writer = ? OR (revision, writer) = (?, ?))""",
        (*stored.stamp, _packed(stored), stored.id, stored.stamp.writer, *loaded),
    )


def remove(db: Db, ids: Iterable[str]) -> None:
    db.executemany("DELETE FROM games WHERE id = ?", [(id,) for id in ids])


def _packed(stored: Stored) -> str:
    return json.dumps(stored.game, separators=(",", ":"))


def _stored(rows: Iterable[tuple[str, int, str, str]]) -> list[Stored]:
    return [Stored(id, Stamp(revision, writer), json.loads(game)) for id, revision, writer, game in rows]
