"""A class's grid of children by skills. Each reach is judged against the standards, or the class if no year is set."""

from collections.abc import Sequence
from enum import StrEnum
from statistics import median_low
from typing import NamedTuple

from numbersense.core.years import Year
from numbersense.reports.child import ChildReport, SkillReport
from numbersense.reports.needs import FEWEST_TO_COMPARE
from numbersense.reports.scores import Score
from numbersense.tutor.learner.heights import parse
from numbersense.tutor.learner.levels import RECENT
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Skill
from numbersense.tutor.skills.standards import Standard, before, standards

# It takes this many misses to show a child's limit, and this many answers to say that they only guess.
MISSES_AT_A_LIMIT, ENOUGH_GUESSES = 2, 8
WELL_BELOW = 2 / 3  # a share of the class's median reach
MOSTLY = 0.75
WORTH_SAYING = 0.8  # a gap is mentioned below this share of the class's median reach
MOST_GAPS = 2


class Mark(StrEnum):
    PLAIN = "plain"
    MEETS = "meets"
    BELOW = "below"


class Cell(NamedTuple):
    score: Score
    reach: int | None  # 0 if even the smallest numbers are guesses
    is_a_floor: bool = False  # nothing has been too hard, so the true reach may be higher
    mark: Mark = Mark.PLAIN

    @property
    def figure(self) -> str:
        if self.reach is None:
            return f"{self.score.right}/{self.score.asked}" if self.score.asked else "–"
        return f"{self.reach}+" if self.is_a_floor and self.mark is not Mark.MEETS else str(self.reach)

    def is_under(self, least: float) -> bool:
        return self.reach is not None and not self.is_a_floor and self.reach < least


class Column(NamedTuple):
    skill: Skill
    standard: Standard | None  # this year's standard, or else the latest before it
    earlier: Standard | None
    middle: int | None  # the class's median reach
    cells: dict[str, Cell]  # by the child's id

    def marked(self, mark: Mark) -> int:
        return sum(cell.mark is mark for cell in self.cells.values())

    @property
    def known(self) -> int:
        return sum(cell.reach is not None for cell in self.cells.values())

    @property
    def is_asked(self) -> bool:
        return any(cell.score.asked for cell in self.cells.values())


class Gap(NamedTuple):
    skill: Skill
    reach: int
    expected: int
    standard: Standard | None  # without one, `expected` is the middle of the class


def columns(children: Sequence[ChildReport], year: Year | None) -> list[Column]:
    """A column for each skill that has been asked, or that has a standard by this year."""
    earlier = before(year) if year else {}
    latest = earlier | {standard.skill: standard for standard in (standards(year) if year else ())}
    found = []
    for name, skill in SKILLS.items():
        cells = {report.child.id: _cell(report.skills[name]) for report in children}
        reaches = [cell.reach for cell in cells.values() if cell.reach is not None]
        middle = median_low(reaches) if len(reaches) >= FEWEST_TO_COMPARE else None
        least = earlier[name].least if name in earlier else 0 if year else WELL_BELOW * (middle or 0)
        marked = {id: cell._replace(mark=_mark(cell, latest.get(name), least)) for id, cell in cells.items()}
        found.append(Column(skill, latest.get(name), earlier.get(name), middle, marked))
    return [column for column in found if column.is_asked or column.standard]


def has_met(year: Year, grid: Sequence[Column], child_id: str) -> bool:
    """Whether the child meets at least half of the year's standards, and most of those in which they have a reach."""
    cells = [column.cells[child_id] for column in grid if column.standard and column.standard.year is year]
    met = [cell.mark is Mark.MEETS for cell in cells if cell.reach is not None]
    return sum(met) >= max(len(cells) / 2, MOSTLY * len(met))


def gaps(grid: Sequence[Column], child_id: str) -> list[Gap]:
    """The child's widest gaps: first those from an earlier year's standards, and then those from the class."""
    found = []
    for column in grid:
        cell = column.cells[child_id]
        if column.earlier and cell.mark is Mark.BELOW:
            found.append(Gap(column.skill, cell.reach or 0, column.earlier.reach, column.earlier))
        elif column.middle and cell.mark is not Mark.MEETS and cell.is_under(WORTH_SAYING * column.middle):
            found.append(Gap(column.skill, cell.reach or 0, column.middle, None))
    return sorted(found, key=lambda gap: (not gap.standard, not gap.reach, gap.reach / gap.expected))[:MOST_GAPS]


def _mark(cell: Cell, standard: Standard | None, least: float) -> Mark:
    if standard and (cell.reach or 0) >= standard.least:
        return Mark.MEETS
    return Mark.BELOW if cell.is_under(least) else Mark.PLAIN


def _cell(own: SkillReport) -> Cell:
    asked = len(own.attempts)
    if not asked or own.reach is None:
        return Cell(own.score, 0 if asked >= ENOUGH_GUESSES else None)
    missed = (own.skill.largest(parse(attempt.numbers)) for attempt in own.history[-RECENT:] if not attempt.right)
    return Cell(own.score, own.reach, sum(number >= own.reach for number in missed) < MISSES_AT_A_LIMIT)
