"""What is double this?"""

from random import Random

from numbersense.tutor.hints import aligned_rows, counting, path, tens_then_ones
from numbersense.tutor.pictures import Picture, side_by_side
from numbersense.tutor.skills.base import Numbers, Skill, Slip, ladder

MOST_MIRRORED = 10


class Double(Skill):
    name = "double"
    title = "Doubles"
    advice = "Hold up the same number of fingers on each hand, or put coins in front of a mirror."
    home_game = (
        "Double bingo. Each player writes 2, 4, 6, 8, 10 and 12. Take turns to roll a die, double it, and cross "
        "off the answer."
    )
    levels = ladder(1, dots=(3, 4, 5), both=(6, 8), numerals=(10, 12, 15, 20, 25))
    treasure = "pet"
    examples = ((3,),)
    start = 3
    goal = 6
    needs = ("add",)
    least = 1
    slips = (
        Slip(
            "repeats",
            lambda n: [n[0]],
            "repeats the number instead of doubling it",
            "Lay out the number, then lay it out again beside it, and count both lots.",
        ),
        Slip(
            "one-under",
            lambda n: [2 * n[0] - 1],
            "lands one under the double",
            "Lay the two lots out as pairs and count in twos: a double is always even.",
            luck=0.5,
        ),
        Slip(
            "one-over",
            lambda n: [2 * n[0] + 1],
            "lands one over the double",
            "Lay the two lots out as pairs and count in twos: a double is always even.",
            luck=0.5,
        ),
    )

    def answer(self, numbers: Numbers) -> int:
        return 2 * numbers[0]

    def invent(self, size: int, rng: Random) -> Numbers:
        return (size,)

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: str) -> Picture:
        return side_by_side(numbers * 2, things[:1] * 2, look, "+")

    def wording(self, numbers: Numbers) -> str:
        return "path" if numbers[0] > MOST_MIRRORED else ""

    def hint(self, numbers: Numbers) -> Picture:
        if self.wording(numbers):
            return path(numbers[0], tens_then_ones(numbers[0]))
        marks, rows = aligned_rows(numbers * 2)
        return counting(marks, rows[0] + rows[1])

    def written(self, numbers: Numbers) -> str:
        return f"double {numbers[0]}"
