"""Converts a game to and from JSON. Children appear in it by id only."""

from collections.abc import Sequence
from typing import Any

from numbersense.core.faces import ORDINARY
from numbersense.playing.activities.base import Activity
from numbersense.playing.position import Clock, Formation, Position, Result, Shape, Turn
from numbersense.playing.seats import Seat, SeatKind
from numbersense.records.children import Child
from numbersense.tutor.question import Question

Saved = dict[str, Any]
UNDO_STEPS_SAVED = 30


def dump(options: Saved, seats: Sequence[Seat], position: Position, undo: Sequence[Saved]) -> Saved:
    return {
        "rules": options,
        "seats": [[seat.kind, _called(seat), seat.id] for seat in seats],
        "seed": position.seed,
        "faces": position.faces,
        "actions": position.actions,
        **_open_question(position),
        "results": position.results,
        "turns": position.turns,
        "formations": position.formations,
        "clock": position.clock,
        "undo": undo[-UNDO_STEPS_SAVED:],
        "over": position.state.winner is not None,
    }


def _called(seat: Seat) -> str:
    """What gives a seat that has no record its name: a friend's look, or whatever was typed for a grown-up."""
    if seat.kind == SeatKind.FRIEND:
        return str(seat.number)
    return seat.name if isinstance(seat.name, str) and not seat.id else ""


def _open_question(position: Position) -> Saved:
    questions = [dump_question(question) for question in position.questions]
    return {"pending": position.pending, "questions": questions, "misses": position.misses}


def dump_question(question: Question) -> Saved:
    return {name: value for name, value in vars(question).items() if name != "child"}


def load_question(saved: Saved) -> Question:
    fields: Saved = {name: tuple(value) if isinstance(value, list) else value for name, value in saved.items()}
    if "way" in fields:  # formats up to 5 used this name for `entry`
        fields["entry"] = fields.pop("way")
    fields.pop("example", None)  # formats up to 7 had it
    return Question(child="", **fields)


def load_people(saved: Saved) -> dict[int, Seat]:
    """The people and friends by seat. Children have only their ids, since a saved game holds no child's name."""
    people = {}
    for place, (kind, name, id) in enumerate(saved["seats"]):
        if kind == SeatKind.CHILD:
            people[place] = Seat(SeatKind.CHILD, name, Child(id) if id else None)
        elif kind == SeatKind.GROWN_UP:
            people[place] = Seat.grown_up(name)
        elif kind == SeatKind.FRIEND:
            people[place] = Seat.for_friend(int(name))
    return people


def load_position(saved: Saved, activity: Activity) -> Position:
    faces = tuple(saved.get("faces", ORDINARY))
    state, rolls = activity.opening(saved["seed"], faces), 0
    for action in saved["actions"]:
        state, rolls = state.apply(action), rolls + state.is_chance
    return Position(
        seed=saved["seed"],
        state=state,
        faces=faces,
        actions=tuple(saved["actions"]),
        rolls=rolls,
        pending=saved["pending"],
        questions=tuple(map(load_question, saved["questions"])),
        misses=tuple(saved["misses"]),
        results=tuple(Result(*result) for result in saved["results"]),
        turns=tuple(Turn(*turn) for turn in saved["turns"]),
        formations=tuple(Formation(Shape(shape), forward) for shape, forward in saved["formations"]),
        clock=Clock(*saved.get("clock", ())),
    )


def undo_step(position: Position) -> Saved:
    """Records how to return to this position. A tap only appends to these lists or changes their last entry."""
    lists = {name: getattr(position, name) for name in ("actions", "results", "turns")}
    return {**_open_question(position), "ends": {name: [len(own[:-1]), own[-1:]] for name, own in lists.items()}}


def undone(position: Position, step: Saved, activity: Activity) -> Position:
    lists = {name: [*getattr(position, name)[:kept], *end] for name, (kept, end) in step["ends"].items()}
    return load_position(
        {"seed": position.seed, "faces": position.faces, "formations": position.formations, **step, **lists}, activity
    )
