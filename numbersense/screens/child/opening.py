"""Opening a table from names and options, for the notebook functions and for other screens alike."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from numbersense.core.checks import clean_name
from numbersense.playing.practice import PracticeRules, PracticeTable
from numbersense.playing.rules import ClassRules, Rules
from numbersense.playing.seats import Seat
from numbersense.playing.table import Table
from numbersense.records.children import Child
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.screens.child.practice import PracticeScreen
from numbersense.screens.child.table import TableScreen

if TYPE_CHECKING:
    from numbersense.screens.projector.table import ProjectorScreen

CLASS_GAME, CLASS_HEARTS = "quick", 3


def rules_for(
    outbox: Outbox,
    game: str | None = None,
    theme: str | None = None,
    armies: object = None,
    focus: object = None,
    usual_hearts: int = Rules.hearts,
    **options: Any,
) -> Rules:
    named = [] if focus is None else focus if isinstance(focus, Iterable) and not isinstance(focus, str) else [focus]
    rules = Rules.remembered(outbox, game=game, theme=theme, armies=armies, hearts=usual_hearts)
    rules = replace(rules, focus=tuple(dict.fromkeys(map(str, named))), **options)
    lesson = json.dumps([sorted(rules.focus), armies and rules.armies]) if rules.focus or armies else ""
    return replace(
        rules, lesson=lesson, opened_as=game or "", keeps_to_lesson=bool(lesson) or rules.hearts != usual_hearts
    )


def _seat(child: Child | str, outbox: Outbox) -> Seat:
    """A screen gives a child, and a notebook gives a name."""
    return Seat.of(child) if isinstance(child, Child) else Seat.for_name(clean_name(child), outbox)


def play(store: Store, players: Sequence[Child | str] = (), grown_up: str | None = None, **options: Any) -> TableScreen:
    outbox = Outbox.of(store)
    rules = rules_for(outbox, **options)
    people: list[Seat | None] = [_seat(child, outbox) for child in players] or [None]
    if grown_up is not None:
        people.append(Seat("grown-up", clean_name(grown_up)))
    table = Table(rules, people, outbox)
    table.is_casual = all(isinstance(child, Child) for child in players)
    return TableScreen(table)


def practice(
    store: Store, child: Child | str | None = None, skill: str | None = None, seed: int | str | None = None
) -> TableScreen:
    outbox = Outbox.of(store)
    rules = PracticeRules.remembered(outbox, focus=None if skill is None else (skill,), seed=seed)
    rules = replace(rules, opened_as=rules.title if skill else "")
    table = PracticeTable(rules, [None if child is None else _seat(child, outbox)], outbox)
    table.is_casual = not isinstance(child, str)
    return PracticeScreen(table)


def classroom(
    store: Store, name: str, absent: Iterable[str] | None = None, answering: str | None = None, **options: Any
) -> "ProjectorScreen":
    # On first use, so that a family's game does not wait for them.
    from numbersense.playing.classroom.table import ClassTable
    from numbersense.records import classes
    from numbersense.screens.projector.table import ProjectorScreen

    outbox = Outbox.of(store)
    with store.reading() as db:
        room, names = classes.find(db, name), [absent] if isinstance(absent, str) else absent or []
        away = [classes.member_called(db, room, child).id for child in names]
    rules = rules_for(outbox, usual_hearts=CLASS_HEARTS, **{"game": CLASS_GAME, **options})
    class_rules = ClassRules(**vars(rules), answering="one" if answering is None else answering)
    table = ClassTable(class_rules, room, outbox, way_is_chosen=answering is not None)
    if absent is not None:
        table.mark_absent(away)
    return ProjectorScreen(table)
