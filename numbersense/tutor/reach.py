"""Reach: the largest number that a child gets right about four times in five, from the questions really asked."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import exp, log

from numbersense.core.answers import Attempt
from numbersense.tutor.heights import parse
from numbersense.tutor.levels import AIM, RECENT
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.spacing import DAY

REACHES = tuple(exp(step / 12) for step in range(90))  # those that are weighed: 1 to about 1,700
AT_BEST, SOFTNESS = 0.95, 0.15  # the chance on easy numbers, and how gradually it falls to a guess
FADING, HALF_LIFE = 0.97, 30 * DAY  # the weight left after each later answer; and with time
ENOUGH_ANSWERS = 4
FAR_BELOW = 0.6

Weights = list[float]  # one for each of REACHES


@lru_cache(4096)
def _log_chances(luck: float, number: int, right: bool) -> tuple[float, ...]:
    odds_at_reach = (AT_BEST - AIM) / (AIM - luck)
    chances = (luck + (AT_BEST - luck) / (1 + odds_at_reach * (number / r) ** (1 / SOFTNESS)) for r in REACHES)
    return tuple(log(chance if right else 1 - chance) for chance in chances)


def likelihood(name: str, answers: Iterable[tuple[int, bool, float]]) -> Weights:
    """Each answer is its number, whether it was right, and its weight."""
    alike: defaultdict[tuple[int, bool], float] = defaultdict(float)
    for number, right, weight in answers:
        alike[number, right] += weight
    total = [0.0] * len(REACHES)
    for (number, right), weight in alike.items():
        own = _log_chances(SKILLS[name].luck, number, right)
        total = [so_far + weight * more for so_far, more in zip(total, own, strict=True)]
    best = max(total)
    return [exp(each - best) for each in total]


def quantile(weights: Sequence[float], share: float) -> float:
    enough = share * sum(weights)
    return next(reach for reach, below in zip(REACHES, accumulate(weights), strict=True) if below >= enough)


def reach(name: str, attempts: Sequence[Attempt]) -> int | None:
    """Never more than they have got right. None with too few answers, or if even the smallest numbers are guesses."""
    recent = attempts[-RECENT:]
    if len(recent) < ENOUGH_ANSWERS:
        return None
    answers = [
        (
            SKILLS[name].largest(parse(a.numbers)),
            a.right,
            FADING**age * 0.5 ** max(0, (recent[-1].at - a.at) / HALF_LIFE),
        )
        for age, a in enumerate(reversed(recent))
    ]
    solved = [number for number, right, _ in answers if right]
    likeliest = quantile(likelihood(name, answers), 0.5)
    if not solved or likeliest < FAR_BELOW * min(number for number, _, _ in answers):
        return None
    return min(round(likeliest), max(solved))
