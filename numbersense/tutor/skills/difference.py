"""How many more?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.language import Text
from numbersense.tutor.pictures import Hint, Look, Picture
from numbersense.tutor.pictures.hints import LONGEST_ROW, aligned_rows, counting, partners
from numbersense.tutor.responses.buttons import NumberButtons
from numbersense.tutor.skills.base import Skill, Slip, ladder, part_of
from numbersense.tutor.strategies.jumps import by_place, count_up, jumps
from numbersense.tutor.strategies.working import BY_ONES, MOST_TOUCHES, named, unchanged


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

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look) -> Picture:
        if look == Look.NUMERALS or max(numbers) > LONGEST_ROW:
            return super().picture(numbers, things, look)
        return Picture(aligned_rows(numbers)[0])

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        smaller, larger = sorted(numbers)
        if larger > LONGEST_ROW and smaller == larger:
            return named(unchanged(0, f"{larger} − {smaller}"), "none")
        if larger > 2 * BY_ONES and 0 < smaller < BY_ONES:
            return named(jumps(larger, by_place(larger, -smaller), f"{larger} − {smaller}"), "take-away")
        few = larger <= BY_ONES or (larger <= LONGEST_ROW and larger - smaller <= MOST_TOUCHES)
        if smaller < larger and (look == Look.NUMERALS or not few):
            return count_up(smaller, larger)
        marks, rows = aligned_rows(numbers)
        hint = counting(marks + partners(rows, "link"), max(rows, key=len)[smaller:])
        return named(hint, "none" if smaller == larger else "")

    def written(self, numbers: Numbers) -> Text:
        return self.says("written", smaller=min(numbers), larger=max(numbers))
