"""A child's facts to 20, as two grids: the sums of two numbers to 10, and the same taken apart."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from numbersense.core.answers import Attempt
from numbersense.core.facts import Numbers
from numbersense.language import Message, msg
from numbersense.tutor import fluency
from numbersense.tutor.heights import parse

PARTS = range(1, 11)


class Knowing(StrEnum):
    KNOWN = "known"
    WORKED_OUT = "worked-out"
    NOT_YET = "not-yet"
    UNASKED = "unasked"  # which says nothing: a strong child is never asked the small ones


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
        cells, asked = self.cells, (knowing for knowing in Knowing if knowing is not Knowing.UNASKED)
        return {knowing.name.lower(): [cell.fact for cell in cells if cell.knowing is knowing] for knowing in asked}


def facts_report(histories: Mapping[str, list[Attempt]]) -> FactsReport:
    """Where two skills ask the same fact, the one that asked it last decides."""
    tries = []
    for name in fluency.WITH_FACTS:
        known = set(fluency.facts(name, histories[name]).known)
        for attempt in {attempt.numbers: attempt for attempt in histories[name]}.values():
            numbers = tuple(sorted(parse(attempt.numbers), reverse=True))
            if_right = Knowing.KNOWN if numbers in known else Knowing.WORKED_OUT
            tries.append((attempt.rank, _fact(name, numbers), if_right if attempt.right else Knowing.NOT_YET))
    latest = {fact: knowing for _, fact, knowing in sorted(tries)}

    def cell(name: str, *numbers: int) -> Cell:
        return Cell(fact := _fact(name, numbers), latest.get(fact, Knowing.UNASKED))

    return FactsReport(
        Grid(msg("add.title"), [[cell("add", a, b) for b in PARTS[:a]] for a in PARTS]),
        Grid(msg("subtract.title"), [[cell("subtract", a + b, b) for b in PARTS] for a in PARTS]),
    )


def _fact(name: str, numbers: Numbers) -> str:
    """Double 4 is 4 + 4, half of 8 is 8 - 4, and the other part of 10 and 3 is 10 - 3."""
    if name == "double":
        numbers *= 2
    elif name == "half":
        numbers = (numbers[0], numbers[0] // 2)
    return ("+" if name in ("add", "double") else "-").join(map(str, numbers))
