"""One player's side of a thinking game: their dice, what they have to get through, and the moves that a roll allows.

Neither player can disturb the other's side. So each side can have its own numbers, and can be solved exactly.
"""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass, fields
from functools import lru_cache
from itertools import product
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

from numbersense.core.faces import ORDINARY
from numbersense.core.facts import Fact, Numbers, Step
from numbersense.games.base import numbers_in

Standing = Numbers  # the hearts that are left, a place on the path, or a number of bricks
Picks = tuple[str, ...]  # the actions of one move, such as two dice and then a heart
SMALL_DIE = (1, 2, 3)
SETTLED = 1e-9  # turns


class Play(NamedTuple):
    """A move as far as it has gone."""

    standing: Standing
    roll: Numbers
    picks: Picks = ()

    def dice(self) -> Numbers:
        """The faces of the dice that the first pick names by their places, as "add 0 2" does."""
        return tuple(self.roll[place] for place in numbers_in(self.picks[0]))


class Telling(NamedTuple):
    """What the latest pick does, as keys in event.ftl and their numbers."""

    working: str  # left out if the child has just answered it
    outcome: str
    numbers: dict[str, int]


@dataclass(frozen=True, kw_only=True)
class Solitaire(ABC):
    """Its fields are saved with a game, so levels and dealing can change without spoiling one that is unfinished."""

    name: ClassVar[str]
    skill: ClassVar[str]  # the skill by which a child's level is picked
    care: ClassVar[float]  # the chance that the robot makes its best pick, while it is not ahead

    start: Standing
    faces: Numbers = ORDINARY
    dice: int = 2

    @classmethod
    @abstractmethod
    def levels(cls) -> dict[int, Self]:
        """Each level, under the size in `skill` from which it suits a child."""

    @classmethod
    def usual(cls) -> Self:
        """The game as it is played on paper."""
        return cls()  # type: ignore[call-arg]

    @classmethod
    def load(cls, saved: dict[str, Any]) -> Self:
        own: dict[str, Any] = {name: tuple(v) if isinstance(v, list) else v for name, v in saved.items()}
        return cls(**own)

    def dump(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def shuffled(self, rng: Random) -> Self:
        """Another deal at the same level."""
        return self

    @abstractmethod
    def left(self, standing: Standing) -> int:
        """How many hearts, stones or bricks are still to go. The first player with none has won."""

    def rolls_again(self, standing: Standing) -> bool:
        """Whether a move that ends here earns another roll in the same turn."""
        return False

    def why_stuck(self, roll: Numbers) -> dict[str, int]:
        """The numbers for the message about a roll that allows no move."""
        return {}

    @abstractmethod
    def offered(self, play: Play) -> Picks:
        """What may be picked next, whether or not it will work."""

    @abstractmethod
    def moves(self, standing: Standing, roll: Numbers) -> dict[Picks, Standing]:
        """Every whole move that works, and where it leads."""

    @abstractmethod
    def steps(self, play: Play) -> tuple[Step, ...]:
        """The arithmetic of the latest pick, in order."""

    @abstractmethod
    def telling(self, play: Play, works: bool) -> Telling: ...


def adding(dice: Numbers) -> Fact:
    return Fact("add", dice, things=("die",) * len(dice))


@lru_cache(64)
def turns_left(side: Solitaire) -> dict[Standing, float]:
    """For each standing that can be reached, the mean number of turns in which the best play finishes."""
    rolls = Counter(tuple(sorted(roll)) for roll in product(side.faces, repeat=side.dice))
    # For each standing, how many rolls offer each set of outcomes.
    offers: dict[Standing, Counter[frozenset[Standing]]] = {}
    waiting = [side.start]
    while waiting:
        if (standing := waiting.pop()) not in offers:
            offers[standing] = Counter()
            for roll, ways in rolls.items() if side.left(standing) else ():
                if outcomes := frozenset(side.moves(standing, roll).values()):
                    offers[standing][outcomes] += ways
            waiting += frozenset().union(*offers[standing])
    # A puddle leads backwards, so the values are improved until they settle (value iteration).
    turns, change = dict.fromkeys(offers, 0.0), 1.0
    unfinished = sorted(filter(side.left, offers), key=side.left)

    def after_moving_to(standing: Standing) -> float:
        return turns[standing] - side.rolls_again(standing)

    while change > SETTLED:
        change = 0
        for standing in unfinished:
            onward = sum(ways * min(map(after_moving_to, each)) for each, ways in offers[standing].items())
            better = (rolls.total() + onward) / offers[standing].total()
            change, turns[standing] = max(change, abs(better - turns[standing])), better
    return turns
