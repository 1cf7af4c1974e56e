"""Mastery of a skill. It is stricter than the level: no guessing or fixed answer earns it, and it can be lost."""

from collections.abc import Callable, Sequence
from math import log
from typing import NamedTuple

from numbersense.core.answers import Attempt
from numbersense.tutor.learner.heights import difficulty
from numbersense.tutor.skills import SKILLS

# The evidence is the log-odds of a child who knows the skill, against the best score without knowing it. Always saying
# "lower" scores 65% in Heart Battle, and guessing scores 50% at most.
KNOWING, NOT_KNOWING = 0.95, 0.7
FOR, AGAINST = log(KNOWING / NOT_KNOWING), log((1 - KNOWING) / (1 - NOT_KNOWING))
AGAINST_BEYOND_THE_GOAL = AGAINST / 2  # misses are expected there: the tutor aims at one in five
ENOUGH = 6.0  # about 400 to 1: twenty right in a row, or six more for each miss
KINDS_OF_NUMBER = 4  # how many different numbers the child must have got right
LAST, MISSES_TO_LOSE, ANY_MISSES_TO_LOSE = 10, 4, 7


class Mastery(NamedTuple):
    now: bool
    ever: bool


def mastery(name: str, attempts: Sequence[Attempt]) -> Mastery:
    """Whether the skill is mastered. A right answer counts only if its question was as hard as the skill's goal."""
    goal = SKILLS[name].goal

    def weight(attempt: Attempt) -> float:
        level = difficulty(name, attempt.level, attempt.numbers)
        if attempt.right:
            return FOR if level >= goal else 0
        return AGAINST if level <= goal + 1 else AGAINST_BEYOND_THE_GOAL

    return _replayed(name, attempts, weight)


def had_a_long_run(name: str, attempts: Sequence[Attempt]) -> bool:
    """Whether the child ever had as much evidence as mastery takes, counting questions of any size."""
    return _replayed(name, attempts, lambda attempt: FOR if attempt.right else AGAINST).ever


def _replayed(name: str, attempts: Sequence[Attempt], weight: Callable[[Attempt], float]) -> Mastery:
    skill = SKILLS[name]
    kinds_needed = len(skill.words) or KINDS_OF_NUMBER
    now = ever = False
    evidence, since = 0.0, 0
    for index, attempt in enumerate(attempts):
        if now:
            if not attempt.right and _lost(name, attempts[max(since, index + 1 - LAST) : index + 1]):
                now, evidence, since = False, 0.0, index + 1
            continue
        evidence = min(evidence + weight(attempt), ENOUGH + 2)
        if evidence <= 0:
            evidence, since = 0.0, index + 1
        elif attempt.right and evidence >= ENOUGH and attempt.level >= skill.goal:
            run = attempts[max(since, index - 60) : index + 1]
            missed = [a.expected for a in run if not a.right]
            solved = [a.expected for a in run if a.right]
            if sum(solved.count(kind) > missed.count(kind) for kind in set(solved)) >= kinds_needed:
                now = ever = True
    return Mastery(now, ever)


def _lost(name: str, last: Sequence[Attempt]) -> bool:
    """Whether the last answers lose mastery. Misses above the goal count for less, as the tutor stretches the child."""
    misses, goal = [attempt for attempt in last if not attempt.right], SKILLS[name].goal
    if len(misses) > 1 and last[-1].level < goal - 1:
        return True
    if len(misses) < MISSES_TO_LOSE:
        return False
    within_goal = sum(difficulty(name, miss.level, miss.numbers) <= goal for miss in misses)
    return within_goal >= MISSES_TO_LOSE or len(misses) >= ANY_MISSES_TO_LOSE
