"""The routines' six levels, and the one that suits a class."""

from bisect import bisect
from collections.abc import Iterable
from statistics import median_low

from numbersense.core.years import Year
from numbersense.tutor.learner.profile import KNOWN, Learner

TOPS = {1: 6, 2: 10, 3: 20, 4: 50, 5: 100, 6: 500}  # the largest sum at each level
READY_AT = (7, 12, 24, 50, 110)  # a child who adds to one of these is ready for the next level
USUAL_IN_YEAR = (8, 16, 40)  # what a child with no answers is taken to add to, in each school year


def level_for(learners: Iterable[Learner], year: Year | None) -> int:
    """The middle child's level. Until a child is known, their year counts for the rest."""
    usual = USUAL_IN_YEAR[year.stage if year else 0]

    def adds_to(learner: Learner) -> float:
        share = min(1, learner.overall.trust / KNOWN)
        return float(learner.overall.sums**share * usual ** (1 - share))

    return 1 + bisect(READY_AT, median_low([*map(adds_to, learners)] or [usual]))
