"""One figure for how far on a child is, fitted to their latest answers in every skill at once.

A skill's reach needs several answers in that skill, and a child on the projector may have only two or three in each.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from math import exp, log
from operator import mul
from typing import NamedTuple

from numbersense.core.answers import Attempt
from numbersense.tutor.learner.heights import parse
from numbersense.tutor.learner.overall import log_sums
from numbersense.tutor.learner.spacing import DAY
from numbersense.tutor.skills import SKILLS

ENOUGH_ANSWERS, MOST_IN_A_SKILL, OLDEST = 12, 40, 90 * DAY
STEP = 0.15
SCALE = tuple(STEP * step for step in range(48))  # logarithms of sums, from 1 to about 1,000
SOFTNESS = 0.15  # how gradually the chance falls to a guess
CARE = {0.95: 0.99, 0.8: 0.01}  # for careful and careless children: the chance on easy numbers, and their share
SPREAD_OF_A_CHILDS_SKILLS, FAR_APART = 0.3, 0.03  # FAR_APART is the chance that a skill is unrelated to the rest
USUAL_CHILD, SPREAD_OF_CHILDREN = 15, 1.7


class Attainment(NamedTuple):
    place: float  # the logarithm of `sums`
    standard_error: float

    @property
    def sums(self) -> float:
        """The largest sum that a child with these skills can usually do, as in `tutor.learner.overall`."""
        return exp(self.place)


def attainment(answers: Mapping[str, Sequence[Attempt]], enough: int = ENOUGH_ANSWERS) -> Attainment | None:
    """The fit, or None with too few answers. Each skill gets a vote, so one gap or one favourite cannot decide it."""
    since = max((own[-1].at for own in answers.values() if own), default=0) - OLDEST
    latest = {
        name: Counter((_step_of(name, a.numbers), a.right) for a in own[-MOST_IN_A_SKILL:] if a.at >= since)
        for name, own in answers.items()
    }
    if sum(own.total() for own in latest.values()) < enough:
        return None
    weights = [0.0] * len(SCALE)
    for at_best, share in CARE.items():
        own = [share * exp(-(((place - log(USUAL_CHILD)) / SPREAD_OF_CHILDREN) ** 2)) for place in SCALE]
        for name, alike in latest.items():
            if alike:
                own = list(map(mul, own, _vote(SKILLS[name].luck, at_best, alike)))
        weights = [a + b for a, b in zip(weights, own, strict=True)]
    low, middle, high = (_quantile(weights, share) for share in (0.16, 0.5, 0.84))
    return Attainment(middle, (high - low) / 2)


def _vote(luck: float, at_best: float, alike: Counter[tuple[int, bool]]) -> list[float]:
    """The likelihood of one skill's answers at each place on SCALE, relative to a child who is right half the time."""
    odds = [_log_odds(luck, at_best, step, right, times) for (step, right), times in alike.items()]
    fits = list(map(exp, map(sum, zip(*odds, strict=True))))
    anywhere = FAR_APART * sum(fits) / len(fits)
    return [anywhere + sum(map(mul, bell, fits[near])) for near, bell in _bells()]


@lru_cache(16384)
def _step_of(skill: str, numbers: str) -> int:
    return round(log_sums(skill, max(1, SKILLS[skill].size(parse(numbers)))) / STEP)


@lru_cache(4096)
def _log_odds(luck: float, at_best: float, step: int, right: bool, times: int) -> tuple[float, ...]:
    beyond = (min((step * STEP - place) / SOFTNESS - 1, 50) for place in SCALE)
    chances = (luck + (at_best - luck) / (1 + exp(each)) for each in beyond)
    return tuple(times * log(2 * (chance if right else 1 - chance)) for chance in chances)


@cache
def _bells() -> list[tuple[slice, list[float]]]:
    """For a child at each place on SCALE, a bell curve over where one of their skills may be."""
    bells = []
    for step, place in enumerate(SCALE):
        near = slice(max(0, step - 4), step + 5)
        bell = [exp(-(((other - place) / SPREAD_OF_A_CHILDS_SKILLS) ** 2)) for other in SCALE[near]]
        bells.append((near, [(1 - FAR_APART) * weight / sum(bell) for weight in bell]))
    return bells


def _quantile(weights: Sequence[float], share: float) -> float:
    totals = list(accumulate(weights))
    step = bisect_left(totals, enough := share * totals[-1])
    return SCALE[step] + STEP * (0.5 - (totals[step] - enough) / weights[step])
