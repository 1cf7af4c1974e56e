"""Counting right answers, the same way for the screen, JSON and paper."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from numbersense.core.answers import Attempt, day_of, offset_here
from numbersense.core.checks import InputError
from numbersense.language import Message, msg
from numbersense.language.messages import Value

ENOUGH_FOR_A_PERCENTAGE = 10
MOST_STEPS_IN_A_TREND = 14
_right = attrgetter("right")
_FIRST_DAY = date(1970, 1, 1)


@dataclass(frozen=True)
class Score:
    asked: int = 0
    right: int = 0

    @property
    def brief(self) -> Message:
        return msg("common.score", right=self.right, asked=self.asked) if self.asked else msg("report.not-asked")

    @property
    def in_full(self) -> Message:
        if self.rests_on_few:
            return self.brief
        return msg("report.score-with-share", right=self.right, asked=self.asked, percent=self.percent)

    @property
    def rests_on_few(self) -> bool:
        return self.asked < ENOUGH_FOR_A_PERCENTAGE

    @property
    def share(self) -> float:
        return self.right / self.asked

    @property
    def percent(self) -> int:
        return round(100 * self.share)


def score_of(attempts: Sequence[Attempt]) -> Score:
    return Score(len(attempts), sum(map(_right, attempts)))


def total(scores: Iterable[Score]) -> Score:
    parts = list(scores)
    return Score(sum(score.asked for score in parts), sum(score.right for score in parts))


def _midnight(day: date) -> float:
    return (day - _FIRST_DAY).total_seconds()


def _on_their_clock(attempt: Attempt) -> float:
    """An answer's time in the child's zone. Comparing it with `_midnight` is quicker than making a date."""
    return attempt.at + 60 * attempt.offset


class Span(StrEnum):
    """Which ends a period has."""

    ALWAYS = "always"
    SINCE = "since"
    UNTIL = "until"
    BETWEEN = "between"


@dataclass(frozen=True)
class Period:
    """A range of days, with both ends included. An answer's day is the child's, whatever this computer's zone is."""

    first: date | None = None
    last: date | None = None

    def __post_init__(self) -> None:
        if self.first and self.last and self.first > self.last:
            raise InputError(msg("report.dates-swapped", first=self.first, last=self.last))

    @classmethod
    def between(cls, first: str, last: str) -> "Period":
        """Reads two ISO dates. An empty text leaves that end open."""
        try:
            days = [date.fromisoformat(day) if day else None for day in (first, last)]
        except ValueError:
            days = []
        if not days or any(day and not 2000 <= day.year < 2200 for day in days):
            if first and last:
                raise InputError(msg("report.bad-dates", first=first, last=last))
            raise InputError(msg("report.bad-date", given=first or last))
        return cls(*days)

    def is_by_the_end(self, at: float, offset: int | None = None) -> bool:
        """Whether a time is on or before the last day, in the zone `offset` or else this computer's."""
        return not self.last or day_of(at, offset_here(at) if offset is None else offset) <= self.last

    def up_to_the_end(self, attempts: list[Attempt]) -> list[Attempt]:
        if not self.last:
            return attempts
        end = _midnight(self.last + timedelta(1))
        return [attempt for attempt in attempts if _on_their_clock(attempt) < end]

    def within(self, attempts: list[Attempt]) -> list[Attempt]:
        if not self.first:
            return self.up_to_the_end(attempts)
        start = _midnight(self.first)
        return [attempt for attempt in self.up_to_the_end(attempts) if _on_their_clock(attempt) >= start]

    @property
    def span(self) -> Span:
        if self.first:
            return Span.BETWEEN if self.last else Span.SINCE
        return Span.UNTIL if self.last else Span.ALWAYS

    @property
    def values(self) -> dict[str, Value]:
        """The values for a message that has a sentence for each span."""
        return {"span": self.span.value, "first": self.first or "", "last": self.last or ""}


class TrendPoint(NamedTuple):
    start: date
    score: Score


@dataclass(frozen=True)
class Trend:
    days_a_step: int
    steps: list[TrendPoint]


def trend(histories: Iterable[list[Attempt]]) -> Trend:
    """Scores over time: by day, by week or by several weeks, so that they always fit one chart."""
    logs = [sorted(attempts, key=_on_their_clock) for attempts in histories if attempts]
    if not logs:
        return Trend(1, [])
    first, last = min(a[0].day for a in logs), max(a[-1].day for a in logs)
    days = 1
    if (last - first).days >= MOST_STEPS_IN_A_TREND:
        first -= timedelta(first.weekday())
        days = 7 * ((last - first).days // (7 * MOST_STEPS_IN_A_TREND) + 1)
    steps = []
    for offset in range(0, (last - first).days + 1, days):
        start = first + timedelta(offset)
        begin, end = _midnight(start), _midnight(start + timedelta(days))
        parts = (a[bisect_left(a, begin, key=_on_their_clock) : bisect_left(a, end, key=_on_their_clock)] for a in logs)
        steps.append(TrendPoint(start, total(map(score_of, parts))))
    return Trend(days, steps)
