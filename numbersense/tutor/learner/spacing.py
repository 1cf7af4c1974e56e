"""When a skill should next be asked. One that fails is put away for a while, and one that goes well waits longer."""

from collections.abc import Sequence
from math import log

from numbersense.core.answers import Attempt
from numbersense.tutor.learner.heights import difficulty
from numbersense.tutor.skills import SKILLS

DAY = 86_400
SITTING = 8 * 3600  # answers that are closer than this many seconds belong to one day's play
# The share of right answers from a child who is coping with a skill.
COPING = 0.8
# Log-odds that the child is guessing. FAILING is three misses in a row among six choices, or four between two.
FAILING, RECOVERED, MOST_EVIDENCE = 3.5, 2.0, 4.5
FIRST_REST, LONGEST_REST = 2, 16  # days


def back_at(name: str, attempts: Sequence[Attempt]) -> float | None:
    """When to try a skill again that fails at its first level, or None if it is not failing.

    Each further day on which it fails doubles the wait.
    """
    luck = SKILLS[name].luck
    evidence, failed_on, missed_at = 0.0, 0, 0.0
    for attempt in attempts:
        if attempt.right:
            evidence = max(0, evidence + log(luck / COPING))
            failed_on *= evidence > RECOVERED
        elif difficulty(name, attempt.level, attempt.numbers) == 1:
            evidence = min(MOST_EVIDENCE, evidence + log((1 - luck) / (1 - COPING)))
            failed_on += attempt.at - missed_at > SITTING if failed_on else evidence >= FAILING
            missed_at = attempt.at
    return missed_at + DAY * min(FIRST_REST << failed_on - 1, LONGEST_REST) - SITTING if failed_on else None


def good_days(attempts: Sequence[Attempt]) -> int:
    """How many of the latest days of play went well, in a row."""
    days: list[list[bool]] = []
    for before, attempt in zip([None, *attempts], attempts, strict=False):
        if not before or attempt.at - before.at > SITTING:
            days.append([])
        days[-1].append(attempt.right)
    return next((n for n, day in enumerate(reversed(days)) if sum(day) < COPING * len(day)), len(days))
