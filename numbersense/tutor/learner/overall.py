"""How far on a child is overall, measured as the largest sum that such a child can usually do.

It lets the skills that a child has played inform those that they have not. The conversions between skills
are judgements from the order of the Common Core standards, and are fitted to nothing.
"""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

from numbersense.tutor.skills import SKILLS

BEGINNER, ADVANCED = 5, 100  # the largest sums of the two children whom `Skill.usual` describes
UNKNOWN_CHILD, WEIGHT_OF_THE_UNKNOWN = 12, 3
MOST_WEIGHT = 20  # the most answers that count from one skill
# The number of answers at which `trust` reaches a half.
HALF_TRUSTED = 12


class Evidence(NamedTuple):
    skill: str
    size: float
    answers: int
    is_a_floor: bool  # nothing has been too hard, so the child may be further on


class Overall(NamedTuple):
    sums: float
    trust: float  # from 0, with no answers, towards 1


def _slope(skill: str) -> float:
    low, high = SKILLS[skill].usual
    return log(high / low) / log(ADVANCED / BEGINNER)


def usual_size(skill: str, sums: float) -> float:
    """The size of question in this skill that usually suits a child who can add to `sums`."""
    return SKILLS[skill].usual[0] * exp(_slope(skill) * log(sums / BEGINNER))


def log_sums(skill: str, size: float) -> float:
    """The logarithm of the sums that go with this size in this skill. It is the inverse of `usual_size`."""
    return log(BEGINNER) + log(size / SKILLS[skill].usual[0]) / _slope(skill)


def overall(evidence: Sequence[Evidence]) -> Overall:
    """A weighted geometric mean over the skills. A skill that is only a floor cannot pull it down."""

    def mean(pairs: Sequence[tuple[float, int]]) -> float:
        return sum(value * weight for value, weight in pairs) / sum(weight for _, weight in pairs)

    votes = [(log_sums(each.skill, each.size), min(each.answers, MOST_WEIGHT), each.is_a_floor) for each in evidence]
    firm = [(log(UNKNOWN_CHILD), WEIGHT_OF_THE_UNKNOWN)]
    firm += [(value, weight) for value, weight, is_a_floor in votes if not is_a_floor]
    floors = [(max(value, mean(firm)), weight) for value, weight, is_a_floor in votes if is_a_floor]
    answers = sum(each.answers for each in evidence)
    return Overall(exp(mean(firm + floors)), answers / (answers + HALF_TRUSTED))
