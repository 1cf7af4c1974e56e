"""The teaching of a small group: its aim, the checks and meetings that it has had, and how each child did."""

import json
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from numbersense.core.answers import Answer
from numbersense.core.checks import InputError
from numbersense.language import msg
from numbersense.records import groups, log
from numbersense.records.groups import Group
from numbersense.records.store import Db
from numbersense.tutor.interventions import Aim

SECURE = 0.8  # this share of a check, right first time
COUNTS_FOR = timedelta(28)  # reports look back over weeks, so for a while they still show what has just been taught


class Held(NamedTuple):
    step: int
    day: date


class Intervention(NamedTuple):
    id: str
    group: Group  # its id is "" until it has been saved
    aim: Aim
    at: float
    held: tuple[Held, ...] = ()  # the latest last

    @property
    def next_step(self) -> int | None:
        """It follows the furthest so far, since a teacher may skip one. It is None after the last."""
        following = max((held.step + 1 for held in self.held), default=0)
        return following if following in self.aim.steps else None

    @property
    def is_recent(self) -> bool:
        return date.today() - (self.held[-1].day if self.held else date.fromtimestamp(self.at)) < COUNTS_FOR


def of_class(db: Db, class_id: int) -> list[Intervention]:
    """The oldest first."""
    own = {group.id: group for group in groups.of_class(db, class_id)}
    query = """SELECT interventions.id, group_id, aim, at FROM interventions JOIN groups ON groups.id = group_id
        WHERE class = ? ORDER BY interventions.rowid"""
    return [
        Intervention(id, own[group_id], Aim.load(json.loads(aim)), at, _held(db, id))
        for id, group_id, aim, at in db.execute(query, (class_id,))
    ]


def find(db: Db, class_id: int, id: str) -> Intervention:
    for own in of_class(db, class_id):
        if own.id == id:
            return own
    raise InputError(msg("teach.gone"))


def _held(db: Db, id: str) -> tuple[Held, ...]:
    rows = db.execute("SELECT step, at FROM meetings WHERE intervention = ? ORDER BY rowid", (id,))
    return tuple(Held(step, date.fromtimestamp(at)) for step, at in rows)


def is_saved(db: Db, id: str) -> bool:
    return bool(db.execute("SELECT 1 FROM interventions WHERE id = ?", (id,)).fetchone())


def add(db: Db, class_id: int, new: Intervention) -> None:
    """Saves it, and its group if that is new. Adding it again does nothing."""
    if not is_saved(db, new.id):
        group = new.group
        id = (
            groups.find(db, class_id, group.id).id
            if group.id
            else groups.save(db, class_id, None, group.name, group.ids)
        )
        db.execute("INSERT INTO interventions VALUES (?, ?, ?, ?)", (new.id, id, json.dumps(new.aim.dump()), new.at))


def remove(db: Db, id: str) -> None:
    """The group and the children's answers stay."""
    db.execute("DELETE FROM interventions WHERE id = ?", (id,))


def note_held(db: Db, game_id: str, id: str, step: int, at: float, question_ids: Iterable[str]) -> None:
    """Does nothing if the teaching has been stopped since."""
    query = "INSERT OR IGNORE INTO meetings SELECT ?, id, ?, ?, ? FROM interventions WHERE id = ?"
    db.execute(query, (game_id, step, at, json.dumps(list(question_ids)), id))


def take_back_held(db: Db, game_id: str) -> None:
    db.execute("DELETE FROM meetings WHERE game = ?", (game_id,))


def answers(db: Db, id: str, step: int) -> dict[str, list[Answer]]:
    """Each child's answers the last time that they took that step. They are read from the log, so marking counts."""
    found: dict[str, list[Answer]] = {}
    for (asked,) in db.execute(
        "SELECT questions FROM meetings WHERE (intervention, step) = (?, ?) ORDER BY rowid", (id, step)
    ):
        given = log.to_questions(db, json.loads(asked))
        found |= {answer.child: [each for each in given if each.child == answer.child] for answer in given}
    return found


def share_right(given: Sequence[Answer]) -> float:
    return sum(answer.right for answer in given) / len(given)


def is_secure(given: Sequence[Answer]) -> bool:
    return share_right(given) >= SECURE


def moved_on(db: Db, class_id: int) -> set[tuple[str, str, str]]:
    """The child's id, the skill and the slip, wherever a recent last check found a child secure."""
    recent = (own for own in of_class(db, class_id) if own.is_recent)
    checks = ((own.aim, answers(db, own.id, own.aim.steps[-1])) for own in recent)
    return {(id, aim.skill, aim.slip_key) for aim, given in checks for id in given if is_secure(given[id])}
