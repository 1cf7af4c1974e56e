"""A rough first idea of a child's numbers, from fewer answers than it takes to name anybody as behind."""

from enum import StrEnum
from math import log
from typing import NamedTuple

from numbersense.language import Message, msg
from numbersense.reports.attainment import attainment
from numbersense.reports.child import ChildReport
from numbersense.tutor.learner.heights import parse
from numbersense.tutor.learner.overall import usual_size

ENOUGH_FOR_AN_IDEA = 6
ROUND_NUMBERS = (3, 5, 10, 15, 20, 50, 100, 1000)  # a finer figure would claim too much
MOSTLY_MISSED, HARDLY_MISSED = 0.4, 0.85  # shares of the answers that were right


class Rough(StrEnum):
    HARD = "hard"  # what was asked is too hard, so nothing says which numbers would suit
    ABOUT = "about"
    AT_LEAST = "at-least"  # nothing has been too hard yet


class FirstEstimate(NamedTuple):
    """These sort from the weakest to the strongest."""

    numbers: int  # roughly the largest that the child can work with, or 0 if that is not known
    rough: Rough

    @property
    def in_words(self) -> Message:
        return msg(f"growth.rough-{self.rough}", numbers=self.numbers)


def first_estimate(report: ChildReport) -> FirstEstimate | None:
    """It is in the numbers of the skill that was asked most, and goes no further than the child has got right."""
    fit = attainment({name: own.attempts for name, own in report.skills.items()}, ENOUGH_FOR_AN_IDEA)
    if not fit:
        return None
    begun = [own for own in report.skills.values() if own.score.right]
    if not begun or report.score.share <= MOSTLY_MISSED:
        return FirstEstimate(0, Rough.HARD)
    main = max(begun, key=lambda own: own.score.asked)
    asked = [(main.skill.largest(parse(attempt.numbers)), attempt.right) for attempt in main.attempts]
    furthest = max(number for number, right in asked if right)
    likely = max(1, min(usual_size(main.skill.name, fit.sums), furthest))
    nearest = min(ROUND_NUMBERS, key=lambda number: abs(log(number / likely)))
    is_a_floor = likely == furthest and all(right for number, right in asked if number >= furthest)
    return FirstEstimate(nearest, Rough.AT_LEAST if is_a_floor and main.score.share >= HARDLY_MISSED else Rough.ABOUT)
