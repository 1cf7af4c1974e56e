"""A class's week: what its teacher has chosen for each day, and what the whole class has finished."""

import json
from datetime import date, datetime, time
from enum import StrEnum

from numbersense.records.store import Db
from numbersense.tutor.choosing.topics import Topic


class Slot(StrEnum):
    ROUTINE = "routine"
    LESSON = "lesson"
    GROUP = "group"


# A routine's name, a lesson's number, a game's topic or an intervention's id. It is "" to leave the slot free.
Choice = str | int | Topic


def chosen(db: Db, class_id: int) -> dict[tuple[date, Slot], Choice]:
    rows = db.execute("SELECT day, slot, choice FROM week_plans WHERE class = ?", (class_id,))
    return {(date.fromisoformat(day), Slot(slot)): _loaded(json.loads(choice)) for day, slot, choice in rows}


def _loaded(saved: str | int | dict[str, object]) -> Choice:
    return Topic.load(saved) if isinstance(saved, dict) else saved


def choose(db: Db, class_id: int, day: date, slot: Slot, choice: Choice | None) -> None:
    """None leaves the slot to the tutor again."""
    key = class_id, day.isoformat(), slot
    if choice is None:
        db.execute("DELETE FROM week_plans WHERE (class, day, slot) = (?, ?, ?)", key)
    else:
        saved = json.dumps(choice.dump() if isinstance(choice, Topic) else choice)
        db.execute("INSERT OR REPLACE INTO week_plans VALUES (?, ?, ?, ?)", (*key, saved))


def finished(db: Db, class_id: int, since: date) -> list[tuple[date, str]]:
    """The day and the name of each activity from that day on, the latest last."""
    query = "SELECT at, activity FROM class_activities WHERE class = ? AND at >= ? ORDER BY rowid"
    rows = db.execute(query, (class_id, datetime.combine(since, time.min).timestamp()))
    return [(date.fromtimestamp(at), activity) for at, activity in rows]


def lessons_finished(db: Db, class_id: int) -> list[str]:
    """The name of each, the latest last."""
    query = "SELECT activity FROM class_activities WHERE class = ? AND activity GLOB 'lesson-*' ORDER BY rowid"
    return [name for (name,) in db.execute(query, (class_id,))]


def note_finished(db: Db, game_id: str, class_id: int, activity: str, at: float) -> None:
    """Does nothing if the class has been deleted since."""
    query = "INSERT OR IGNORE INTO class_activities SELECT ?, id, ?, ? FROM classes WHERE id = ?"
    db.execute(query, (game_id, activity, at, class_id))


def take_back_finished(db: Db, game_id: str) -> None:
    db.execute("DELETE FROM class_activities WHERE game = ?", (game_id,))
