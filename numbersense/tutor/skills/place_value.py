"""What number do these hundreds, tens and ones make?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.language import Text
from numbersense.pieces.blocks import digits, heap
from numbersense.pieces.marks import Box, mark, text
from numbersense.tutor.pictures import CANVAS, WIDTH, Look, Picture, on
from numbersense.tutor.skills.base import Skill, Slip, ladder
from numbersense.tutor.strategies.steps import Hint, named
from numbersense.tutor.strategies.tens_and_ones import read_by_place, to_read
from numbersense.tutor.tasks import Task, TaskKind, build, jump_to

KINDS, WORTHS, TINTS = ("flat", "rod", "cube"), (100, 10, 1), ("green", "blue", "orange")
MOST, MOST_TENS, MOST_ONES = 999, 19, 29
TRADES_FROM = 40


def _value(numbers: Numbers) -> int:
    return 100 * numbers[0] + 10 * numbers[1] + numbers[2]


def _swapped(numbers: Numbers) -> list[int]:
    hundreds, tens, ones = numbers
    return [_value((hundreds, ones, tens))] if ones != tens and max(tens, ones) < 10 else []


def _is_plain(numbers: Numbers) -> bool:
    """3 tens and 14 ones is never built, because asking for 44 would leave out the trade that it is about."""
    return max(numbers) <= 9 < _value(numbers)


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
    tasks = (
        TaskKind("blocks", _is_plain, lambda n: build(_value(n)), is_optional=False),
        TaskKind("jump-to", lambda n: _is_plain(n) and not n[0], lambda n: jump_to(_value(n)), is_optional=False),
        TaskKind("bundle", lambda n: n[2] > 9, lambda n: Task(to_read(n), "bundle")),
    )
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

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look, canvas: Box = CANVAS) -> Picture:
        if look == Look.NUMERALS:
            return self._chart(numbers)
        return on(canvas, heap("", numbers).marks(canvas, 2.6))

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
        return named(read_by_place(numbers), "trade" if numbers[2] > 9 else "")

    def describe(self, number: int) -> Text:
        level = self.level(number)
        return self.says("level-numerals" if level.look == Look.NUMERALS else "level-blocks", top=level.top)

    def written(self, numbers: Numbers) -> Text:
        hundreds, tens, ones = numbers
        return self.says("written-hundreds" if hundreds else "written", a=hundreds, middle=tens, b=ones)
