"""Shields: add two of three dice. The total breaks a heart that is no higher, if both are even or both are odd."""

from dataclasses import dataclass, replace
from itertools import combinations, product
from random import Random
from typing import Self

from numbersense.core.facts import Fact, Numbers, Step
from numbersense.games.base import without
from numbersense.games.thinking.hearts import OfHearts, breaking, picked_hearts
from numbersense.games.thinking.solitaire import SMALL_DIE, Picks, Play, Standing, Telling, adding

PAIRS = {f"add {a} {b}": (a, b) for a, b in combinations(range(3), 2)}
DEALT_BELOW = 0.85  # this share of the totals can be dealt as hearts, since the highest take too long to roll


def breaks(total: int, heart: int) -> bool:
    return total >= heart and total % 2 == heart % 2


@dataclass(frozen=True, kw_only=True)
class Shields(OfHearts):
    name, skill, care = "shields", "add", 0.84

    start: Standing = (9, 6, 5, 4, 8)
    dice: int = 3

    @classmethod
    def levels(cls) -> dict[int, Self]:
        return {
            0: cls(start=(4, 3, 5), faces=SMALL_DIE),
            7: cls(start=(7, 4, 8, 5)),
            10: cls(),
            15: cls(start=(15, 12, 11, 10, 14), faces=(4, 5, 6, 7, 8, 9)),
            24: cls(start=(21, 16, 23, 18, 20), faces=(6, 7, 9, 11, 12, 14)),
            40: cls(start=(35, 32, 39, 28, 38), faces=(12, 14, 15, 21, 23, 24)),
            75: cls(start=(71, 62, 57, 76, 68), faces=(23, 28, 34, 37, 45, 48)),
        }

    def shuffled(self, rng: Random) -> Self:
        totals = sorted(map(sum, product(self.faces, repeat=2)))
        dealt = sorted(set(totals[: round(DEALT_BELOW * len(totals))]))
        while True:
            hearts = rng.sample(dealt, len(self.start))
            if abs(2 * sum(heart % 2 for heart in hearts) - len(hearts)) <= 1:  # about as many of each kind
                return replace(self, start=tuple(hearts))

    def offered(self, play: Play) -> Picks:
        return breaking(play.standing) if play.picks else tuple(PAIRS)

    def moves(self, standing: Standing, roll: Numbers) -> dict[Picks, Standing]:
        return {
            (pair, f"break {heart}"): without(standing, heart)
            for pair, (a, b) in PAIRS.items()
            for heart in standing
            if breaks(roll[a] + roll[b], heart)
        }

    def steps(self, play: Play) -> tuple[Step, ...]:
        total = sum(play.dice())
        if not (hearts := picked_hearts(play)):
            return (adding(play.dice()),), (Fact("parity", (total,), things=("total",)),)
        if (total - hearts[0]) % 2:
            return ((Fact("parity", hearts, things=("heart",)),),)
        compare = Fact("compare", (total, *hearts), things=("total", "heart"), optional=total > hearts[0])
        return () if total == hearts[0] else ((compare,),)

    def telling(self, play: Play, works: bool) -> Telling:
        (a, b), hearts = play.dice(), picked_hearts(play)
        numbers = {"a": a, "b": b, "total": a + b, "odd": (a + b) % 2}
        if not hearts:
            return Telling("added", "" if works else "shields-none", numbers)
        numbers["heart"] = hearts[0]
        if (a + b - hearts[0]) % 2:
            return Telling("", "shields-other-kind", numbers)
        if a + b == hearts[0]:
            return Telling("level", "broken", numbers)
        return Telling("alike", "broken", numbers) if works else Telling("below", "holds", numbers)
