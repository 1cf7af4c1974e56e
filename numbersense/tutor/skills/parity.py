"""Even or odd?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.language import Text
from numbersense.tutor.pictures import Look
from numbersense.tutor.responses.buttons import WordButtons
from numbersense.tutor.skills.base import Skill, Slip, ladder
from numbersense.tutor.strategies.matching import MOST_PAIRED, ones_digit, pair_up
from numbersense.tutor.strategies.steps import Hint
from numbersense.tutor.tasks import Task, TaskKind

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
    tasks = (
        TaskKind("pair", lambda n: 2 <= sum(n) <= MOST_PAIRED, lambda n: Task(pair_up(*n).mat, "pair")),
        TaskKind(
            "ones",
            lambda n: len(n) == 1 and n[0] > MOST_PAIRED and n[0] % 10 > 1,
            lambda n: Task(ones_digit(n[0]).mat, "pair-ones"),
        ),
    )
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
        return pair_up(*numbers) if 0 < total <= MOST_PAIRED else ones_digit(total)

    def written(self, numbers: Numbers) -> Text:
        return self.says("written", sum=" + ".join(map(str, numbers)))
