"""What number do these hundreds, tens and ones make?"""

from math import ceil
from random import Random

from numbersense.core.facts import Numbers
from numbersense.language import Text
from numbersense.tutor.pictures import (
    COLOURS,
    HEIGHT,
    ONES_APART,
    WIDTH,
    Hint,
    Look,
    Mark,
    Picture,
    digits,
    gone_at,
    mark,
    moved,
    stacked,
    text,
)
from numbersense.tutor.skills.base import Skill, Slip, ladder

KINDS, WORTHS = ("flat", "rod", "dot"), (100, 10, 1)
TINTS = (COLOURS[2], COLOURS[0], COLOURS[4])
PALE = ("#dff3dc", "#dcedfa", "#ffe9d2")  # the colours of blocks that have not been counted yet
MOST, MOST_TENS, MOST_ONES = 999, 19, 29
TRADES_FROM = 40
BESIDE_TOTAL = 252


def _value(numbers: Numbers) -> int:
    return 100 * numbers[0] + 10 * numbers[1] + numbers[2]


def _swapped(numbers: Numbers) -> list[int]:
    hundreds, tens, ones = numbers
    return [_value((hundreds, ones, tens))] if ones != tens and max(tens, ones) < 10 else []


def _laid_out(numbers: Numbers, width: float) -> list[list[Mark]]:
    """The blocks of each place, from left to right. None overlaps another, so that all can be counted."""
    hundreds, tens, ones = numbers

    def plan(rows: int) -> tuple[float, int, int, list[float]]:
        """Returns a square's side, the flats in a row, the rods in a row, and each place's width in squares."""
        flats, rods = ceil(hundreds / rows), tens if rows == 1 else min(tens, max(5, ceil(tens / rows)))
        widths = [11.0 * flats, rods and 1.7 * rods + 0.7 * ceil(rods / 5), ONES_APART * ceil(ones / 5)]
        return min(160 / (11 * rows - 1), width / sum(widths)), flats, rods, widths

    unit, flats, rods, widths = max(map(plan, (1, 2, 3)))
    left = 6 + (width - unit * sum(widths)) / 2
    lefts = [left + unit * sum(widths[:place]) for place in range(3)]

    def height(i: int, count: int, across: int) -> float:
        return HEIGHT / 2 + 11 * unit * (i // across - (ceil(count / across) - 1) / 2)

    spots = (
        [(11 * (i % flats) + 5, height(i, hundreds, flats)) for i in range(hundreds)],
        [(1.7 * (i % rods) + 0.7 * (i % rods // 5) + 0.8, height(i, tens, rods)) for i in range(tens)],
        [(x, HEIGHT / 2 + unit * y) for x, y in stacked(ones)],
    )
    return [
        [
            mark(
                KINDS[at],
                lefts[at] + unit * x,
                y,
                unit * (10, 10, 1)[at],
                of=0,
                worth=WORTHS[at],
                colour=TINTS[at],
            )
            for x, y in spots[at]
        ]
        for at in range(3)
    ]


class PlaceValue(Skill):
    name = "place-value"
    levels = ladder(11, dots=(13, 19, 30), both=(50, 70, 99, 200, 400), numerals=(999,))
    treasure = "headphones"
    examples = ((0, 2, 3),)
    start = 2
    goal = 6
    needs = ("count",)
    opens_at = 11
    usual = (7, 250)
    least = 1
    slips = (
        Slip("swapped", _swapped),
        Slip("counts-pieces", lambda n: [sum(n)] if n[0] or n[1] else []),
        Slip("ten-lost", lambda n: [_value(n) - 10] if n[2] > 9 else []),
        Slip("side-by-side", lambda n: [int(f"{n[1]}{n[2]}")] if n[2] > 9 and n[1] and not n[0] else []),
    )

    def answer(self, numbers: Numbers) -> int:
        return _value(numbers)

    def size(self, numbers: Numbers) -> int:
        return _value(numbers)

    def invent(self, size: int, rng: Random) -> Numbers:
        size = max(11, min(size, MOST))
        hundreds, tens, ones = digits(size)
        if size >= TRADES_FROM and tens and rng.random() < 0.25:
            return hundreds, tens - 1, ones + 10
        return hundreds, tens, ones

    def can_ask(self, numbers: Numbers) -> bool:
        return min(numbers) >= 0 and numbers[1] <= MOST_TENS and numbers[2] <= MOST_ONES and 0 < _value(numbers) <= MOST

    def can_explore(self, numbers: Numbers) -> bool:
        return self.can_ask(numbers) and numbers[1] <= 9 and numbers[2] <= 19

    def examples_before(self, asked: Numbers) -> list[Numbers]:
        examples = ((0, 1, 4), (0, 1, 2)) if _value(asked) < 20 else (*self.examples, (0, 3, 2))
        return [next(example for example in examples if _value(example) != _value(asked))]

    def wording(self, numbers: Numbers) -> str:
        return "hundreds" if numbers[0] else ""

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look) -> Picture:
        if look == Look.NUMERALS:
            return self._chart(numbers)
        return Picture([block for place in _laid_out(numbers, WIDTH - 12) for block in place])

    def _chart(self, numbers: Numbers) -> Picture:
        """One block of each kind, with its count. They are out of order, or their digits would spell the answer."""
        order = [of for of in ((2, 0, 1), (1, 2, 0), (2, 1, 0))[sum(numbers) % 3] if numbers[of]]
        if order == sorted(order):
            order.reverse()
        marks = []
        for i, of in enumerate(order):
            x = WIDTH / 2 + 116 * (i - (len(order) - 1) / 2)
            marks += [
                mark("tray", x, 85, 106, tall=160),
                mark(KINDS[of], x, 114, 9 if of == 2 else 90, colour=TINTS[of]),
                text(numbers[of], x, 40, 56, colour=TINTS[of], of=0, worth=numbers[of] * WORTHS[of]),
            ]
        return Picture(marks)

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        hundreds, tens, ones = numbers
        trades = ones // 10
        flats, rods, dots = _laid_out((hundreds, tens + trades, ones), BESIDE_TOTAL)
        rods, new_rods = rods[:tens], rods[tens:]
        loose, traded = dots[10 * trades :], dots[: 10 * trades]
        one_by_one = not hundreds and tens + bool(trades) <= 5
        touches = [flats, *([[rod] for rod in rods] if one_by_one else [rods]), new_rods, loose]
        pale = [{**m, "colour": PALE[KINDS.index(m["kind"])]} for m in (*flats, *rods, *loose)]
        steps: list[list[Mark]] = []
        counts, total = [], 0
        for touched in filter(None, touches):
            total += sum(m["worth"] for m in touched)
            shown = touched
            if touched is new_rods:
                unit = new_rods[0]["size"] / 10
                shown = [
                    moved(len(steps), d, rod["x"], rod["y"] + unit * (i - 4.5), kind="cell", size=unit, colour=TINTS[1])
                    for n, rod in enumerate(new_rods)
                    for i, d in enumerate(traded[10 * n : 10 * n + 10])
                ]
            running = text(total, 310, HEIGHT / 2, 68 if _value(numbers) < 100 else 52)
            steps.append([*shown, running if total == _value(numbers) else gone_at(len(steps) + 1, running)])
            counts.append(str(total))
        strategy = "trade" if trades else ""
        return Hint([*pale, *traded], steps, counts, ordered=True, strategy=strategy)

    def describe(self, number: int) -> Text:
        level = self.level(number)
        return self.says("level-numerals" if level.look == Look.NUMERALS else "level-blocks", top=level.top)

    def written(self, numbers: Numbers) -> Text:
        hundreds, tens, ones = numbers
        return self.says("written-hundreds" if hundreds else "written", a=hundreds, middle=tens, b=ones)
