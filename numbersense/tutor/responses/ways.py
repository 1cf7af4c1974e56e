"""Picking how a child gives the answer, once they are past choosing it from buttons."""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.tutor.responses.base import Response
from numbersense.tutor.responses.building import LARGEST_BUILT, MOST_COUNTERS, Blocks, Counters
from numbersense.tutor.responses.entering import MOST_DIGITS, Keypad
from numbersense.tutor.responses.line import OnTheLine

# Saved games store these names, so they must not change.
ENTRIES: dict[str, Response] = {"keypad": Keypad(), "counters": Counters(), "blocks": Blocks(), "line": OnTheLine()}
CHOOSING, BUILDING = 0.15, 0.5  # the chances of the usual buttons, as a rest, and of building where that suits
SMALL = 3  # an answer that a child sees without working it out


def entry_for(skill: str, numbers: Numbers, answer: int, rng: Random) -> str:
    """Returns a name in ENTRIES, or "" for the skill's usual buttons."""
    if skill == "glance" or not 0 <= answer < 10**MOST_DIGITS or rng.random() < CHOOSING:
        return ""
    if skill == "number-line":
        return "line"
    if max(answer, *numbers) <= SMALL:
        return ""
    built = _built_with(skill, numbers, answer)
    return built if built and rng.random() < BUILDING else "keypad"


def _built_with(skill: str, numbers: Numbers, answer: int) -> str:
    if skill == "count" and answer <= MOST_COUNTERS:
        return "counters"
    # 3 tens and 14 ones is never built, because asking for 44 would leave out the trade that it is about.
    is_plain = skill == "count" or (skill == "place-value" and max(numbers) <= 9)
    return "blocks" if is_plain and 10 <= answer <= LARGEST_BUILT else ""
