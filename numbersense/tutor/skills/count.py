"""How many dots?"""

from random import Random

from numbersense.tutor.hints import counting
from numbersense.tutor.pictures import CANVAS, Picture, amount, counters
from numbersense.tutor.skills.base import Numbers, Skill, Slip, ladder


class Count(Skill):
    name = "count"
    title = "Counting dots"
    advice = "Count raisins or buttons together, and move each one aside as you say its number."
    home_game = (
        "Heart Battle. Each player draws three hearts and rolls a die to fill each one; your child counts the dots"
        " and writes the numbers. Take turns to pick a heart and roll. A higher roll crosses it off."
    )
    levels = ladder(1, dots=(4, 6, 8, 10, 13, 16, 20, 30))
    treasure = "glasses"
    examples = ((5,),)
    start = 2
    goal = 4
    least = 1
    slips = (
        Slip(
            "one-few",
            lambda n: [n[0] - 1],
            "skips a dot when counting",
            "Count things that can be moved, and slide each one aside as it is counted.",
            luck=0.5,
        ),
        Slip(
            "one-many",
            lambda n: [n[0] + 1],
            "counts a dot twice",
            "Put the things in a line, and touch each once while saying one number.",
            luck=0.5,
        ),
    )

    def answer(self, numbers: Numbers) -> int:
        return numbers[0]

    def invent(self, size: int, rng: Random) -> Numbers:
        return (size,)

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: str) -> Picture:
        # A numeral would give the answer away.
        return Picture(amount(numbers[0], things[0] if things else "", "dots", CANVAS, 0))

    def hint(self, numbers: Numbers) -> Picture:
        marks = counters(numbers[0], CANVAS, 0)
        return counting(marks, [mark for mark in marks if mark["kind"] == "dot"])

    def written(self, numbers: Numbers) -> str:
        return "1 dot" if numbers[0] == 1 else f"{numbers[0]} dots"
