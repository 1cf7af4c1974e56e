"""Even or odd?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.language import Text
from numbersense.tutor.pictures import CANVAS, WIDTH, Hint, Look, text
from numbersense.tutor.responses.buttons import WordButtons
from numbersense.tutor.skills.base import Skill, Slip, ladder
from numbersense.tutor.strategies.places import ones_digit, pairs
from numbersense.tutor.strategies.working import equation

MOST_PAIRED = 12
# There are so few small numbers that each would come up too often, so some are asked as a sum of two parts.
IN_TWO_PARTS, MOST_IN_TWO_PARTS = 0.5, 10


def _parity(number: int) -> str:
    return "odd" if number % 2 else "even"


class Parity(Skill):
    name = "parity"
    levels = ladder(1, dots=(6,), both=(6, 10), numerals=(10, 14, 20, 30, 99, 200, 500, 999))
    treasure = "bow"
    examples = ((4,), (5,))
    goal = 4
    needs = ("count",)
    opens_at = 7
    usual = (4, 150)
    words = ("even", "odd")
    response = WordButtons()
    sign = "+"
    slips = (
        Slip("tens-digit", lambda n: [_parity(sum(n) // 10)] if sum(n) > 9 else []),
        Slip("counts-pairs", lambda n: [_parity(sum(n) // 2)] if 2 <= sum(n) <= MOST_PAIRED else []),
    )

    def answer(self, numbers: Numbers) -> str:
        return _parity(sum(numbers))

    def size(self, numbers: Numbers) -> int:
        return sum(numbers)

    def invent(self, size: int, rng: Random) -> Numbers:
        total = size - rng.randrange(2) if size >= 4 else size
        if 3 <= total <= MOST_IN_TWO_PARTS and rng.random() < IN_TWO_PARTS:
            return (part := rng.randint(1, total - 1)), total - part
        return (total,)

    def wording(self, numbers: Numbers) -> str:
        return "sum" if len(numbers) > 1 else ""

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        total = sum(numbers)
        if total > MOST_PAIRED or not total:
            return ones_digit(total)
        dots, steps = pairs(
            [of for of, number in enumerate(numbers) for _ in range(number)], CANVAS._replace(height=118)
        )
        written = equation(*numbers) if len(numbers) == 2 else total
        return Hint([*dots, text(written, WIDTH / 2, 148, 40)], steps, ordered=True, strategy="pairs")

    def written(self, numbers: Numbers) -> Text:
        return self.says("written", sum=" + ".join(map(str, numbers)))
