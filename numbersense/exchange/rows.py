"""Answers as Python values, under the export's headings."""

from datetime import datetime
from typing import Any

from dateutil import tz

from numbersense.core.answers import Answer
from numbersense.core.checks import clean_name
from numbersense.core.facts import Choice
from numbersense.exchange import whose
from numbersense.records import children, classes, log
from numbersense.records.children import Child
from numbersense.records.outbox import Outbox
from numbersense.records.store import Db

Row = dict[str, Any]


def rows(outbox: Outbox, name: str | None) -> list[Row]:
    """A child's, a class's or everybody's, oldest first, with those that wait to be saved."""

    def read(db: Db) -> tuple[dict[str, Child], list[Answer]]:
        by_id = {child.id: child for child in _called(db, name)}
        return by_id, list(log.everything(db, None if name is None else by_id))

    if not (found := outbox.read(read)):
        assert outbox.problem
        raise outbox.problem
    by_id, answers = found
    return [row(answer, by_id[answer.child]) for answer in answers if answer.child in by_id]


def _called(db: Db, name: str | None) -> list[Child]:
    if name is None:
        return whose.members(db, None)
    room = classes.named(db, clean_name(name))
    return classes.members(db, room) if room else [children.find(db, name)]


def row(answer: Answer, child: Child) -> Row:
    is_out_of_order = answer.rank and int(answer.rank) != int(answer.at)
    return {
        "id": answer.id,
        "time": _moment(answer.at),
        "child": child.name,
        "class": child.class_name or None,
        "game": answer.game,
        "skill": answer.skill,
        "level": answer.level,
        "numbers": tuple(map(int, answer.numbers.split())),
        "expected": _choice(answer.expected),
        "given": _choice(answer.given) if answer.given else None,
        "right": bool(answer.right),
        "seconds": None if answer.seconds is None else float(answer.seconds),
        "retries": tuple(map(_choice, answer.retries.split())),
        "with_help": bool(answer.helped),
        "child_id": child.id,
        "first_name": child.given,
        "last_name": child.family or None,
        "question": answer.question or None,
        "ordered_as": _moment(answer.rank) if is_out_of_order else None,
        "guided": None if answer.guided is None else bool(answer.guided),
        "way": answer.way or None,
        "strategy": answer.strategy or None,
    }


def _moment(at: float) -> datetime:
    """Every time has this computer's zone, because pandas cannot make one column of times with different offsets."""
    return datetime.fromtimestamp(int(at), tz.tzlocal())


def _choice(written: str) -> Choice:
    return int(written) if written.isdecimal() else written
