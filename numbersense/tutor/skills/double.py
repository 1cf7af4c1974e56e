"""What is double this?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.language import Text
from numbersense.tutor.hints import aligned_rows, counting, path, tens_then_ones
from numbersense.tutor.pictures import Hint, Look, Picture, side_by_side
from numbersense.tutor.skills.base import Skill, Slip, ladder

MOST_MIRRORED = 10


class Double(Skill):
    name = "double"
    levels = ladder(1, dots=(3, 4, 5), both=(6, 8), numerals=(10, 12, 15, 20, 25, 30, 40, 50))
    treasure = "pet"
    examples = ((3,),)
    start = 3
    goal = 6
    needs = ("add",)
    opens_at = 6
    usual = (2, 45)
    least = 1
    slips = (
        Slip("repeats", lambda n: [n[0]]),
        Slip("one-under", lambda n: [2 * n[0] - 1], luck=0.5),
        Slip("one-over", lambda n: [2 * n[0] + 1], luck=0.5),
        Slip("ten-lost", lambda n: [2 * n[0] - 10] if n[0] > 10 and n[0] % 10 >= 5 else []),
    )

    def answer(self, numbers: Numbers) -> int:
        return 2 * numbers[0]

    def invent(self, size: int, rng: Random) -> Numbers:
        return (size,)

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look) -> Picture:
        return side_by_side(numbers * 2, things[:1] * 2, look, "+")

    def wording(self, numbers: Numbers) -> str:
        return "path" if numbers[0] > MOST_MIRRORED else ""

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        if self.wording(numbers):
            return path(numbers[0], tens_then_ones(numbers[0]))
        marks, rows = aligned_rows(numbers * 2)
        return counting(marks, rows[0] + rows[1])

    def written(self, numbers: Numbers) -> Text:
        return self.says("written", a=numbers[0])
