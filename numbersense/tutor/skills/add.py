"""How many altogether?"""

from math import ceil
from random import Random

from numbersense.core.facts import Numbers
from numbersense.pieces.counters import FRAME
from numbersense.tutor.pictures import Look
from numbersense.tutor.responses.buttons import NumberButtons
from numbersense.tutor.skills.base import Form, Skill, Slip, ladder, part_of
from numbersense.tutor.strategies.counting import count_each
from numbersense.tutor.strategies.doubles import double, near_double, spelt_out
from numbersense.tutor.strategies.frames import make_ten, two_frames
from numbersense.tutor.strategies.jumps import by_place, hops, in_units, jumps
from numbersense.tutor.strategies.matching import two_rows
from numbersense.tutor.strategies.reading import Strategy
from numbersense.tutor.strategies.steps import MOST_HOPS, Hint, can_count_by_ones, named
from numbersense.tutor.strategies.tens_and_ones import IN_BLOCKS, by_a_ten, tens_and_ones, two_heaps
from numbersense.tutor.tasks import Task, TaskKind, jump_by

FEW_ENOUGH_TO_COUNT = 7


def _mental_sum(size: int, rng: Random) -> tuple[int, int]:
    """A total in the hundreds, and a part that can be added in the head: 340 + 200, 265 + 30, 250 + 130, 324 + 53."""
    tens = size - size % 10
    kinds = [
        (rng.choice((size, tens)), range(100, tens - 10, 100)),
        (size, range(20, 100, 10)),
        (tens, range(30, tens // 2, 10)),
        (size, range(11, 60)),
    ]
    total, parts = rng.choice(kinds)
    return total, rng.choice(parts)


def _few_hops(parts: Numbers) -> list[int]:
    """Groups the numbers of a very long sum, so that the hint needs only a few jumps."""
    each = ceil(len(parts) / MOST_HOPS)
    return [sum(parts[i : i + each]) for i in range(0, len(parts), each)]


def _from_a_known_fact(a: int, b: int) -> Hint | None:
    """A hint from a double or from making ten, if one suits these two numbers to ten."""
    smaller, larger = sorted((a, b))
    if a == b < 10:
        return double(a)
    if smaller <= 2 or larger == 10:
        return None
    if larger - smaller == 1 and larger < 8:
        return near_double(a, b)
    return named(make_ten(a, b), "make-ten" if a + b > 10 else "ten-pair") if a + b >= 10 else None


def _by_tens(a: int, b: int) -> Hint:
    smaller, larger = sorted((a, b))
    regroups = a % 10 + b % 10 >= 10
    nines = [n for n in (smaller, larger) if n % 10 == 9 and 10 < n < 100]
    if nines and smaller > 10 and a % 10 + b % 10 > 10:
        return named(jumps(a + b - nines[0], [nines[0] + 1, -1]), "round", near=nines[0])
    if a + b <= IN_BLOCKS and (smaller >= 10 or not regroups):
        with_ones = sum(n % 10 > 0 for n in (a, b))
        return named(tens_and_ones(a, b), ("only-tens", "tens", "tens-ones")[with_ones] if smaller >= 10 else "ones")
    lengths = by_place(larger, smaller)
    if len(lengths) == 1:
        return named(jumps(larger, in_units(smaller)), "one-place")
    return named(jumps(larger, lengths), "next-ten" if smaller < 10 else "jumps")


def _is_for_frames(numbers: Numbers) -> bool:
    return len(numbers) == 2 and min(numbers) >= 1 and max(numbers) <= FRAME


def _is_for_blocks(numbers: Numbers) -> bool:
    return len(numbers) == 2 and min(numbers) > FRAME and sum(numbers) <= IN_BLOCKS


def _is_for_a_line(numbers: Numbers) -> bool:
    return len(numbers) == 2 and min(numbers) >= 1 and not _is_for_frames(numbers) and not _is_for_blocks(numbers)


class Add(Skill):
    name = "add"
    levels = ladder(
        2,
        dots=(4, 5, 6, 7, 8),
        both=(10, 12, 14),
        numerals=(16, 18, 20, 23, 26, 30, 40, 60, 99, 130, 200, 300, 500, 999),
    )
    treasure = "crown"
    examples = ((5, 3),)
    start = 7
    goal = 9
    needs = ("count",)
    sign = "+"
    least = 1
    response = NumberButtons(dots_before_a_miss=True)
    forms = (Form("near-double", lambda n: spelt_out(*n)), Form("ten-more", lambda n: by_a_ten(n[0], 1)))
    tasks = (
        TaskKind("frames", _is_for_frames, lambda n: Task(two_frames(*n))),
        TaskKind("heaps", _is_for_blocks, lambda n: Task(two_heaps(*n))),
        TaskKind("jumps", _is_for_a_line, lambda n: jump_by(max(n), min(n))),
    )
    slips = (
        Slip("one-short", lambda n: [sum(n) - 1] if any(map(can_count_by_ones, sorted(n)[:-1])) else [], luck=0.5),
        Slip("teen-swapped", lambda n: [sum(n) % 10 * 10 + 1] if 12 <= sum(n) <= 19 else []),
        Slip("ten-lost", lambda n: [sum(n) - 10] if sum(n) > 10 and sum(part % 10 for part in n) >= 10 else []),
        Slip("one-missed", lambda n: [sum(n) - part for part in n] if len(n) > 2 else [], luck=0.7),
    )

    def answer(self, numbers: Numbers) -> int:
        return sum(numbers)

    def size(self, numbers: Numbers) -> int:
        return sum(numbers)

    def invent(self, size: int, rng: Random) -> Numbers:
        if size <= 20:
            total, part = size, rng.randint(1 + size // 10, size // 2)
        elif size <= 130:
            total, part = size, part_of(size, range(max(2, size - 99), size // 2 + 1), rng)
        else:
            total, part = _mental_sum(size, rng)
        return rng.choice([(total - part, part), (part, total - part)]) if size <= 130 else (total - part, part)

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        if len(numbers) > 2:
            return named(jumps(numbers[0], _few_hops(numbers[1:]), is_one_change=False), "many")
        (a, b), (smaller, larger) = numbers, sorted(numbers)
        if not smaller:
            return named(jumps(larger, [0]), "zero")
        if look == Look.DOTS and a + b <= FEW_ENOUGH_TO_COUNT:
            return named(count_each(two_rows(a, b), sentence=(f"{a} {b}", f"{a}+{b}")), "count-all")
        counts_by_ones = look == Look.DOTS and smaller <= MOST_HOPS
        if not counts_by_ones and larger <= 10 and (known := _from_a_known_fact(a, b)):
            return known
        if counts_by_ones or smaller <= 3:
            return named(hops(larger, smaller), "count-on")
        return _by_tens(a, b)

    def hint_teaching(self, strategy: str, numbers: Numbers) -> Hint | None:
        if len(numbers) > 2 or not min(numbers):
            return None
        if strategy == Strategy.COUNT_ON and min(numbers) <= MOST_HOPS:
            return named(hops(max(numbers), min(numbers)), strategy)
        if strategy == Strategy.MAKE_TEN and max(numbers) < FRAME < sum(numbers):
            return named(make_ten(*numbers), strategy)
        if strategy == Strategy.TENS_FIRST and _is_for_blocks(numbers) and all(n % 10 for n in numbers):
            return named(tens_and_ones(*numbers), "tens-ones")
        return None

    def written(self, numbers: Numbers) -> str:
        return " + ".join(map(str, numbers))
