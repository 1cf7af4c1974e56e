"""A child's facts to 20, as two grids: the sums of two numbers to 10, and the same taken apart."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from numbersense.core.answers import Attempt
from numbersense.core.facts import Numbers
from numbersense.language import Message, msg
from numbersense.tutor.learner import fluency

PARTS = range(1, 11)


class Knowing(StrEnum):
    KNOWN = "known"
    WORKED_OUT = "worked-out"
    RIGHT = "right"  # the last try was right, but its time shows nothing
    NOT_YET = "not-yet"
    UNASKED = "unasked"  # this is no weakness: a strong child is never asked the small facts


class Cell(NamedTuple):
    fact: str  # such as "7+3" or "10-3"
    knowing: Knowing

    @property
    def written(self) -> str:
        return self.fact.replace("-", "−")


class Grid(NamedTuple):
    title: Message
    rows: list[list[Cell]]


@dataclass(frozen=True)
class FactsReport:
    adding: Grid  # a triangle, because 3 + 7 is 7 + 3
    taking_away: Grid

    @property
    def cells(self) -> list[Cell]:
        return [cell for row in self.adding.rows + self.taking_away.rows for cell in row]

    @property
    def is_empty(self) -> bool:
        return all(cell.knowing is Knowing.UNASKED for cell in self.cells)

    @property
    def legend(self) -> dict[Knowing, Message]:
        counts = Counter(cell.knowing for cell in self.cells)
        return {knowing: msg(f"facts.{knowing}", count=counts[knowing]) for knowing in Knowing}

    def as_json(self) -> dict[str, list[str]]:
        cells, listed = self.cells, (Knowing.KNOWN, Knowing.WORKED_OUT, Knowing.NOT_YET)
        return {knowing.name.lower(): [cell.fact for cell in cells if cell.knowing is knowing] for knowing in listed}


def facts_report(histories: Mapping[str, list[Attempt]]) -> FactsReport:
    """Builds both grids. Where two skills ask the same fact, their tries count together."""
    tries: dict[str, list[fluency.Try]] = {}
    for name in fluency.WITH_FACTS:
        for each in fluency.tries(name, histories[name]):
            tries.setdefault(_fact(name, each.numbers), []).append(each)
    latest = {fact: _knowing(sorted(own, key=attrgetter("rank"))) for fact, own in tries.items()}

    def cell(name: str, *numbers: int) -> Cell:
        return Cell(fact := _fact(name, numbers), latest.get(fact, Knowing.UNASKED))

    return FactsReport(
        Grid(msg("add.title"), [[cell("add", a, b) for b in PARTS[:a]] for a in PARTS]),
        Grid(msg("subtract.title"), [[cell("subtract", a + b, b) for b in PARTS] for a in PARTS]),
    )


def _knowing(tries: list[fluency.Try]) -> Knowing:
    if not tries[-1].right:
        return Knowing.NOT_YET
    return {True: Knowing.KNOWN, False: Knowing.WORKED_OUT, None: Knowing.RIGHT}[fluency.is_known(tries)]


def _fact(name: str, numbers: Numbers) -> str:
    """The fact's name in the grids: double 4 is 4+4, half of 8 is 8-4, and the other part of 10 and 3 is 10-3."""
    if name == "double":
        numbers *= 2
    elif name == "half":
        numbers = (numbers[0], numbers[0] // 2)
    return ("+" if name in ("add", "double") else "-").join(map(str, numbers))
