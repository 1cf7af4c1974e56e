"""How many altogether?"""

from random import Random

from numbersense.tutor.hints import aligned_rows, counting, path, tens_then_ones
from numbersense.tutor.pictures import HEIGHT, Picture, text
from numbersense.tutor.skills.base import Numbers, Skill, Slip, ladder

FEW_ENOUGH_TO_COUNT = 7


class Add(Skill):
    name = "add"
    title = "Adding"
    advice = "Roll two dice, cover the larger one and say its number, then count on along the other's dots."
    home_game = (
        "Race to 20. Draw a path of squares from 1 to 20. Take turns to roll a die, say where you will land, and "
        "then count on to check."
    )
    levels = ladder(2, dots=(4, 5, 6, 7, 8), both=(10, 12, 14), numerals=(16, 18, 20, 23, 26, 30, 40, 60, 99))
    treasure = "crown"
    examples = ((5, 3),)
    start = 7
    goal = 9
    needs = ("count",)
    sign = "+"
    least = 1
    slips = (
        Slip(
            "one-short",
            lambda n: [sum(n) - 1],
            "counts on one short, by saying the starting number as the first count",
            "Move a counter along a numbered path, and count only as it lands on each new square.",
            luck=0.5,
        ),
        Slip(
            "teen-swapped",
            lambda n: [sum(n) % 10 * 10 + 1] if 12 <= sum(n) <= 19 else [],
            "swaps the digits of a teen number",
            "Make the number from a bundle of ten and loose ones, and write the ten first.",
        ),
        Slip(
            "ten-lost",
            lambda n: [sum(n) - 10] if sum(n) > 10 else [],
            "loses a ten when a sum crosses ten",
            "Add with an egg box cut to ten holes: fill it first, then count what is left over.",
        ),
        Slip(
            "one-missed",
            lambda n: [sum(n) - part for part in n] if len(n) > 2 else [],
            "leaves out one of the numbers in a long sum",
            "Tick off each heart with a pencil as it is added.",
            luck=0.7,
        ),
    )

    def answer(self, numbers: Numbers) -> int:
        return sum(numbers)

    def size(self, numbers: Numbers) -> int:
        return sum(numbers)

    def invent(self, size: int, rng: Random) -> Numbers:
        small = rng.randint(1 + size // 10, min(size // 2, 9 if size <= 30 else 29))
        return rng.choice([(size - small, small), (small, size - small)])

    def wording(self, numbers: Numbers) -> str:
        return "many" if len(numbers) > 2 else "few" if sum(numbers) <= FEW_ENOUGH_TO_COUNT else ""

    def hint(self, numbers: Numbers) -> Picture:
        if len(numbers) > 2:
            return path(numbers[0], numbers[1:])
        if sum(numbers) > FEW_ENOUGH_TO_COUNT:
            return path(max(numbers), tens_then_ones(min(numbers)))
        marks, rows = aligned_rows(numbers)
        return counting([*marks, text("+", 28, HEIGHT / 2, 36)], rows[0] + rows[1])

    def written(self, numbers: Numbers) -> str:
        return " + ".join(map(str, numbers))
