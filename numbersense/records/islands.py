"""The places that a child has been to, their days of play on paper, and how they have arranged their island."""

import json
import time
from datetime import date
from typing import NamedTuple

from numbersense.core.answers import day_of
from numbersense.records import children, log
from numbersense.records.store import Db

PAPER = "paper"  # the place of a day on which the family played away from the screen


class Visit(NamedTuple):
    game: str  # the id of the Today that it was part of
    day: date
    place: str


def today_for(db: Db, child_id: str) -> date:
    return day_of(time.time(), log.latest_offset(db, child_id))


def visits(db: Db, child_id: str) -> list[Visit]:
    rows = db.execute("SELECT game, day, place FROM visits WHERE child = ? ORDER BY day, step", (child_id,))
    return [Visit(game, date.fromisoformat(day), place) for game, day, place in rows]


def note_visit(db: Db, child_id: str, game_id: str, step: int, place: str) -> None:
    if child := children.with_id(db, child_id):
        row = child.id, game_id, step, today_for(db, child.id).isoformat(), place
        db.execute("INSERT OR IGNORE INTO visits VALUES (?, ?, ?, ?, ?)", row)


def note_paper(db: Db, child_id: str) -> None:
    """However often it is said, it is noted once a day."""
    note_visit(db, child_id, PAPER, today_for(db, child_id).toordinal(), PAPER)


def played_on_paper_today(db: Db, child_id: str) -> bool:
    return Visit(PAPER, today_for(db, child_id), PAPER) in visits(db, child_id)


def plots(db: Db, child_id: str) -> dict[str, int]:
    """Where the child has put things, by their names. Anything else stands on a plot of the island's choosing."""
    row = db.execute("SELECT plots FROM islands WHERE child = ?", (child_id,)).fetchone()
    return dict(json.loads(row[0])) if row else {}


def save_plots(db: Db, child_id: str, placed: dict[str, int]) -> None:
    _save(db, child_id, "plots", json.dumps(placed))


def plays_as(db: Db, child_id: str) -> int | None:
    """The look of the friend whom the child is playing as, in place of their own character."""
    row = db.execute("SELECT plays_as FROM islands WHERE child = ?", (child_id,)).fetchone()
    return row[0] if row else None


def play_as(db: Db, child_id: str, look: int | None) -> None:
    _save(db, child_id, "plays_as", look)


def _save(db: Db, child_id: str, column: str, value: object) -> None:
    if child := children.with_id(db, child_id):
        change = f"ON CONFLICT (child) DO UPDATE SET {column} = excluded.{column}"
        db.execute(f"INSERT INTO islands (child, {column}) VALUES (?, ?) {change}", (child.id, value))
