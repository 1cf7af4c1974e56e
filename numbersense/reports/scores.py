"""Counting right answers, the same way for the screen, JSON and paper."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from operator import attrgetter

from numbersense.core.answers import Attempt
from numbersense.core.checks import InputError

ENOUGH_FOR_A_PERCENTAGE = 10
MOST_STEPS_IN_A_TREND = 14
_at, _right = attrgetter("at"), attrgetter("right")


@dataclass(frozen=True)
class Score:
    asked: int = 0
    right: int = 0

    def __str__(self) -> str:
        share = f" ({self.share:.0%})" if self.asked >= ENOUGH_FOR_A_PERCENTAGE else ""
        return self.brief + share

    @property
    def brief(self) -> str:
        return f"{self.right} of {self.asked}" if self.asked else "Not asked yet"

    @property
    def share(self) -> float:
        return self.right / self.asked


def score_of(attempts: Sequence[Attempt]) -> Score:
    return Score(len(attempts), sum(map(_right, attempts)))


def total(scores: Iterable[Score]) -> Score:
    parts = list(scores)
    return Score(sum(score.asked for score in parts), sum(score.right for score in parts))


def _midnight(day: date) -> float:
    return datetime.combine(day, time()).timestamp()


@dataclass(frozen=True)
class Period:
    """Days by this computer's clock, both ends included."""

    first: date | None = None
    last: date | None = None

    def __post_init__(self) -> None:
        if self.first and self.last and self.first > self.last:
            raise InputError(f"The first day, {self.first}, is after the last, {self.last}. Swap them.")

    @classmethod
    def between(cls, first: str, last: str) -> "Period":
        """An empty text leaves that end open."""
        try:
            days = [date.fromisoformat(day) if day else None for day in (first, last)]
        except ValueError:
            days = []
        if not days or any(day and not 2000 <= day.year < 2200 for day in days):
            raise InputError(f"Write dates like 2026-03-25, not {' and '.join(filter(None, (first, last)))}.")
        return cls(*days)

    def up_to_the_end(self, attempts: list[Attempt]) -> list[Attempt]:
        if not self.last:
            return attempts
        end = _midnight(self.last + timedelta(1))
        return [attempt for attempt in attempts if attempt.at < end]

    def within(self, attempts: list[Attempt]) -> list[Attempt]:
        if not self.first:
            return self.up_to_the_end(attempts)
        start = _midnight(self.first)
        return [attempt for attempt in self.up_to_the_end(attempts) if attempt.at >= start]

    def __str__(self) -> str:
        ends = (f"from {self.first}" * bool(self.first), f"up to {self.last}" * bool(self.last))
        return " ".join(filter(None, ends)) or "all dates"


@dataclass(frozen=True)
class Trend:
    days_a_step: int
    steps: list[tuple[date, Score]]


def trend(histories: Iterable[list[Attempt]]) -> Trend:
    """By day, by week or by several weeks, so that it always fits one chart."""
    logs = [sorted(attempts, key=_at) for attempts in histories if attempts]
    if not logs:
        return Trend(1, [])
    first, last = date.fromtimestamp(min(a[0].at for a in logs)), date.fromtimestamp(max(a[-1].at for a in logs))
    days = 1
    if (last - first).days >= MOST_STEPS_IN_A_TREND:
        first -= timedelta(first.weekday())
        days = 7 * ((last - first).days // (7 * MOST_STEPS_IN_A_TREND) + 1)
    steps = []
    for offset in range(0, (last - first).days + 1, days):
        start = first + timedelta(offset)
        begin, end = _midnight(start), _midnight(start + timedelta(days))
        parts = (a[bisect_left(a, begin, key=_at) : bisect_left(a, end, key=_at)] for a in logs)
        steps.append((start, total(map(score_of, parts))))
    return Trend(days, steps)
