"""Race: choose one of two dice, and hop that far. A spring throws you on, and a puddle back."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from numbersense.core.faces import ORDINARY
from numbersense.core.facts import Fact, Numbers, Step
from numbersense.games.thinking.solitaire import SMALL_DIE, Picks, Play, Solitaire, Standing, Telling

EITHER = ("take 0", "take 1")


@dataclass(frozen=True, kw_only=True)
class Race(Solitaire):
    """Any move works, so there is no second go. A spring or a puddle never leads to another."""

    name, skill, care = "race", "add", 0.66

    start: Standing = (0,)
    faces: Numbers = SMALL_DIE
    end: int = 20
    by: int = 2  # how far a spring or a puddle throws
    springs: Numbers = (3, 8, 14)
    puddles: Numbers = (6, 11, 17)

    @classmethod
    def levels(cls) -> dict[int, Self]:
        return {
            0: cls(),
            22: cls(faces=ORDINARY, end=30, springs=(2, 7, 13, 18, 23), puddles=(5, 10, 16, 21, 26, 27)),
            36: cls(
                faces=ORDINARY,
                end=50,
                by=10,
                springs=(3, 6, 11, 19, 26, 31, 34, 38),
                puddles=(15, 17, 22, 28, 33, 40, 45, 47),
            ),
            70: cls(
                faces=(4, 5, 6, 7, 8, 9),
                end=100,
                by=10,
                springs=(5, 8, 13, 17, 22, 28, 31, 34, 43, 46, 49, 57, 60, 63, 71, 75, 77, 86, 88),
                puddles=(12, 19, 24, 26, 39, 45, 52, 58, 64, 76, 82, 93, 97),
            ),
        }

    def shuffled(self, rng: Random) -> Self:
        """The springs and puddles all slide along together, which keeps the spaces between them."""
        shift = rng.randrange(-1, 2)
        springs, puddles = (tuple(stone + shift for stone in stones) for stones in (self.springs, self.puddles))
        return replace(self, springs=springs, puddles=puddles)

    def left(self, standing: Standing) -> int:
        return self.end - standing[0]

    def landing(self, play: Play) -> int:
        return min(play.standing[0] + play.dice()[0], self.end)

    def thrown_to(self, stone: int) -> int:
        return stone + self.by * ((stone in self.springs) - (stone in self.puddles))

    def offered(self, play: Play) -> Picks:
        return EITHER

    def moves(self, standing: Standing, roll: Numbers) -> dict[Picks, Standing]:
        stones = (min(standing[0] + die, self.end) for die in roll)
        return {(pick,): (self.thrown_to(stone),) for pick, stone in zip(EITHER, stones, strict=True)}

    def steps(self, play: Play) -> tuple[Step, ...]:
        (place,), (die,), stone = play.standing, play.dice(), self.landing(play)
        count, count_on = Fact("count", (die,), things=("die",)), Fact("add", (place, die), "hop", ("total", "die"))
        hop = (count_on, count) if 0 < place <= self.end - die else (count,)
        if stone in self.springs:
            return hop, (Fact("add", (stone, self.by), "spring"),)
        return (hop, (Fact("subtract", (stone, self.by), "puddle"),)) if stone in self.puddles else (hop,)

    def telling(self, play: Play, works: bool) -> Telling:
        stone = self.landing(play)
        numbers = {"die": play.dice()[0], "stone": stone, "by": self.by, "place": self.thrown_to(stone)}
        outcome = "spring" if stone in self.springs else "puddle" if stone in self.puddles else ""
        return Telling("", "finish", numbers) if stone == self.end else Telling("hopped", outcome, numbers)
