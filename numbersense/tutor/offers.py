"""Answers to choose from, among which the right one does not stand out."""

from collections.abc import Iterable
from random import Random

from numbersense.core.facts import Choice, Numbers
from numbersense.tutor.skills.base import Skill

CHOICES, MOST_SLIPS = 6, 2
LARGEST = 999  # that a button has room for


def around(skill: Skill, numbers: Numbers, rng: Random, step: int = 1) -> tuple[Choice, ...]:
    """An even run with the answer anywhere in it. What a slip gives may take the place of either end."""
    answer = int(skill.answer(numbers))
    most_below, most_above = max(0, answer - skill.least) // step, max(0, LARGEST - answer) // step
    below = rng.randint(max(0, CHOICES - 1 - most_above), min(CHOICES - 1, most_below))
    run = [answer + step * (i - below) for i in range(CHOICES)]
    slipped = sorted({int(given) for slip in skill.slips for given in slip.gives(numbers)} - set(run))
    slipped = [given for given in slipped if skill.least <= given <= LARGEST]
    spare = [run[0], run[-1]]
    for given in rng.sample(slipped, min(MOST_SLIPS, len(slipped))):
        end = run[0] if given < answer else run[-1]
        if end != answer and end in spare:
            run[run.index(end)] = given
    return tuple(sorted(run))


def grid(starts: Iterable[int], endings: Iterable[int]) -> tuple[Choice, ...]:
    """Every start with every ending, so that no digit is commoner than its rivals."""
    endings = list(endings)
    return tuple(sorted(start + ending for start in starts for ending in endings))
