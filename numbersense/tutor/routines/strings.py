"""A string: four sums, of which the first ones help with the last."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from numbersense.language import Message, msg
from numbersense.pieces import blocks
from numbersense.pieces.counters import FRAME, bowl, rows
from numbersense.pieces.mat import AnyMat
from numbersense.pieces.tray_mat import mat
from numbersense.tutor.routines.base import Problem, Way
from numbersense.tutor.routines.figures import (
    IN_FRAMES,
    TERM_COLOURS,
    Figure,
    Jumps,
    Pieces,
    Terms,
    fits_in_frames,
    in_blocks,
    in_frames,
    to_jump_on,
)
from numbersense.tutor.routines.levels import TOPS
from numbersense.tutor.strategies.frames import ten_and_more, two_frames
from numbersense.tutor.strategies.jumps import by_place, written
from numbersense.tutor.strategies.tens_and_ones import IN_BLOCKS

Pair = tuple[int, int]  # the second number is negative in a subtraction
LENGTH, MOST_HOPS = 4, 3


@dataclass(frozen=True)
class Sum(Problem):
    a: int
    b: int
    earlier: tuple[Pair, ...] = ()

    @property
    def steps(self) -> Sequence[Message]:
        return msg("routine.string-lean" if self.earlier else "routine.string-think"), msg("routine.string-how")

    @property
    def usual_ways(self) -> int:
        return 1 if len(self.earlier) < LENGTH // 2 else 2

    @property
    def found(self) -> str:
        return f"{written(self.a, self.b)} = {self.a + self.b}"

    @property
    def picture(self) -> Figure | None:
        """Small numbers come with counters, for children who need something to count."""
        return in_frames((self.a, self.b)) if max(self.a, self.a + self.b) <= FRAME else None

    @cached_property
    def ways(self) -> Sequence[Way]:
        ways: dict[Terms, Way] = {}
        for terms, figure in self._strategies():
            if 0 not in terms and (figure or terms not in ways):
                drawn = figure or (in_frames(terms) if fits_in_frames(terms) else Jumps((terms,)))
                ways[terms] = Way(terms, (sum(terms),), (drawn,), TERM_COLOURS)
        return list(ways.values())[: self.most_ways]

    def _strategies(self) -> Iterator[tuple[Terms, Figure | None]]:
        """Each as its terms, with a figure if not the usual one."""
        a, b = self.a, self.b
        if (-b, a + b) in self.earlier:
            yield (-b, a + b), None
        for first, second in reversed(self.earlier):
            change, most = a + b - first - second, FRAME if max(a, a + b) > IN_FRAMES else 1
            if (first == a or second == b) and second * b > 0 and abs(change) <= most:
                yield (first, second, change), None
                break
        yield from self._adding(max(a, b), min(a, b)) if b > 0 else self._taking_away(a, -b)
        if b > a:
            yield (b, a), None
        yield (a, b), Jumps(((a, b),)) if self.picture else None
        if b > 0:
            yield (b, a), None

    def _adding(self, larger: int, smaller: int) -> Iterator[tuple[Terms, Figure | None]]:
        if larger <= FRAME and larger - smaller in (1, 2) and smaller > 1:
            double = rows([("a", "a" * smaller)], [("b", "b" * smaller), ("c", "c" * (larger - smaller))])
            yield (smaller, smaller, larger - smaller), Pieces(mat(double.in_one_row(gap=6)))
        yield from _in_jumps(larger, smaller)
        ones = larger % 10 + smaller % 10
        if larger > FRAME and ones:
            tens = larger + smaller - ones
            yield (tens, ones), in_blocks([blocks.digits(tens), (0, 0, ones)])
        if larger < 5 < larger + smaller or 5 < larger < FRAME:
            yield ((larger, 5 - larger, larger + smaller - 5) if larger < 5 else (5, larger - 5, smaller)), None

    def _taking_away(self, whole: int, part: int) -> Iterator[tuple[Terms, Figure | None]]:
        yield from _in_jumps(whole, -part)
        if whole <= IN_FRAMES or whole - part < FRAME:
            yield (part, whole - part), None  # by thinking of adding

    @cached_property
    def mats(self) -> dict[str, AnyMat]:
        a, b = self.a, self.b
        mats: dict[str, AnyMat] = {}
        if b > 0 and max(a, b) <= FRAME:
            mats["frames"] = two_frames(a, b).showing()
        elif b < 0 and a <= IN_FRAMES:
            taken = f"more-{a - FRAME} ten-{FRAME}" if a > FRAME else f"ten-{a}"
            board = mat(ten_and_more("a" * a), bowl("gone", "a", 0, a))
            mats["frames"] = board.showing(f"{a} {taken}", "ten+more")
        elif b > 0 and a + b <= IN_BLOCKS:
            room = 0, (a + b) // 10, max(1, a % 10 + b % 10)
            left = blocks.heap("left", blocks.digits(a), room, "a", "grips")
            both = left.beside(blocks.heap("right", blocks.digits(b), room, "b", "grips"))
            mats["blocks"] = mat(both, trades=True).showing(f"{a} {b}", "left right", "left+right")
        return mats | {"line": to_jump_on(max(a, b), [min(a, b)])}


def _in_jumps(start: int, change: int) -> Iterator[tuple[Terms, Figure | None]]:
    way, size = (1 if change > 0 else -1), abs(change)
    tens, ones = size - size % 10, size % 10
    if size > FRAME and ones >= 8:
        yield (start, way * (tens + 10), way * (ones - 10)), None
    if len(jumps := by_place(start, change)) > 1:
        yield (start, *jumps), None
    if size > FRAME:
        yield (start, way * ones, way * tens), None
    unit = 10 ** (len(str(size)) - 1)
    if size % unit == 0 and 1 < size // unit <= MOST_HOPS:
        hops = (start, *[way * unit] * (size // unit))
        yield hops, Jumps((hops,))


def _one_more(top: int, rng: Random) -> list[Pair]:
    a, b = rng.randint(1, top), rng.randint(1, 3)
    return [(a, b), (a, b + 1), (a + 1, b + 1), (a + 1, b + 2)]


def _one_fewer(top: int, rng: Random) -> list[Pair]:
    a, b = rng.randint(3, top), rng.randint(1, 4)
    return [(a, -b), (a, -b - 1), (a, -b - 2), (a - 1, -b - 2)]


def _family(top: int, rng: Random) -> list[Pair]:
    a, b = rng.randint(1, 9), rng.randint(2, 9)
    return [(a, b), (b, a), (a + b, -b), (a + b, -a)]


def _doubles(top: int, rng: Random) -> list[Pair]:
    a = rng.randint(1, 8)
    return [(a, a), (a, a + 1), (a + 1, a + 1), (a + 1, a + 2)]


def _through_ten(top: int, rng: Random) -> list[Pair]:
    ten, need, rest = 10 * rng.randint(1, top // 10), rng.randint(1, 4), rng.randint(2, 4)
    return [(ten - need, need), (ten, rest), (ten - need, need + rest), (ten - need, need + rest + 1)]


def _back_through_ten(top: int, rng: Random) -> list[Pair]:
    ten, over, rest = 10 * rng.randint(1, top // 10), rng.randint(2, 5), rng.randint(1, 3)
    return [(ten + over, -over), (ten, -rest), (ten + over, -over - rest), (ten + over, -over - rest - 1)]


def _nines(top: int, rng: Random) -> list[Pair]:
    b, c = rng.sample(range(3, 9), 2)
    return [(10, b), (9, b), (10, c), (9, c)]


def _tens_first(top: int, rng: Random) -> list[Pair]:
    a, tens, ones, way = rng.randint(12, top), 10 * rng.randint(2, 4), rng.randint(1, 4), rng.choice((1, -1))
    return [(a, way * change) for change in (10, tens, tens + ones, tens + ones + rng.randint(1, 3))]


def _nearly_round(top: int, rng: Random) -> list[Pair]:
    a, way = rng.randint(12, top), rng.choice((1, -1))
    first = 100 if top > 100 else 10 * rng.randint(1, 3)
    second = 2 * first if top > 100 else first + 10
    return [(a, way * change) for change in (first, first - 1, second, second - rng.randint(1, 2))]


_SMALL = (_one_more, _one_fewer, _family, _doubles)
KINDS: dict[int, Sequence[Callable[[int, Random], list[Pair]]]] = {
    1: _SMALL,
    2: _SMALL,
    3: (_through_ten, _back_through_ten, _doubles, _nines, _family),
    4: (_through_ten, _back_through_ten, _tens_first, _nearly_round),
    5: (_tens_first, _nearly_round, _through_ten, _back_through_ten),
    6: (_tens_first, _nearly_round),
}


def problems(level: int, rng: Random) -> tuple[Problem, ...]:
    top, below = TOPS[level], TOPS.get(level - 1, 0)
    kind = rng.choice(KINDS[level])
    while True:
        pairs = kind(top, rng)
        sizes = [number for a, b in pairs for number in (a, a + b)]
        if len(set(pairs)) == LENGTH and min(sizes) > 0 and below < max(sizes) <= top:
            sums = tuple(Sum(a, b, tuple(pairs[:place])) for place, (a, b) in enumerate(pairs))
            if all(len(each.ways) >= each.usual_ways for each in sums):
                return sums
