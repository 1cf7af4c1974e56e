"""How many dots?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.language import Text, listed, msg
from numbersense.tutor.hints import counting
from numbersense.tutor.pictures import CANVAS, Hint, Look, Picture, amount, counters
from numbersense.tutor.responses.buttons import NumberButtons
from numbersense.tutor.skills.base import Skill, Slip, ladder


class Count(Skill):
    name = "count"
    levels = ladder(1, dots=(4, 6, 8, 10, 13, 16, 20, 30, 40, 50, 70, 99, 120))
    treasure = "glasses"
    examples = ((5,),)
    start = 2
    goal = 4
    usual = (7, 160)
    least = 1
    # Dots under an answer would let a child match the picture without counting.
    response = NumberButtons(dots_before_a_miss=False)
    slips = (
        Slip("one-few", lambda n: [n[0] - 1], luck=0.5),
        Slip("one-many", lambda n: [n[0] + 1], luck=0.5),
        Slip("digits-swapped", lambda n: [n[0] % 10 * 10 + n[0] // 10] if 20 < n[0] < 100 and n[0] % 10 else []),
    )

    def answer(self, numbers: Numbers) -> int:
        return numbers[0]

    def invent(self, size: int, rng: Random) -> Numbers:
        return (size,)

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look) -> Picture:
        # A numeral would give the answer away.
        return Picture(amount(numbers[0], things[0] if things else "", Look.DOTS, CANVAS, 0))

    def picture_label(self, numbers: Numbers) -> Text:
        """A screen reader has to give the dots one by one."""
        return listed([msg("board.dot")] * numbers[0])

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        marks = counters(numbers[0], CANVAS, 0)
        return counting(marks, [mark for mark in marks if mark["kind"] == "dot"])

    def written(self, numbers: Numbers) -> Text:
        return self.says("written", a=numbers[0])
