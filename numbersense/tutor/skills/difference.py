"""How many more?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.language import Text
from numbersense.pieces.counters import ROW
from numbersense.pieces.marks import Box, text
from numbersense.tutor.pictures import CANVAS, COLOURS, Look, Picture, on
from numbersense.tutor.responses.buttons import NumberButtons
from numbersense.tutor.skills.base import Skill, Slip, ladder, part_of
from numbersense.tutor.strategies.jumps import by_place, count_up, jumps
from numbersense.tutor.strategies.matching import count_the_extra, to_match, two_rows
from numbersense.tutor.strategies.steps import BY_ONES, Hint, named
from numbersense.tutor.tasks import Task, TaskKind, jump_the_gap

LONGEST_ROW = 12


def in_rows(numbers: Numbers) -> Picture:
    """Each number's counters in one row, after its numeral."""
    marks = two_rows(*numbers).in_one_row().marks(CANVAS._replace(x=48, width=CANVAS.width - 42))
    left = min(each["x"] - each["size"] / 2 for each in marks) - 24
    return Picture([*marks, *(text(n, left, 63 + 44 * of, 38, colour=COLOURS[of]) for of, n in enumerate(numbers))])


class Difference(Skill):
    name = "difference"
    levels = ladder(2, dots=(4, 5, 6), both=(8, 10), numerals=(10, 12, 15, 20, 30, 50, 70, 100))
    treasure = "rainbow"
    examples = ((5, 3),)
    start = 3
    goal = 6
    needs = ("compare", "add")
    opens_at = 7
    usual = (3, 70)
    response = NumberButtons(dots_before_a_miss=True)
    tasks = (
        TaskKind(
            "match", lambda n: min(n) >= 1 and max(n) <= BY_ONES, lambda n: Task(to_match(max(n), min(n)), "match")
        ),
        TaskKind("gap", lambda n: min(n) < max(n) > BY_ONES, lambda n: jump_the_gap(min(n), max(n))),
    )
    slips = (
        Slip("larger", lambda n: [max(n)]),
        Slip("adds", lambda n: [sum(n)]),
    )

    def answer(self, numbers: Numbers) -> int:
        return abs(numbers[0] - numbers[1])

    def invent(self, size: int, rng: Random) -> Numbers:
        if size <= 30:
            return size, size - rng.randint(1 + size // 11, min(size - 1, 9))
        return size, size - part_of(size, range(2, size - 9), rng)

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look, canvas: Box = CANVAS) -> Picture:
        if look == Look.NUMERALS or max(numbers) > LONGEST_ROW:
            return super().picture(numbers, things, look, canvas)
        if canvas.height > canvas.width and max(numbers) > ROW:
            return on(canvas, two_rows(*numbers).marks(canvas))
        return in_rows(numbers)

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        smaller, larger = sorted(numbers)
        if smaller == larger:
            return named(count_the_extra(*numbers) if 0 < larger <= BY_ONES else jumps(larger, [-larger]), "none")
        if larger > 2 * BY_ONES and 0 < smaller < BY_ONES:
            return named(jumps(larger, by_place(larger, -smaller)), "take-away")
        return count_up(smaller, larger) if look == Look.NUMERALS or larger > BY_ONES else count_the_extra(*numbers)

    def written(self, numbers: Numbers) -> Text:
        return self.says("written", smaller=min(numbers), larger=max(numbers))
