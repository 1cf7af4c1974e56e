"""Even or odd?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.language import Text
from numbersense.tutor.pictures import WIDTH, Hint, Look, dot, mark, text
from numbersense.tutor.responses.buttons import WordButtons
from numbersense.tutor.skills.base import Skill, Slip, ladder

MOST_PAIRED = 20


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
        Slip("counts-pairs", lambda n: [_parity(sum(n) // 2)]),
    )

    def answer(self, numbers: Numbers) -> str:
        return _parity(sum(numbers))

    def size(self, numbers: Numbers) -> int:
        return sum(numbers)

    def invent(self, size: int, rng: Random) -> Numbers:
        return (size - rng.randrange(2) if size >= 4 else size,)

    def wording(self, numbers: Numbers) -> str:
        return "tens" if sum(numbers) > MOST_PAIRED else "sum" if len(numbers) > 1 else ""

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        total = sum(numbers)
        tens = total // 10 if total > MOST_PAIRED else 0
        owners = [of for of, number in enumerate(numbers) for _ in range(number)][tens * 10 :]
        columns = (len(owners) + 1) // 2
        step = min(58, (WIDTH - 12 - tens * 18) / max(columns, 1))
        left = (WIDTH - tens * 18 - step * columns) / 2
        marks = [mark("rod", left + 18 * i + 9, 64, 116, of=0, worth=10, colour="blue") for i in range(tens)]
        left += tens * 18 + step / 2
        marks += [
            dot(left + step * (i // 2), 64 + step * (0.4 - 0.8 * (i % 2)), step * 0.66, of)
            for i, of in enumerate(owners)
        ]
        rings = [mark("ring", left + step * i, 64, step * 0.9) for i in range(len(owners) // 2)]
        faint = [{**ring, "faint": True} for ring in rings]
        return Hint([*faint, *marks, text(total, WIDTH / 2, 146, 40)], [[ring] for ring in rings])

    def written(self, numbers: Numbers) -> Text:
        return self.says("written", sum=" + ".join(map(str, numbers)))
