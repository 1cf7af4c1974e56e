"""How many altogether?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.tutor.hints import aligned_rows, counting, path, tens_then_ones
from numbersense.tutor.parts import part_of
from numbersense.tutor.pictures import HEIGHT, Hint, Look, text
from numbersense.tutor.skills.base import Skill, Slip, ladder

FEW_ENOUGH_TO_COUNT = 7


def _friendly(size: int, rng: Random) -> tuple[int, int]:
    """A total in the hundreds, and a part that can be added in the head: 340 + 200, 265 + 30, 250 + 130, 324 + 53."""
    tens = size - size % 10
    kinds = [
        (rng.choice((size, tens)), range(100, tens - 10, 100)),
        (size, range(20, 100, 10)),
        (tens, range(30, tens // 2, 10)),
        (size, range(11, 60)),
    ]
    total, parts = rng.choice(kinds)
    return total, rng.choice(parts)


class Add(Skill):
    name = "add"
    levels = ladder(
        2,
        dots=(4, 5, 6, 7, 8),
        both=(10, 12, 14),
        numerals=(16, 18, 20, 23, 26, 30, 40, 60, 99, 130, 200, 300, 500, 999),
    )
    treasure = "crown"
    examples = ((5, 3),)
    start = 7
    goal = 9
    needs = ("count",)
    sign = "+"
    least = 1
    slips = (
        Slip("one-short", lambda n: [sum(n) - 1], luck=0.5),
        Slip("teen-swapped", lambda n: [sum(n) % 10 * 10 + 1] if 12 <= sum(n) <= 19 else []),
        Slip("ten-lost", lambda n: [sum(n) - 10] if sum(n) > 10 else []),
        Slip("one-missed", lambda n: [sum(n) - part for part in n] if len(n) > 2 else [], luck=0.7),
    )

    def answer(self, numbers: Numbers) -> int:
        return sum(numbers)

    def size(self, numbers: Numbers) -> int:
        return sum(numbers)

    def invent(self, size: int, rng: Random) -> Numbers:
        if size <= 20:
            total, part = size, rng.randint(1 + size // 10, size // 2)
        elif size <= 130:
            total, part = size, part_of(size, range(max(2, size - 99), size // 2 + 1), rng)
        else:
            total, part = _friendly(size, rng)
        return rng.choice([(total - part, part), (part, total - part)]) if size <= 130 else (total - part, part)

    def wording(self, numbers: Numbers) -> str:
        return "many" if len(numbers) > 2 else "few" if sum(numbers) <= FEW_ENOUGH_TO_COUNT else ""

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        if len(numbers) > 2:
            return path(numbers[0], numbers[1:])
        if sum(numbers) > FEW_ENOUGH_TO_COUNT:
            return path(max(numbers), tens_then_ones(min(numbers)))
        marks, rows = aligned_rows(numbers)
        return counting([*marks, text("+", 28, HEIGHT / 2, 36)], rows[0] + rows[1])

    def written(self, numbers: Numbers) -> str:
        return " + ".join(map(str, numbers))
