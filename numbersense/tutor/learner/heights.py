"""A skill's levels as one unbroken scale, so that a child can be part of the way through a level.

A height is the logarithm of a question's size, plus a step for each level that changes only how it is shown.
"""

from functools import cache, lru_cache
from itertools import accumulate, pairwise, starmap
from math import exp, log
from typing import NamedTuple

from numbersense.core.facts import Numbers
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Level

STEP, STRIDE = 0.2, 0.35  # The rise to a level that changes only the look, and to a level that has only one size.
LEAST_TOP = 3
ROUNDING = 0.2  # sizes mostly round down, because among small numbers one more is a big step
BAND = 0.76  # a child's questions go down to this share of their largest


class Band(NamedTuple):
    """The sizes of the questions that suit a child."""

    level: int
    low: int
    top: int


@lru_cache(4096)
def parse(numbers: str) -> Numbers:
    return tuple(map(int, numbers.split()))


@lru_cache(16384)
def difficulty(skill: str, level: int, numbers: str) -> int:
    return SKILLS[skill].difficulty(level, parse(numbers))


@cache
def _tops(skill: str) -> tuple[float, ...]:
    """The height of each level's hardest question."""
    levels = SKILLS[skill].levels
    return tuple(accumulate(starmap(_rise, pairwise(levels)), initial=log(levels[0].top)))


def _rise(below: Level, level: Level) -> float:
    if level.low == level.top:
        return STRIDE
    return log(level.top / below.top) if level.top > below.top else STEP


def of_level(skill: str, level: int) -> float:
    """The height of the level's hardest question."""
    return _tops(skill)[max(1, min(level, len(_tops(skill)))) - 1]


def of_size(skill: str, size: float, level: int = 0) -> float:
    """The height of a question of that size. Without a level, it is taken in the first level that reaches that size."""
    levels = SKILLS[skill].levels
    level = level or next((number for number, each in enumerate(levels, 1) if each.top >= size), len(levels))
    return of_level(skill, level) + log(max(size, 1) / levels[level - 1].top)


@lru_cache(16384)
def of_question(skill: str, level: int, numbers: str) -> float:
    return of_size(skill, SKILLS[skill].size(parse(numbers)), difficulty(skill, level, numbers))


def nearest_level(skill: str, height: float) -> int:
    return min(range(1, len(_tops(skill)) + 1), key=lambda level: abs(of_level(skill, level) - height))


def band_at(skill: str, height: float) -> Band:
    levels = SKILLS[skill].levels
    if levels[0].low == levels[0].top:  # each of its levels has one size
        return whole_level(skill, nearest_level(skill, height - STRIDE / 3))
    for number, level in enumerate(levels, 1):
        top = int(level.top * exp(min(height - of_level(skill, number), 1)) + ROUNDING)
        if top <= level.top:
            break
    top = max(min(top, level.top), level.low, _least_top(levels[0]))
    return Band(number, max(levels[0].low, LEAST_TOP - 1, min(round(top * BAND), top - 2)), top)


def _least_top(first: Level) -> int:
    """The smallest top that a band may have, so that even the easiest band has more than one question."""
    return min(first.top, first.low + 2) if first.low > LEAST_TOP else max(first.low + 1, LEAST_TOP)


def whole_level(skill: str, number: int) -> Band:
    levels = SKILLS[skill].levels
    number = min(number, len(levels))
    return Band(number, levels[number - 1].low, levels[number - 1].top)
