"""Telling from a few answers each whether some of a class share a slip. Alone, a child needs many more: see `slips`."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from numbersense.core.answers import Attempt
from numbersense.tutor.learner.slips import STILL_CURRENT, told, wrong_answers
from numbersense.tutor.skills.base import Skill, Slip

MAKES_IT = 0.8  # how often a child with a slip makes it
WOULD_SHARE, GUESSERS = 0.2, 0.2  # the shares of a class that have a slip, if any do, and that can only guess
CONVINCING, LIKELY = 100, 7  # odds, for the class and then for each child
SEVERAL, FEWEST_SIGNS = 3, 2


class Tally(NamedTuple):
    """Either one child's answers on which a slip could show, or the chances of each kind of answer."""

    slipped: float
    missed_otherwise: float
    right: float

    def likelihood(self, chances: "Tally") -> float:
        return float(prod(chance**count for chance, count in zip(chances, self, strict=True)))


GUESSING = Tally(0.25, 0.5, 0.25)  # as on cards, which flatter a slip most


class Evidence:
    """What a class's latest answers in a skill show of one slip."""

    def __init__(self, skill: Skill, slip: Slip, attempts: Sequence[Sequence[Attempt]]) -> None:
        self.tallies = [_tally(skill, slip, own) for own in attempts]
        self.missed_otherwise = (sum(own.missed_otherwise for own in self.tallies) + 1) / (
            sum(map(sum, self.tallies)) + 4
        )
        luck = min(self.missed_otherwise, GUESSING.missed_otherwise) / 2
        self._usual = Tally(luck, 2 * luck, 1 - 3 * luck)

    def _odds_of(self, own: Tally) -> float:
        """How much likelier a child's answers are with the slip than without."""

        def likelihood(makes_it: float) -> float:
            def of(chances: Tally) -> float:
                slipped, *others = (chance * (1 - makes_it) for chance in chances)
                return own.likelihood(Tally(slipped + makes_it, *others))

            return (1 - GUESSERS) * of(self._usual) + GUESSERS * of(GUESSING)

        return likelihood(MAKES_IT) / likelihood(0)

    @property
    def odds(self) -> float:
        """How much likelier the answers are if some of the class have the slip than if none has."""
        return prod(1 - WOULD_SHARE + WOULD_SHARE * self._odds_of(own) for own in self.tallies)

    @property
    def sharing(self) -> list[bool]:
        """Whether each child is one of several who very likely share it."""
        has_it = [own.slipped >= FEWEST_SIGNS and self._odds_of(own) >= LIKELY for own in self.tallies]
        return has_it if sum(has_it) >= SEVERAL and self.odds >= CONVINCING else [False] * len(has_it)


def _tally(skill: Skill, slip: Slip, attempts: Sequence[Attempt]) -> Tally:
    index = skill.slips.index(slip)
    gives = (
        (attempt, wrong_answers(skill.name, attempt.numbers)[index]) for attempt in told(attempts[-STILL_CURRENT:])
    )
    chances = [(attempt.right, attempt.given in wrong) for attempt, wrong in gives if wrong]
    right, slipped = sum(is_right for is_right, _ in chances), chances.count((False, True))
    return Tally(slipped, len(chances) - right - slipped, right)
