"""What is double this?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.pieces.beads import rack
from numbersense.pieces.marks import Box
from numbersense.pieces.tray_mat import mat
from numbersense.tutor.pictures import CANVAS, Look, Picture, side_by_side
from numbersense.tutor.responses.buttons import NumberButtons
from numbersense.tutor.skills.base import Skill, Slip, ladder
from numbersense.tutor.strategies.counting import count_each
from numbersense.tutor.strategies.doubles import double
from numbersense.tutor.strategies.jumps import by_place, jumps
from numbersense.tutor.strategies.matching import two_rows
from numbersense.tutor.strategies.steps import BY_ONES, Hint, named
from numbersense.tutor.strategies.tens_and_ones import IN_BLOCKS, tens_and_ones, two_heaps
from numbersense.tutor.tasks import Task, TaskKind

MOST_MIRRORED = 9


def _the_same_again(numbers: Numbers) -> Task:
    return Task(mat(rack(numbers[0])).asking("top bottom", "top+bottom"), "again")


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
    response = NumberButtons(dots_before_a_miss=True)
    tasks = (
        TaskKind("again", lambda n: 1 <= n[0] <= BY_ONES, _the_same_again),
        TaskKind("heaps", lambda n: BY_ONES < n[0] <= IN_BLOCKS // 2, lambda n: Task(two_heaps(n[0], n[0]))),
    )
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

    def unit(self, numbers: Numbers) -> int:
        return 2 if numbers[0] % 5 else 10

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look, canvas: Box = CANVAS) -> Picture:
        return side_by_side(numbers * 2, things[:1] * 2, look, "+", canvas)

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        (number,) = numbers
        if not number:
            return named(jumps(0, [0]), "zero")
        if look == Look.DOTS and 2 * number <= BY_ONES:
            return count_each(two_rows(number, number), sentence=(f"{number} {number}", f"{number}+{number}"))
        if number <= MOST_MIRRORED:
            return double(number)
        if 2 * number <= IN_BLOCKS:
            return named(tens_and_ones(number, number), "split" if number % 10 else "only-tens")
        hops = by_place(number, number)
        return named(jumps(number, hops), "jumps" if len(hops) > 1 else "only-tens")
