"""How far on a child is in general, as the sums that such a child can usually do. It lets one skill inform another."""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

from numbersense.tutor.skills import SKILLS

BEGINNER, ADVANCED = 5, 100  # the two children of a skill's `usual`
UNKNOWN_CHILD, WEIGHT_OF_THE_UNKNOWN = 12, 3
MOST_WEIGHT = 20  # of one skill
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
    return SKILLS[skill].usual[0] * exp(_slope(skill) * log(sums / BEGINNER))


def log_sums(skill: str, size: float) -> float:
    return log(BEGINNER) + log(size / SKILLS[skill].usual[0]) / _slope(skill)


def overall(evidence: Sequence[Evidence]) -> Overall:
    def mean(pairs: Sequence[tuple[float, int]]) -> float:
        return sum(value * weight for value, weight in pairs) / sum(weight for _, weight in pairs)

    votes = [(log_sums(each.skill, each.size), min(each.answers, MOST_WEIGHT), each.is_a_floor) for each in evidence]
    firm = [(log(UNKNOWN_CHILD), WEIGHT_OF_THE_UNKNOWN)]
    firm += [(value, weight) for value, weight, is_a_floor in votes if not is_a_floor]
    floors = [(max(value, mean(firm)), weight) for value, weight, is_a_floor in votes if is_a_floor]
    answers = sum(each.answers for each in evidence)
    return Overall(exp(mean(firm + floors)), answers / (answers + HALF_TRUSTED))
