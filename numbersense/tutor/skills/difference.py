"""How many more?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.language import Text
from numbersense.tutor.hints import LONGEST_ROW, aligned_rows, counting, partners, path
from numbersense.tutor.parts import part_of
from numbersense.tutor.pictures import Hint, Look, Picture, mark
from numbersense.tutor.skills.base import Skill, Slip, ladder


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

    def wording(self, numbers: Numbers) -> str:
        return "none" if numbers[0] == numbers[1] else "path" if max(numbers) > LONGEST_ROW else ""

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        if self.wording(numbers) == "path":
            hops = path(min(numbers), [1] * self.answer(numbers))
            hops.counts = [str(n + 1) for n in range(len(hops.steps))]
            for step in hops.steps:
                stone, hop = step
                step.append(mark("tag", hop["x"], hop["y"] - 40, stone["size"] * 0.8))
            return hops
        marks, rows = aligned_rows(numbers)
        return counting(marks + partners(rows, "link"), max(rows, key=len)[min(numbers) :])

    def written(self, numbers: Numbers) -> Text:
        return self.says("written", smaller=min(numbers), larger=max(numbers))
