"""The lessons for children of 7 to 8: larger numbers, and the way to multiplying."""

from itertools import product

from numbersense.pieces.blocks import digits
from numbersense.tutor.course.lesson import Lesson, Slide, each, performed, solved_by
from numbersense.tutor.course.models import (
    as_asked,
    built,
    catching_up,
    in_parts,
    on_plates,
    side_by_side,
    split,
    two_teams,
    worked_out,
)
from numbersense.tutor.pictures import Look
from numbersense.tutor.strategies.doubles import double
from numbersense.tutor.strategies.jumps import count_up, jumps, jumps_between

BOTH, NUMERALS = Look.BOTH, Look.NUMERALS
TWO_DIGITS = (12, 14, 21, 23, 25, 27, 34, 36, 42)
NEAR_A_TEN = (17, 18, 26, 27, 28, 32, 33, 35, 38, 41, 43, 47, 52, 54, 56, 61, 63)
HUNDREDS = (105, 124, 136, 142, 170, 203, 215, 230, 251, 304, 315, 342, 360, 408, 413, 451, 520)

LESSONS = (
    Lesson(
        number=17,
        skill="subtract",
        look=BOTH,
        facts=solved_by("back-to-ten", "subtract", BOTH, product(range(11, 18), range(3, 10))),
        watch=(
            Slide(worked_out("subtract", 13, 3)),
            Slide(worked_out("subtract", 13, 5)),
            performed(worked_out("subtract", 14, 6)),
        ),
        other_way=(
            Slide(split(5, 2)),
            Slide(jumps(12, [-2, -3])),
            performed(jumps(13, [-3, -1])),
        ),
        talk=(worked_out("subtract", 15, 7), count_up(9, 13)),
        faces=(5, 6, 7, 12, 13, 14),
        builds_on=12,
    ),
    Lesson(
        number=18,
        skill="parity",
        look=BOTH,
        facts=each(range(5, 21)),
        watch=(
            Slide(worked_out("parity", 6)),
            Slide(worked_out("parity", 7)),
            Slide(worked_out("parity", 17)),
            performed(worked_out("parity", 14)),
        ),
        other_way=(Slide(two_teams(8)), Slide(two_teams(9)), performed(two_teams(7))),
        talk=(worked_out("parity", 9), worked_out("parity", 12)),
        game="shields",
        level=15,
        builds_on=6,
    ),
    Lesson(
        number=19,
        skill="half",
        look=BOTH,
        facts=each(range(4, 25, 2)),
        watch=(Slide(worked_out("half", 6)), Slide(worked_out("half", 14)), performed(worked_out("half", 10))),
        other_way=(Slide(in_parts((8,), (4, 4))), Slide(double(6)), performed(two_teams(10))),
        talk=(in_parts((10,), (6, 4)), on_plates("apples", 7)),
        game="hearts",
        faces=(7, 10, 11, 12, 15, 18),
        builds_on=6,
    ),
    Lesson(
        number=20,
        skill="number-line",
        look=NUMERALS,
        facts=tuple((number, 100) for number in (50, 25, 75, 10, 90, 40, 60, 20, 80, 30, 70, 45, 55, 95)),
        watch=(
            Slide(worked_out("number-line", 50, 100, look=NUMERALS)),
            Slide(worked_out("number-line", 25, 100, look=NUMERALS)),
            Slide(worked_out("number-line", 80, 100, look=NUMERALS)),
            performed(worked_out("number-line", 40, 100, look=NUMERALS)),
        ),
        other_way=(Slide(count_up(0, 50)), Slide(count_up(50, 100)), performed(count_up(50, 70))),
        talk=(worked_out("number-line", 60, 100, look=NUMERALS), worked_out("number-line", 10, 20, look=NUMERALS)),
        game="hearts",
        faces=(10, 25, 40, 55, 75, 90),
        builds_on=16,
    ),
    Lesson(
        number=21,
        skill="add",
        look=NUMERALS,
        facts=solved_by("tens-ones", "add", NUMERALS, product(TWO_DIGITS, repeat=2)),
        watch=(
            Slide(worked_out("add", 23, 14)),
            Slide(worked_out("add", 27, 15)),
            performed(worked_out("add", 32, 25)),
        ),
        other_way=(Slide(jumps(23, [10, 4])), performed(jumps(25, [10, 10, 3]))),
        talk=(worked_out("add", 26, 16), jumps(34, [20, 5])),
        faces=(12, 14, 21, 23, 25, 34),
        builds_on=15,
    ),
    Lesson(
        number=22,
        skill="subtract",
        look=NUMERALS,
        facts=solved_by(
            "count-up", "subtract", NUMERALS, (pair for pair in product(NEAR_A_TEN, repeat=2) if pair[0] > pair[1])
        ),
        watch=(
            Slide(jumps_between((28, 32))),
            Slide(count_up(28, 32)),
            Slide(count_up(46, 53)),
            performed(count_up(37, 42)),
        ),
        other_way=(
            Slide(side_by_side(12, 9)),
            Slide(catching_up((12,), 9, 1, 2)),
            performed(catching_up((13,), 8, 2, 3)),
        ),
        talk=(count_up(58, 61), as_asked("subtract", 52, 3, look=NUMERALS)),
        faces=(26, 27, 28, 32, 33, 35),
        builds_on=13,
    ),
    Lesson(
        number=23,
        skill="place-value",
        look=BOTH,
        facts=tuple(map(digits, HUNDREDS)),
        watch=(
            Slide(as_asked("place-value", 1, 0, 0)),
            Slide(worked_out("place-value", 2, 3, 4)),
            Slide(worked_out("place-value", 2, 0, 5)),
            performed(worked_out("place-value", 3, 4, 0)),
        ),
        other_way=(Slide(built(134)), Slide(built(206)), performed(built(251))),
        talk=(as_asked("place-value", 3, 0, 7), as_asked("place-value", 1, 2, 3)),
        game="hearts",
        faces=(124, 203, 230, 315, 342, 451),
        builds_on=15,
    ),
    Lesson(
        number=24,
        skill="groups",
        look=BOTH,
        facts=(*product(range(2, 6), repeat=2), (3, 6)),
        watch=(
            Slide(worked_out("groups", 3, 2)),
            Slide(worked_out("groups", 4, 5)),
            Slide(worked_out("groups", 4, 3)),
            performed(worked_out("groups", 5, 2)),
        ),
        other_way=(Slide(jumps(0, [2] * 4, steps=(2,))), performed(jumps(0, [5] * 3, steps=(5,)))),
        talk=(worked_out("groups", 4, 3), in_parts((2, 2, 2), (3, 3))),
        builds_on=6,
    ),
)
