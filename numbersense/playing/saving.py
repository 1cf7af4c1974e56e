"""A game as stored data. Children appear in it by id only."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from numbersense.playing.position import Formation, Progress, Result, Turn
from numbersense.playing.rules import Rules
from numbersense.playing.seats import Seat
from numbersense.records.children import Child
from numbersense.tutor.question import Question

Saved = dict[str, Any]
UNDO_STEPS_SAVED = 30


def dump(rules: Rules, seats: Sequence[Seat], progress: Progress, undo: Sequence[Saved]) -> Saved:
    return {
        "rules": {name: getattr(rules, name) for name in rules.saved_with_a_game},
        "seats": [[seat.kind, "" if seat.id else seat.name, seat.id] for seat in seats],
        "seed": progress.seed,
        "actions": progress.actions,
        **_open_question(progress),
        "results": progress.results,
        "turns": progress.turns,
        "formations": progress.formations,
        "undo": undo[-UNDO_STEPS_SAVED:],
        "over": progress.state.winner is not None,
    }


def _open_question(progress: Progress) -> Saved:
    questions = [dump_question(question) for question in progress.questions]
    return {"pending": progress.pending, "questions": questions, "misses": progress.misses}


def dump_question(question: Question) -> Saved:
    return {name: value for name, value in vars(question).items() if name != "child"}


def load_question(saved: Saved) -> Question:
    return Question(child="", **_with_tuples(saved))


def load_rules(saved: Saved, current: Rules) -> Rules:
    """A game from before lessons kept their own takes the settings of the table that carries it on."""
    return replace(current, **{"opened_as": "", **_with_tuples(saved["rules"])})


def _with_tuples(saved: Saved) -> Saved:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in saved.items()}


def load_people(saved: Saved) -> dict[int, Seat]:
    """Children have no names yet."""
    seats = (Seat(kind, name, Child(id) if id else None) for kind, name, id in saved["seats"])
    return {place: seat for place, seat in enumerate(seats) if seat.kind in ("child", "grown-up")}


def load_progress(saved: Saved, rules: Rules) -> Progress:
    state, rolls = rules.opening(saved["seed"]), 0
    for action in saved["actions"]:
        state, rolls = state.apply(action), rolls + state.is_chance
    return Progress(
        seed=saved["seed"],
        state=state,
        actions=tuple(saved["actions"]),
        rolls=rolls,
        pending=saved["pending"],
        questions=tuple(map(load_question, saved["questions"])),
        misses=tuple(saved["misses"]),
        results=tuple(Result(*result) for result in saved["results"]),
        turns=tuple(Turn(*turn) for turn in saved["turns"]),
        formations=tuple(Formation(*formation) for formation in saved["formations"]),
    )


def undo_step(progress: Progress) -> Saved:
    """The way back to it. A tap only adds to these lists or alters their last entry, so little has to be kept."""
    lists = {name: getattr(progress, name) for name in ("actions", "results", "turns")}
    return {**_open_question(progress), "ends": {name: [len(own[:-1]), own[-1:]] for name, own in lists.items()}}


def undone(progress: Progress, step: Saved, rules: Rules) -> Progress:
    lists = {name: [*getattr(progress, name)[:kept], *end] for name, (kept, end) in step["ends"].items()}
    return load_progress({"seed": progress.seed, "formations": progress.formations, **step, **lists}, rules)
