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

REACHES = tuple(exp(step / 12) for step in range(90))  # the candidate reaches, from 1 to about 1,700
AT_BEST, SOFTNESS = 0.95, 0.15  # the chance on easy numbers, and how gradually it falls to a guess
HALF_LIFE = 21 * DAY  # how long it takes an answer's weight to halve
ENOUGH_ANSWERS = 4
# A fit below this share of the smallest number asked means that the child was only guessing.
FAR_BELOW = 0.6
SHARP_LIMIT = 1.25  # the fit falls short by about this factor for a child with a sudden limit
# The possible reaches, for skills that do not ask every number. Nobody is asked for half of 7.
_EVEN = range(2, 201, 2)
_ASKABLE: dict[str, Sequence[int]] = {
    "double": _EVEN,
    "half": _EVEN,
    "groups": [count * size for count, size in groups.ASKED],
}

Weights = list[float]  # one for each of REACHES
Weighed = tuple[int, bool, float]  # an answer's largest number, whether it was right, and its weight
# A class's report fits thousands of curves, which must be fast without NumPy. So an answer's surprisal (its negative
# log-likelihood) at every reach is packed into one long integer, in fixed point. One multiplication and one addition
# then weigh and sum all the reaches at once.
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
    """The recent answers, each with a weight that falls with its age."""
    last = attempts[-1].at
    return [(_largest(name, a.numbers), a.right, 0.5 ** max(0, (last - a.at) / half_life)) for a in attempts[-RECENT:]]


def reach(name: str, attempts: Sequence[Attempt]) -> int | None:
    """The child's reach in a skill, which is never more than they have got right.

    It is None with too few answers, or if even the smallest numbers are guesses.
    """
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
    """The largest number up to `most` that the skill can ask about."""
    if most in solved:
        return most
    if most < min(_smallest_askable(name), *solved):
        return None
    return max((number for number in (*_ASKABLE.get(name, [most]), *solved) if number <= most), default=None)


@cache
def _smallest_askable(name: str) -> int:
    skill, rng = SKILLS[name], Random(0)
    return min(skill.largest(skill.invent(skill.levels[0].low, rng)) for _ in range(20))
