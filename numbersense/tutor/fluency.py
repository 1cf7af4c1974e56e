"""Which facts to 20 a child knows, and which they still work out. Time decides nothing else, and no child sees it."""

from collections.abc import Sequence
from typing import NamedTuple

from numbersense.core.answers import Attempt
from numbersense.core.facts import Numbers
from numbersense.tutor.heights import parse
from numbersense.tutor.skills import SKILLS

WITH_FACTS = ("add", "subtract", "bond", "double", "half")
LARGEST = 20
# From the question showing, so hearing it and finding the button are in it. Some children are slower at both.
QUICK, QUICK_AT_MOST, MARGIN = 4.0, 6.0, 1.5
ENOUGH_TO_TIME = 10


class Facts(NamedTuple):
    known: list[Numbers]
    worked_out: list[Numbers]


def facts(name: str, attempts: Sequence[Attempt]) -> Facts:
    """By each fact's latest try. One that was missed is in neither list, and is only known after two right."""
    if name not in WITH_FACTS:
        return Facts([], [])
    tries: dict[Numbers, list[Attempt]] = {}
    for attempt in attempts:
        numbers = parse(attempt.numbers)
        if len(numbers) <= 2 and SKILLS[name].largest(numbers) <= LARGEST:
            tries.setdefault(tuple(sorted(numbers, reverse=True)), []).append(attempt)
    quick, found = _quick(attempts), Facts([], [])
    for numbers, own in tries.items():
        if own[-1].right and (seconds := own[-1].seconds) is not None:
            is_known = seconds <= quick and all(attempt.right for attempt in own[-2:])
            (found.known if is_known else found.worked_out).append(numbers)
    return found


def _quick(attempts: Sequence[Attempt]) -> float:
    times = sorted(attempt.seconds for attempt in attempts if attempt.right and attempt.seconds is not None)
    if len(times) < ENOUGH_TO_TIME:
        return QUICK
    return min(max(times[len(times) // 10] + MARGIN, QUICK), QUICK_AT_MOST)
