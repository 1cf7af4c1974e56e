"""An unfinished game as stored data. Children appear in it by id only."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from numbersense.playing.progress import Formation, Progress, Result
from numbersense.playing.rules import Rules
from numbersense.playing.seats import Seat
from numbersense.tutor.question import Question

Saved = dict[str, Any]


def key(rules: Rules, seats: Sequence[Seat]) -> str:
    return " ".join([rules.title, *sorted(seat.id or seat.kind for seat in seats)])


def dump(rules: Rules, seats: Sequence[Seat], progress: Progress) -> Saved:
    return {
        "at": time.time(),
        "rules": {"game": rules.game, "hearts": rules.hearts, "dice": rules.dice, "armies": rules.armies},
        "seats": [[seat.kind, "" if seat.id else seat.name, seat.id] for seat in seats],
        "seed": progress.seed,
        "actions": progress.actions,
        "pending": progress.pending,
        "questions": [dump_question(question) for question in progress.questions],
        "misses": progress.misses,
        "results": progress.results,
        "formations": progress.formations,
    }


def dump_question(question: Question) -> Saved:
    return {name: value for name, value in vars(question).items() if name != "child"}


def load_question(saved: Saved, child: str = "") -> Question:
    fields: Saved = {name: tuple(value) if isinstance(value, list) else value for name, value in saved.items()}
    return Question(child=child, **fields)


def load_rules(saved: Saved, current: Rules) -> Rules:
    return replace(current, **saved["rules"])


def load_seats(saved: Saved, names: Mapping[str, str]) -> list[Seat]:
    return [Seat(kind, names.get(id, name), id) for kind, name, id in saved["seats"]]


def load_progress(saved: Saved, rules: Rules, names: Mapping[str, str], everyone: str) -> Progress:
    state, rolls = rules.opening(saved["seed"]), 0
    for action in saved["actions"]:
        state, rolls = state.apply(action), rolls + state.is_chance
    return Progress(
        seed=saved["seed"],
        state=state,
        actions=tuple(saved["actions"]),
        rolls=rolls,
        pending=saved["pending"],
        questions=tuple(
            load_question(question, names.get(question["child_id"], everyone)) for question in saved["questions"]
        ),
        misses=tuple(saved["misses"]),
        results=tuple(Result(*result) for result in saved["results"]),
        formations=tuple(Formation(*formation) for formation in saved["formations"]),
    )
