"""Opening a table from names and options, for the notebook functions and for other screens alike."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from numbersense.checks import clean_name
from numbersense.playing.classroom import ClassRules, ClassTable
from numbersense.playing.practice import PracticeRules, PracticeTable
from numbersense.playing.rules import Rules
from numbersense.playing.seats import Seat
from numbersense.playing.table import Table
from numbersense.records import children, classes
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.screens.practice import PracticeScreen
from numbersense.screens.school.projector import ProjectorScreen
from numbersense.screens.table import TableScreen


def rules_for(
    outbox: Outbox,
    game: str | None = None,
    theme: str | None = None,
    armies: object = None,
    focus: object = None,
    **options: Any,
) -> Rules:
    named = [] if focus is None else focus if isinstance(focus, Iterable) and not isinstance(focus, str) else [focus]
    rules = Rules.remembered(outbox, game=game, theme=theme, armies=armies)
    return replace(rules, focus=tuple(dict.fromkeys(map(str, named))), **options)


def play(store: Store, names: Sequence[str] = (), grown_up: str | None = None, **options: Any) -> TableScreen:
    outbox = Outbox(store)
    rules = rules_for(outbox, **options)
    people: list[Seat | None] = [Seat.for_child(clean_name(name), outbox) for name in names] or [None]
    if grown_up is not None:
        people.append(Seat("grown-up", clean_name(grown_up)))
    return TableScreen(Table(rules, people, outbox), any_game=options.get("game") is None)


def practice(
    store: Store, child: str | None = None, skill: str | None = None, seed: int | str | None = None
) -> TableScreen:
    outbox = Outbox(store)
    rules = PracticeRules.remembered(outbox, focus=None if skill is None else (skill,), seed=seed)
    seat = None if child is None else Seat.for_child(clean_name(child), outbox)
    return PracticeScreen(PracticeTable(rules, [seat], outbox))


def classroom(
    store: Store, name: str, absent: Iterable[str] | None = None, answering: str = "one", **options: Any
) -> ProjectorScreen:
    with store.reading() as db:
        room = classes.find(db, name)
        away = (
            None
            if absent is None
            else [children.find(db, child).id for child in ([absent] if isinstance(absent, str) else absent)]
        )
    outbox = Outbox(store)
    rules = rules_for(outbox, **{"game": "quick", "hearts": 3, **options})
    table = ClassTable(ClassRules(**vars(rules), room=room.id, answering=answering), room, outbox)
    if away is not None:
        table.mark_absent(away)
    return ProjectorScreen(table)
