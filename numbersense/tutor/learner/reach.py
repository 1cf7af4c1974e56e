"""Reach: the largest number that a child gets right about four times in five, from the questions really asked."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from math import exp, inf, log
from random import Random
from struct import Struct

from numbersense.core.answers import Attempt
from numbersense.tutor.learner.heights import parse
from numbersense.tutor.learner.levels import AIM, RECENT
from numbersense.tutor.learner.spacing import DAY
from numbersense.tutor.skills import SKILLS, groups

REACHES = tuple(exp(step / 12) for step in range(90))  # those that are weighed: 1 to about 1,700
AT_BEST, SOFTNESS = 0.95, 0.15  # the chance on easy numbers, and how gradually it falls to a guess
HALF_LIFE = 21 * DAY  # of an answer's weight
ENOUGH_ANSWERS = 4
FAR_BELOW = 0.6
SHARP_LIMIT = 1.25  # the curve falls gradually, so it stops about this far short of a child who fails all at once
# The numbers that a skill has, where that is not every one. A reach of 7 in halves would name a question never asked.
_EVEN = range(2, 201, 2)
_ASKABLE: dict[str, Sequence[int]] = {
    "double": _EVEN,
    "half": _EVEN,
    "groups": [count * size for count, size in groups.ASKED],
}

Weights = list[float]  # one for each of REACHES
Weighed = tuple[int, bool, float]  # an answer's number, whether it was right, and its weight
# A class's report fits thousands of curves. So an answer's surprise at every reach is held side by side in one long
# integer, in units of 1/_FIXED_POINT, and all are weighed and added in one step.
_PACKED, _FIXED_POINT = Struct(f"<{len(REACHES)}Q"), 2**20


@lru_cache(8192)
def _packed_surprisals(luck: float, at_best: float, number: int, right: bool) -> int:
    odds_at_reach = (AT_BEST - AIM) / (AIM - luck)
    chances = (luck + (at_best - luck) / (1 + odds_at_reach * (number / r) ** (1 / SOFTNESS)) for r in REACHES)
    surprises = (round(-log(chance if right else 1 - chance) * _FIXED_POINT) for chance in chances)
    return int.from_bytes(_PACKED.pack(*surprises), "little")


def likelihood(name: str, answers: Iterable[Weighed], at_best: float = AT_BEST) -> Weights:
    """The chance of these answers at each reach."""
    luck = SKILLS[name].luck
    total = sum(
        _packed_surprisals(luck, at_best, number, right) * round(weight * _FIXED_POINT)
        for number, right, weight in answers
    )
    scale = -1 / _FIXED_POINT**2
    return [exp(each * scale) for each in _PACKED.unpack(total.to_bytes(_PACKED.size, "little"))]


@lru_cache(16384)
def _largest(name: str, numbers: str) -> int:
    return SKILLS[name].largest(parse(numbers))


def quantile(weights: Sequence[float], share: float) -> float:
    enough = share * sum(weights)
    return next(reach for reach, below in zip(REACHES, accumulate(weights), strict=True) if below >= enough)


def weighed(name: str, attempts: Sequence[Attempt], half_life: float = HALF_LIFE) -> list[Weighed]:
    """The recent ones, and the older the lighter."""
    last = attempts[-1].at
    return [(_largest(name, a.numbers), a.right, 0.5 ** max(0, (last - a.at) / half_life)) for a in attempts[-RECENT:]]


def reach(name: str, attempts: Sequence[Attempt]) -> int | None:
    """Never more than they have got right. None with too few answers, or if even the smallest numbers are guesses."""
    if len(attempts) < ENOUGH_ANSWERS:
        return None
    answers = weighed(name, attempts)
    solved = [number for number, right, _ in answers if right]
    likeliest = quantile(likelihood(name, answers), 0.5)
    if not solved or likeliest < FAR_BELOW * min(number for number, _, _ in answers):
        return None
    first_miss = min((number for number, right, _ in answers if not right), default=inf)
    flawless = [number for number in solved if number < first_miss and number <= SHARP_LIMIT * likeliest + 1]
    most = max(round(likeliest), *flawless) if len(flawless) >= ENOUGH_ANSWERS else round(likeliest)
    return _nearest_askable(name, min(most, max(solved)), solved)


def _nearest_askable(name: str, most: int, solved: list[int]) -> int | None:
    if most in solved:
        return most
    if most < min(_smallest_askable(name), *solved):
        return None
    return max((number for number in (*_ASKABLE.get(name, [most]), *solved) if number <= most), default=None)


@cache
def _smallest_askable(name: str) -> int:
    skill, rng = SKILLS[name], Random(0)
    return min(skill.largest(skill.invent(skill.levels[0].low, rng)) for _ in range(20))
