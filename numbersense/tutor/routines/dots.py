"""Dots: a pattern is flashed, and the class says which parts they saw."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from numbersense.language import Message, msg
from numbersense.pieces.mat import Moves
from numbersense.pieces.trays import ImpossibleMove
from numbersense.tutor.routines.base import RINGS, Problem, Way
from numbersense.tutor.routines.figures import RING_COLOURS, Spots, Terms

COUNTS = {1: (4, 5), 2: (6, 8), 3: (8, 12), 4: (12, 16), 5: (15, 20), 6: (18, 25)}  # the fewest and most, by level
ROWS_APART = 1.1
# Each face in the two parts that it is often seen as. A dot is so many half-rows across and down from the middle.
FACES: dict[int, tuple[list[tuple[float, float]], ...]] = {
    1: ([(0, 0)],),
    2: ([(0, -1)], [(0, 1)]),
    3: ([(-1, 1), (1, 1)], [(0, -1)]),
    4: ([(-1, -1), (-1, 1)], [(1, -1), (1, 1)]),
    5: ([(-1.5, -1.5), (-1.5, 1.5), (1.5, -1.5), (1.5, 1.5)], [(0, 0)]),
    6: ([(-1, -2), (-1, 0), (-1, 2)], [(1, -2), (1, 0), (1, 2)]),
}
MOST_PARTS, MOST_RINGS, FEW = 5, 8, 10
FLASHES = (1, 2)  # the steps at which the dots show for a moment


class Dot(NamedTuple):
    x: float
    y: float
    group: int  # its die, or the block that it lies in
    part: int  # of that group
    row: int


@dataclass(frozen=True)
class Dots(Problem):
    most_ways = 4

    dots: tuple[Dot, ...]

    @property
    def steps(self) -> Sequence[Message]:
        return [msg(f"routine.dots-{step}") for step in ("ready", "how-many", "again", "how")]

    @property
    def usual_ways(self) -> int:
        return 3

    @property
    def found(self) -> str:
        return " = ".join([str(len(self.dots)), *(" + ".join(map(str, way.left)) for way in self.ways[:2])])

    @property
    def spots(self) -> Spots:
        return Spots(tuple((dot.x, dot.y) for dot in self.dots))

    @cached_property
    def ways(self) -> Sequence[Way]:
        middle, is_few = fmean(dot.x for dot in self.dots), len(self.dots) <= FEW
        has_halves = sum(dot.x < middle - 0.1 for dot in self.dots) == len(self.dots) / 2
        seen_by: list[Callable[[Dot], Hashable]] = [
            lambda dot: dot.group,
            lambda dot: dot.row,
            lambda dot: (dot.group, dot.part),
            lambda dot: has_halves and dot.x < middle,
            lambda dot: dot.x,
            lambda dot: (dot.group, dot.group == 0 and dot.part) if is_few else dot.part,
            lambda dot: is_few and (dot.group, dot.y),
        ]
        ways: dict[Terms, Way] = {}
        for key in seen_by:
            parts = defaultdict(list)
            for index, dot in enumerate(self.dots):
                parts[key(dot)].append(index)
            sizes = tuple(sorted(map(len, parts.values())))
            if 1 < len(sizes) <= MOST_PARTS and sizes.count(1) <= 1 + (len(self.dots) <= COUNTS[1][1]):
                ways.setdefault(sizes, self.by_hand(RINGS, sorted(parts.values(), key=self._reading_order)))
        return list(ways.values())[: self.most_ways]

    def _reading_order(self, part: Sequence[int]) -> float:
        return fmean(self.dots[index].x + 2 * self.dots[index].y for index in part)

    def by_hand(self, pieces: str, moves: Moves) -> Way:
        """Each move is a ring. A dot belongs to the last ring round it, and those in none are the last part."""
        ring_of = {index: ring for ring, move in enumerate(moves) for index in move}
        if not ring_of.keys() <= set(range(len(self.dots))) or len(moves) > MOST_RINGS:
            raise ImpossibleMove
        rings = [tuple(sorted(i for i in ring_of if ring_of[i] == ring)) for ring in sorted(set(ring_of.values()))]
        colours = tuple(islice(cycle(RING_COLOURS), len(rings)))
        parts = filter(None, (*map(len, rings), len(self.dots) - len(ring_of)))
        figure = self.spots._replace(rings=tuple(rings), colours=colours)
        return Way(tuple(parts), (len(self.dots),), (figure,), colours)


def _dice(level: int, rng: Random) -> list[Dot]:
    """Two faces, or from the fourth level several that are alike, except perhaps the last."""
    faces = [rng.randint(3, 6)] * (1 if level < 4 else rng.randint(2, 3))
    faces.append(rng.choice((faces[0], rng.randint(1, 6))))
    across, dots = 2 if len(faces) == 4 else 3, list[Dot]()
    wide, tall = (4.2, 4.2) if 5 in faces else (3, 3.9 if 6 in faces else 3)
    for group, face in enumerate(faces):
        down, along = divmod(group, across)
        for part, pips in enumerate(FACES[face]):
            for x, y in pips:
                # Rows run across the faces only where those are alike.
                row = down if len(faces) == 4 else int(y) if len(set(faces)) == 1 else group
                dots.append(Dot(wide * along + ROWS_APART * x / 2, tall * down + ROWS_APART * y / 2, group, part, row))
    return dots


def _rows(level: int, rng: Random) -> list[Dot]:
    """Rows that start together: a full block, and what sticks out of it."""
    wide, down = rng.randint(2, 5 + (level > 4)), rng.randint(2, 2 + level // 2)
    lengths = rng.choice(([wide] * down, [*[wide] * (down - 1), rng.randint(1, wide)], range(1, down + 2)))
    block = min(lengths)
    return [
        Dot(ROWS_APART * x, ROWS_APART * y, x >= block, x < block and 2 * y >= len(lengths), y)
        for y, length in enumerate(lengths)
        for x in range(length)
    ]


def _centred(level: int, rng: Random) -> list[Dot]:
    """Rows that are long and short in turn, like a honeycomb."""
    wide, step = rng.randint(2, 5), rng.choice((1, -1))
    lengths = [wide + step * (y % 2) for y in range(rng.randint(2, 3 + level // 3))]
    return [
        Dot(1.3 * (x - (length - 1) / 2), ROWS_APART * y, 0, y % 2, y)
        for y, length in enumerate(lengths)
        for x in range(length)
    ]


def problems(level: int, rng: Random) -> tuple[Problem, ...]:
    """Dice, and then rows with another number of dots."""
    (fewest, most), chosen = COUNTS[level], list[Dots]()
    for kinds in ((_dice,), (_rows, _rows, _centred)):
        while True:
            mirror = rng.choice((1, -1))
            dots = [dot._replace(x=mirror * dot.x) for dot in rng.choice(kinds)(level, rng)]
            pattern = Dots(tuple(dots))
            is_new = all(len(dots) != len(other.dots) for other in chosen)
            if fewest <= len(dots) <= most and is_new and len(pattern.ways) > 1:
                chosen.append(pattern)
                break
    return tuple(chosen)
