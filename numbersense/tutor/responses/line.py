"""Putting the ball on a number line."""

from numbersense.core.answers import Way
from numbersense.core.facts import Choice, Numbers
from numbersense.language import msg
from numbersense.tutor.pictures import Look
from numbersense.tutor.responses.base import Asked, Tries
from numbersense.tutor.responses.buttons import Places, parts_marked
from numbersense.tutor.responses.entering import Entering, tick_row, wanted
from numbersense.ui.tree import Node, el

QUARTERS = 4
# A touch within this share of the line is right, which is as exact as choosing among the usual places.
NEAR_PERCENT = 8


class OnTheLine(Entering):
    """The child touches a place on a line, which ends at the question's second number."""

    kind = "line"
    way = Way.LINE
    wording = "line"
    replaces_picture = True
    holds_the_hint = True
    usual = Places()

    def score(self, given: Choice, question: Asked) -> bool:
        if not isinstance(given, int) or not may_be_near(given, question.numbers):
            return False
        return abs(given - int(question.answer)) <= _tolerance(question)

    def _parts(self, question: Asked, tries: Tries) -> list[Node]:
        rail = el(
            ".rail",
            data_part="rail",
            data_most=question.numbers[1],
            data_ball=question.answer,
            data_marked=max(parts_marked(question, tries), QUARTERS if tries.misses else 0),
            data_missed=tries.misses[0] if tries.misses else None,
            role="slider",
            tabindex=0,
            aria_label=msg("entry.line", top=question.numbers[1]),
        )
        return [wanted(question.answer), rail, tick_row()]


def may_be_near(place: int, numbers: Numbers) -> bool:
    """Whether the place is close enough to be right in the most lenient question on these numbers."""
    number, top = numbers
    return place <= top and abs(place - number) <= top * NEAR_PERCENT // 100


def _tolerance(question: Asked) -> int:
    """How far off a touch may be: less than half way to a wrong choice, and not at all if every step is marked."""
    if question.look == Look.DOTS:
        return 0
    gaps = (abs(int(choice) - int(question.answer)) for choice in question.choices if choice != question.answer)
    return (min(gaps) - 1) // 2
