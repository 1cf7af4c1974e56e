"""Count: the class counts together, and the numbers are written in rows so that patterns show."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from numbersense.language import Message, msg
from numbersense.pieces.mat import Moves
from numbersense.pieces.trays import ImpossibleMove
from numbersense.tutor.routines.base import RINGS, Problem, Way
from numbersense.tutor.routines.figures import Spots

ONE_AT_A_TIME, ROW = 10, 5
# For each level, the steps that it counts in, each with the numbers that the lowest of the count may be.
COUNTS: dict[int, dict[int, range]] = {
    1: {1: range(1, 7), -1: range(2)},
    2: {1: range(1, 12), -1: range(2), 10: range(10, 11)},
    3: {1: range(21, 92), -1: range(1, 32), 2: range(2, 22, 2), 5: range(5, 30, 5), 10: range(10, 40, 10)},
    4: {
        1: range(75, 96),
        -1: range(41, 92),
        2: range(1, 60),
        -2: range(2, 40, 2),
        5: range(5, 60, 5),
        10: range(1, 10),
    },
    5: {
        1: range(175, 196),
        2: range(71, 98),
        -2: range(21, 80),
        5: range(41, 90),
        -5: range(5, 60, 5),
        -10: range(1, 40),
    },
    6: {
        -1: range(281, 299),
        -2: range(171, 196),
        5: range(331, 390),
        -5: range(121, 190),
        10: range(311, 790),
        -10: range(211, 690),
    },
}


@dataclass(frozen=True)
class Count(Problem):
    most_ways = 4

    numbers: tuple[int, ...]
    across: int

    @property
    def step(self) -> int:
        return self.numbers[1] - self.numbers[0]

    @property
    def _to_predict(self) -> int:
        """A place in the last row, too far on to be the next number."""
        return len(self.numbers) - 2

    @cached_property
    def _written(self) -> list[int]:
        """How many numbers have been written at each step. The last row waits for the prediction."""
        most = len(self.numbers) - self.across + (len(self.numbers) == 2 * self.across)
        counted = [count for count in range(1, most + 1) if count <= ONE_AT_A_TIME or count % ROW == 0]
        return [*counted, counted[-1], len(self.numbers)]

    @property
    def steps(self) -> Sequence[Message]:
        way = "on" if self.step > 0 else "back"
        count = msg(f"routine.count-{way}", step=abs(self.step), start=self.numbers[0])
        return [*[count] * (len(self._written) - 2), msg("routine.count-predict"), msg("routine.count-patterns")]

    @property
    def found(self) -> str:
        return ", ".join(map(str, self.numbers[:4])) + f" … {self.numbers[-1]}"

    def spots(self, step: int = -1) -> Spots:
        labels = [str(number) if place < self._written[step] else "" for place, number in enumerate(self.numbers)]
        if step == len(self._written) - 2:
            labels[self._to_predict] = "?"
        apart = 1.1 if self.across > ROW else 1.1 + 0.2 * (len(self.numbers) // ROW)
        places = ((apart * (place % self.across), place // self.across) for place in range(len(labels)))
        return Spots(tuple(places), labels=tuple(labels))

    @cached_property
    def ways(self) -> Sequence[Way]:
        """A column, a row, and then a diagonal if the rows are tens, or else the last column."""
        places, across = range(len(self.numbers)), self.across
        third = places[4 :: across + 1] if across > ROW else places[across - 1 :: across]
        return [self.by_hand(RINGS, [line]) for line in (places[1::across], places[:across], third)]

    def offer(self, number: int) -> str:
        way = self.ways[number]
        return f"{way.left[0]}, {way.right[0]}…"

    def by_hand(self, pieces: str, moves: Moves) -> Way:
        """One ring. Its sentence is the step between the first two numbers in it."""
        ring = tuple(sorted({place for move in moves for place in move}))
        if len(moves) != 1 or len(ring) < 2 or ring[0] < 0 or ring[-1] >= len(self.numbers):
            raise ImpossibleMove
        first, second = (self.numbers[place] for place in ring[:2])
        return Way((first, second - first), (second,), (self.spots()._replace(rings=(ring,)),))


def problems(level: int, rng: Random) -> tuple[Problem, ...]:
    step = rng.choice(list(COUNTS[level]))
    across = 10 if abs(step) == 1 and level > 2 else ROW
    length = 30 if across > ROW else 10 if level == 1 or (level, step) in ((2, 10), (3, 10)) else 20
    lowest = rng.choice(COUNTS[level][step])
    numbers = tuple(range(lowest, lowest + length * abs(step), abs(step)))
    return (Count(numbers if step > 0 else numbers[::-1], across),)
