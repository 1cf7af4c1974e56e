"""The functions that notebooks call."""

from collections.abc import Iterable
from dataclasses import replace

from numbersense.checks import clean_name, one_of
from numbersense.playing.rules import Rules
from numbersense.playing.seats import Seat
from numbersense.playing.table import Table
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.screens.child_report import ReportScreen
from numbersense.screens.table import TableScreen
from numbersense.widgets.screen import ScreenWidget
from numbersense.widgets.table import TableWidget

_PATIENCE = 2  # seconds that a child waits for a busy records file; after that the answer is saved later


def play(
    *children: str,
    game: str | None = None,
    hearts: int = 5,
    grown_up: str | None = None,
    focus: str | Iterable[str] | None = None,
    dice: str = "screen",
    theme: str | None = None,
    armies: object = None,
    seed: int | str | None = None,
    **unknown: object,
) -> TableWidget:
    """A game for the named children. With no names it asks on screen. Robots fill empty seats."""
    _refuse(unknown, play)
    outbox = Outbox(Store(patience=_PATIENCE))
    rules = Rules.remembered(outbox, game=game, theme=theme, armies=armies)
    rules = replace(rules, hearts=hearts, focus=_skills(focus), dice=dice, seed=seed)
    people: list[Seat | None] = [Seat.for_child(clean_name(name), outbox) for name in children] or [None]
    if grown_up is not None:
        people.append(Seat("grown-up", clean_name(grown_up)))
    return TableWidget(TableScreen(Table(rules, people, outbox), any_game=game is None))


def report(name: str | None = None) -> ScreenWidget:
    """A child's progress. With no name it asks on screen."""
    return ScreenWidget(ReportScreen(Store(), None if name is None else clean_name(name)))


def _skills(focus: object) -> tuple[str, ...]:
    if focus is None:
        return ()
    named = focus if isinstance(focus, Iterable) and not isinstance(focus, str) else [focus]
    return tuple(dict.fromkeys(map(str, named)))


def _refuse(unknown: Iterable[str], function: object) -> None:
    for option in unknown:
        one_of("option", option, getattr(function, "__kwdefaults__", ()))
