"""Big Hearts: lay the dice in places to make a number, which breaks a lower heart."""

from dataclasses import dataclass, replace
from itertools import permutations
from random import Random
from typing import Self

from numbersense.core.facts import Fact, Numbers, Step
from numbersense.games.base import numbers_in, without
from numbersense.games.thinking.hearts import OfHearts, breaking, picked_hearts
from numbersense.games.thinking.solitaire import SMALL_DIE, Picks, Play, Standing, Telling


def number_of(digits: Numbers) -> int:
    return int("".join(map(str, digits)))


@dataclass(frozen=True, kw_only=True)
class BigHearts(OfHearts):
    """The pick "lay 1" puts the second die in the highest free place. The last die goes in the ones by itself."""

    name, skill, care = "big-hearts", "place-value", 0.8

    start: Standing = (43, 26, 58, 34, 52)

    @classmethod
    def levels(cls) -> dict[int, Self]:
        return {
            0: cls(start=(22, 31, 14, 26, 18), faces=SMALL_DIE),
            48: cls(),
            85: cls(start=(76, 59, 88, 67, 85), faces=(4, 5, 6, 7, 8, 9)),
            190: cls(start=(236, 148, 291, 163, 312), faces=SMALL_DIE, dice=3),
            450: cls(start=(436, 348, 591, 463, 527), dice=3),
        }

    def shuffled(self, rng: Random) -> Self:
        """Each heart keeps its first digit, so every deal is about as long."""
        place, highest = 10 ** (self.dice - 1), number_of((self.faces[-1],) * self.dice)
        while True:
            hearts = [heart // place * place + rng.randrange(place) for heart in self.start]
            if len(set(hearts)) == len(hearts) and max(hearts) < highest - 1:
                return replace(self, start=tuple(rng.sample(hearts, len(hearts))))

    def laid(self, play: Play) -> list[int]:
        """Which dice are in places, the highest place first."""
        chosen = [numbers_in(pick)[0] for pick in play.picks[: self.dice - 1]]
        others = [die for die in range(self.dice) if die not in chosen]
        return chosen + others if len(others) == 1 else chosen

    def digits(self, play: Play) -> Numbers:
        return tuple(play.roll[die] for die in self.laid(play))

    def why_stuck(self, roll: Numbers) -> dict[str, int]:
        return {"total": number_of(tuple(sorted(roll, reverse=True)))}

    def offered(self, play: Play) -> Picks:
        return tuple(f"lay {die}" for die in range(self.dice) if die not in self.laid(play)) or breaking(play.standing)

    def moves(self, standing: Standing, roll: Numbers) -> dict[Picks, Standing]:
        numbers = {order: number_of(tuple(roll[die] for die in order)) for order in permutations(range(self.dice))}
        return {
            (*(f"lay {die}" for die in order[:-1]), f"break {heart}"): without(standing, heart)
            for order, number in numbers.items()
            for heart in standing
            if number > heart
        }

    def steps(self, play: Play) -> tuple[Step, ...]:
        if len(digits := self.digits(play)) < self.dice:
            return ()
        if hearts := picked_hearts(play):
            return ((Fact("compare", (number_of(digits), *hearts), things=("total", "heart")),),)
        return ((Fact("place-value", (0, *digits)[-3:]),),)

    def telling(self, play: Play, works: bool) -> Telling:
        if len(digits := self.digits(play)) < self.dice:
            return Telling("", "" if works else "big-hearts-few-hundreds", {})
        numbers = {"total": (total := number_of(digits))}
        if not (hearts := picked_hearts(play)):
            return Telling("made", "" if works else "big-hearts-none", numbers)
        working = "above" if works else "level" if total == hearts[0] else "below"
        return Telling(working, "broken" if works else "holds", numbers | {"heart": hearts[0]})
