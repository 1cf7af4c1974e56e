"""Work that a teacher has set. It is for whoever is in its class or its group now, or for one child of the class."""

import json
import time
from typing import NamedTuple

from numbersense.core.answers import new_id
from numbersense.core.checks import InputError
from numbersense.language import Text, msg
from numbersense.records import children, groups
from numbersense.records.store import Db
from numbersense.tutor.choosing.topics import Topic
from numbersense.tutor.learner.spacing import DAY

LASTS = 14 * DAY  # work expires, so that a child who joins or returns does not find a term's worth waiting
_SELECT = "SELECT id, at, work, coalesce(group_id, child, '') FROM set_work"


class Work(NamedTuple):
    id: str
    at: float
    topic: Topic
    whom: str  # the id of a group or a child, or empty for the whole class

    @property
    def title(self) -> Text:
        return self.topic.title

    @property
    def skills(self) -> tuple[str, ...]:
        return self.topic.skills

    @property
    def until(self) -> float:
        return self.at + LASTS

    @property
    def is_open(self) -> bool:
        """Whether it can be done now. If it was set while the clock was far ahead, no answer would count."""
        return self.at - DAY <= time.time() < self.until


def _where(db: Db, clause: str, **values: object) -> list[Work]:
    rows = db.execute(f"{_SELECT} WHERE {clause} ORDER BY rowid", values)
    return [Work(id, at, Topic.load(json.loads(topic)), whom) for id, at, topic, whom in rows]


def of_class(db: Db, class_id: int) -> list[Work]:
    """The work set in the class, the oldest first. Work for one child is left out if they have left the class."""
    is_here = "child IS NULL OR child IN (SELECT id FROM children WHERE class = :room)"
    return _where(db, f"class = :room AND ({is_here})", room=class_id)


def of_child(db: Db, child_id: str) -> list[Work]:
    """The work set for the child, their groups or their class, the oldest first."""
    clause = """class = (SELECT class FROM children WHERE id = :child) AND coalesce(child, :child) = :child
        AND (group_id IS NULL OR group_id IN (SELECT group_id FROM group_members WHERE child = :child))"""
    return _where(db, clause, child=child_id)


def add(db: Db, class_id: int, whom: str, topic: Topic) -> None:
    group = next((group for group in groups.of_class(db, class_id) if group.id == whom), None)
    child = children.with_id(db, whom)
    if whom and not group and child not in children.in_class(db, class_id):
        raise InputError(msg("plan.nobody-to-set-for"))
    values = (new_id(), class_id, group and group.id, child and child.id, time.time(), json.dumps(topic.dump()))
    db.execute("INSERT INTO set_work VALUES (?, ?, ?, ?, ?, ?)", values)


def remove(db: Db, id: str) -> None:
    """Takes the work back. The answers that were given stay in the log."""
    db.execute("DELETE FROM set_work WHERE id = ?", (id,))
