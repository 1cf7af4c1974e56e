"""Quick: Heart Battle where the roll comes first, and then the choice of heart."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import Self

from numbersense.core.faces import Faces
from numbersense.core.facts import Moment
from numbersense.games.base import Event, numbers_in, without
from numbersense.games.hearts import Hearts
from numbersense.games.roll_facts import READING_THE_DIE


@dataclass(frozen=True, kw_only=True)
class Quick(Hearts):
    """A turn is throw and then place, instead of Heart Battle's choose and attack."""

    chance_stages = Hearts.chance_stages | {"throw"}
    stopping_stages = Hearts.stopping_stages | {"throw"}

    def _turn_of(self, seat: int) -> Self:
        return replace(super()._turn_of(seat), stage="throw", aims=(None, None))

    def _after(self, action: str) -> Self:
        if self.stage == "throw":
            return replace(self, stage="place", held=numbers_in(action)[0])
        if self.stage == "place":
            return self._aimed(numbers_in(action)[0])._attacked(self._roll)
        return super()._after(action)

    @property
    def _roll(self) -> int:
        assert self.held is not None
        return self.held

    def _merit(self, action: str) -> float:
        if self.stage != "place":
            return 0
        heart = self.rows[self.other][numbers_in(action)[0]]
        return -float(_turns_after(self._roll, heart, tuple(sorted(self.standing(self.other))), self.faces))

    def robot_action(self, rng: Random) -> str:
        if self.stage != "place":
            return super().robot_action(rng)

        # The robot takes the highest heart that it is sure of, although a tie with a hard heart can be worth more.
        def appeal(place: int) -> tuple[bool, bool, int]:
            heart = self.rows[self.other][place]
            return heart < self._roll, heart == self._roll, heart

        return f"target {max(self.places(self.other), key=appeal)}"

    def moment(self, action: str) -> Moment:
        if self.stage == "place":
            moment = self._battle_moment(self._roll, numbers_in(action)[0], self._after(action))
            # The roll was said aloud when it was thrown, so the child is not asked to read the die.
            return replace(moment, extras=tuple(fact for fact in moment.extras if fact.kind not in READING_THE_DIE))
        return Moment() if self.stage == "throw" else super().moment(action)

    def event(self, action: str) -> Event:
        if self.stage == "throw":
            return Event("rolled", self.player, {"roll": numbers_in(action)[0]})
        if self.stage == "place":
            return self._attack_event(self._roll, numbers_in(action)[0])
        return super().event(action)


def _chance_of_a_hit(roll: int, heart: int) -> Fraction:
    """A tie is settled by calling even or odd, and half of a die's faces are even."""
    return Fraction(1, 2) if roll == heart else Fraction(roll > heart)


def _turns_after(roll: int, heart: int, hearts: tuple[int, ...], faces: Faces) -> Fraction:
    """The mean number of further turns that it takes to cross off `hearts`, if this roll is used on `heart`."""
    hit = _chance_of_a_hit(roll, heart)
    return hit * _turns_to_clear(without(hearts, heart), faces) + (1 - hit) * _turns_to_clear(hearts, faces)


@lru_cache(maxsize=4096)
def _turns_to_clear(hearts: tuple[int, ...], faces: Faces) -> Fraction:
    """The mean number of turns that the best play takes to cross off all these hearts."""
    if not hearts:
        return Fraction(0)
    left = {heart: _turns_to_clear(without(hearts, heart), faces) for heart in hearts}
    # The best heart for a roll depends on the answer, so improve a guess until it settles (policy iteration).
    turns, aims = None, [hearts[0]] * len(faces)
    while True:
        hits = [_chance_of_a_hit(roll, heart) for roll, heart in zip(faces, aims, strict=True)]
        after_hits = sum(hit * left[heart] for hit, heart in zip(hits, aims, strict=True))
        better = Fraction(len(faces) + after_hits, sum(hits))
        if better == turns:
            return better
        turns = better
        aims = [max(left, key=lambda heart: _chance_of_a_hit(roll, heart) * (better - left[heart])) for roll in faces]
