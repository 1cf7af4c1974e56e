"""One figure for how far on a child is, fitted to their latest answers in every skill at once.

A skill's reach needs several answers in that skill, and a child on the projector may have only two or three in each.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import exp, log
from operator import mul
from typing import NamedTuple

from numbersense.core.answers import Attempt
from numbersense.tutor.heights import parse
from numbersense.tutor.overall import ADVANCED, BEGINNER
from numbersense.tutor.skills import SKILLS

STEP = 0.15
SCALE = tuple(STEP * step for step in range(48))  # logarithms of sums, from 1 to about 1,000
AT_BEST, SOFTNESS = 0.93, 0.25
ENOUGH_ANSWERS, MOST_ANSWERS = 12, 150


class Attainment(NamedTuple):
    sums: float  # as in `tutor.overall`: the child's skills are those of one who adds to this
    doubt: float  # the standard error of its logarithm


@lru_cache(16384)
def _place(skill: str, numbers: str) -> int:
    (low, high), size = SKILLS[skill].usual, max(1, SKILLS[skill].size(parse(numbers)))
    return round((log(BEGINNER) + log(size / low) / log(high / low) * log(ADVANCED / BEGINNER)) / STEP)


@cache
def _log_chances(luck: float, place: int, right: bool) -> tuple[float, ...]:
    chances = (luck + (AT_BEST - luck) / (1 + exp((place * STEP - own) / SOFTNESS - 1)) for own in SCALE)
    return tuple(log(chance if right else 1 - chance) for chance in chances)


def attainment(answers: Mapping[str, Sequence[Attempt]]) -> Attainment | None:
    latest = sorted(((a.at, name, a) for name, own in answers.items() for a in own[-MOST_ANSWERS:]))[-MOST_ANSWERS:]
    if len(latest) < ENOUGH_ANSWERS:
        return None
    alike: defaultdict[tuple[float, int, bool], float] = defaultdict(float)
    for _, name, attempt in latest:
        alike[SKILLS[name].luck, _place(name, attempt.numbers), attempt.right] += 1
    columns = zip(*(_log_chances(*kind) for kind in alike), strict=True)
    fits = [
        sum(map(mul, column, alike.values())) - (own - log(15)) ** 2 / 3
        for own, column in zip(SCALE, columns, strict=True)
    ]
    best = max(fits)
    weights = [exp(fit - best) for fit in fits]
    mean = sum(map(mul, SCALE, weights)) / sum(weights)
    spread = sum(weight * (own - mean) ** 2 for own, weight in zip(SCALE, weights, strict=True)) / sum(weights)
    return Attainment(exp(mean), spread**0.5)
