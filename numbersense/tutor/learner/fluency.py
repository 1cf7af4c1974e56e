"""Which facts to 20 a child knows by heart, and which they still work out. Nothing else depends on answer times."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from numbersense.core.answers import Attempt
from numbersense.core.facts import Numbers
from numbersense.tutor.learner.heights import parse
from numbersense.tutor.skills import SKILLS

WITH_FACTS = ("add", "subtract", "bond", "double", "half")
LARGEST = 20
# Seconds from the end of the question. They include finding the button or typing, so a child whose fastest answers are
# slow is allowed MARGIN more than those, up to QUICK_AT_MOST.
QUICK, QUICK_AT_MOST, MARGIN = 4.0, 6.0, 1.5
HEARING = 3.0  # about how many seconds it takes to ask a fact aloud
ENOUGH_TO_TIME = 10


class Facts(NamedTuple):
    known: list[Numbers]
    worked_out: list[Numbers]


class Try(NamedTuple):
    numbers: Numbers  # the larger first
    right: bool
    is_quick: bool | None  # None if the log does not have the child's own time
    rank: float


def tries(name: str, attempts: Sequence[Attempt]) -> Iterator[Try]:
    """The attempts that were at facts to 20."""
    quick = _quick(attempts)
    for attempt in attempts if name in WITH_FACTS else ():
        numbers = parse(attempt.numbers)
        if len(numbers) <= 2 and SKILLS[name].largest(numbers) <= LARGEST:
            is_quick = None if attempt.seconds is None else attempt.seconds <= quick
            yield Try(tuple(sorted(numbers, reverse=True)), attempt.right, is_quick, attempt.rank)


def is_known(own: Sequence[Try]) -> bool | None:
    """Whether one fact is known (True) or worked out (False), going by the latest timed try since any miss.

    It is None if the tries show neither. One quick answer after a miss may be luck, so it then takes two right answers.
    """
    run = list(takewhile(lambda each: each.right, reversed(own)))
    is_quick = next((each.is_quick for each in run if each.is_quick is not None), None)
    return None if is_quick and len(run) < min(len(own), 2) else is_quick


def facts(name: str, attempts: Sequence[Attempt]) -> Facts:
    by_fact: dict[Numbers, list[Try]] = {}
    for each in tries(name, attempts):
        by_fact.setdefault(each.numbers, []).append(each)
    found = Facts([], [])
    for numbers, own in by_fact.items():
        if (known := is_known(own)) is not None:
            (found.known if known else found.worked_out).append(numbers)
    return found


def _quick(attempts: Sequence[Attempt]) -> float:
    """The most seconds that count as quick for this child."""
    times = sorted(attempt.seconds for attempt in attempts if attempt.right and attempt.seconds is not None)
    if len(times) < ENOUGH_TO_TIME:
        return QUICK
    return min(max(times[len(times) // 10] + MARGIN, QUICK), QUICK_AT_MOST)
