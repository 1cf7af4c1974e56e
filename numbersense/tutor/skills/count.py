"""How many dots?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.language import Text, listed, msg
from numbersense.tutor.pictures import CANVAS, MOST_IN_FRAMES, Hint, Look, Picture, amount, cells, counters, digits
from numbersense.tutor.pictures.hints import counting
from numbersense.tutor.skills.base import Skill, Slip, ladder
from numbersense.tutor.strategies.groups import count_in_lots, gather_ten, scattered
from numbersense.tutor.strategies.working import BY_ONES, named

# These numbers are drawn scattered, so that a child learns to keep track without a frame.
SCATTERED = (7, 9, 11, 12)


def _has_dots(number: int) -> bool:
    return 0 < number <= MOST_IN_FRAMES or number % 10 > 0


class Count(Skill):
    name = "count"
    levels = ladder(1, dots=(4, 6, 8, 10, 13, 16, 20, 30, 40, 50, 70, 99, 120))
    treasure = "glasses"
    examples = ((5,),)
    start = 2
    goal = 4
    usual = (7, 160)
    least = 1
    slips = (
        Slip("one-few", lambda n: [n[0] - 1] if _has_dots(n[0]) else [], luck=0.5),
        Slip("one-many", lambda n: [n[0] + 1] if _has_dots(n[0]) else [], luck=0.5),
        Slip("digits-swapped", lambda n: [n[0] % 10 * 10 + n[0] // 10] if 20 < n[0] < 100 and n[0] % 10 else []),
    )

    def answer(self, numbers: Numbers) -> int:
        return numbers[0]

    def invent(self, size: int, rng: Random) -> Numbers:
        return (size,)

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look) -> Picture:
        (number,), thing = numbers, things[0] if things else ""
        if not number:
            return Picture(cells(10, CANVAS))
        if number in SCATTERED and thing != "hearts":
            return Picture(scattered(number, CANVAS))
        # A numeral would give the answer away.
        return Picture(amount(number, thing, Look.DOTS, CANVAS, 0))

    def wording(self, numbers: Numbers) -> str:
        return "hundred" if numbers[0] >= 100 else "blocks" if numbers[0] > MOST_IN_FRAMES else ""

    def picture_label(self, numbers: Numbers) -> Text:
        """Lists the dots or blocks one by one, so that a child with a screen reader still has to count."""
        if numbers[0] <= MOST_IN_FRAMES:
            return listed([msg("board.dot")] * numbers[0])
        names = self.says("hundred"), self.says("ten"), msg("board.dot")
        return listed(name for name, count in zip(names, digits(numbers[0]), strict=True) for _ in range(count))

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        (number,) = numbers
        if number > BY_ONES and number in SCATTERED:
            return named(gather_ten(number), "gather")
        if number > BY_ONES:
            hint = count_in_lots(counters(number, CANVAS._replace(height=118), 0))
            return named(hint, "hundreds" if number >= 100 else "tens" if number % 10 else "only-tens")
        marks = self.picture(numbers, (), look).marks
        return named(counting(marks, [mark for mark in marks if mark["kind"] == "dot"]), "each" if number else "zero")
