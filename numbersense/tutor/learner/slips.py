"""Finding a child's habits: slips that they make more often than chance would explain."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from random import Random
from statistics import fmean
from typing import NamedTuple

from numbersense.core.answers import Attempt, Way
from numbersense.tutor.learner.heights import parse
from numbersense.tutor.learner.levels import RECENT
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Slip

REPEATS = 4
BY_CHANCE = 0.001  # it is this low because the test is repeated after every answer
STILL_CURRENT = 20  # a slip not seen in this many answers is over
DEALS = 12


class Habit(NamedTuple):
    skill: str
    slip: Slip
    times: int
    example: Attempt


@lru_cache(16384)
def wrong_answers(skill: str, numbers: str) -> tuple[frozenset[str], ...]:
    """What each of the skill's slips would give, where that is wrong."""
    return tuple(frozenset(map(str, SKILLS[skill].slipped(slip, parse(numbers)))) for slip in SKILLS[skill].slips)


@lru_cache(16384)
def _on_offer(skill: str, numbers: str) -> tuple[float, ...]:
    """How often the choices include each slip's answer. It is never 0, since a few samples cannot show that."""
    rng = Random(numbers)
    deals = [set(map(str, SKILLS[skill].choices(parse(numbers), rng))) for _ in range(DEALS)]
    return tuple(max(1, sum(bool(wrong & deal) for deal in deals)) / DEALS for wrong in wrong_answers(skill, numbers))


def habits(name: str, attempts: Sequence[Attempt]) -> list[Habit]:
    """The child's habits in a skill, the most frequent first."""
    skill = SKILLS[name]
    recent = told(attempts[-RECENT:])
    misses = [attempt for attempt in recent if not attempt.right]
    if len(misses) < REPEATS:
        return []
    # With two choices every miss looks like a slip, so ask instead whether misses gather where it applies.
    two_choices = len(skill.words) == 2
    trials = [(attempt, wrong_answers(name, attempt.numbers)) for attempt in (recent if two_choices else misses)]
    found = []
    for index, slip in enumerate(skill.slips):
        matches = [attempt for attempt, wrong in trials if attempt.given in wrong[index]]
        if len(matches) >= REPEATS and matches[-1] in recent[-STILL_CURRENT:]:
            chances = [attempt for attempt, wrong in trials if wrong[index]]
            offered = fmean(_on_offer(name, a.numbers)[index] if a.way == Way.CHOICE else 1 for a in chances)
            luck = len(misses) / len(recent) if two_choices else slip.luck * offered
            if _at_least(len(matches), len(chances), luck) < BY_CHANCE:
                found.append(Habit(name, slip, len(matches), matches[-1]))
    return sorted(found, key=lambda habit: -habit.times)


def told(attempts: Sequence[Attempt]) -> list[Attempt]:
    """Leaves out the misses whose answer is not known."""
    return [attempt for attempt in attempts if attempt.right or attempt.given not in ("", attempt.expected)]


def _at_least(hits: int, tries: int, chance: float) -> float:
    """The binomial chance of that many hits or more."""
    return sum(comb(tries, k) * chance**k * (1 - chance) ** (tries - k) for k in range(hits, tries + 1))
