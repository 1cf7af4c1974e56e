"""The lessons for children of 6 to 7: ways to add, and tens and ones."""

from itertools import product

from numbersense.pieces.blocks import digits
from numbersense.tutor.course.lesson import Lesson, Slide, performed, solved_by
from numbersense.tutor.course.models import (
    as_asked,
    catching_up,
    in_parts,
    on_the_square,
    side_by_side,
    split,
    worked_out,
)
from numbersense.tutor.pictures import Look
from numbersense.tutor.pictures.stories import Plot, story_of
from numbersense.tutor.strategies.counting import gather_ten
from numbersense.tutor.strategies.doubles import slid
from numbersense.tutor.strategies.frames import bring
from numbersense.tutor.strategies.jumps import count_up, hops, jumps

BOTH, NUMERALS = Look.BOTH, Look.NUMERALS
LARGE_AND_SMALL = [pair for a, b in product(range(5, 14), (1, 2, 3)) for pair in ((a, b), (b, a))]
EASILY_MIXED_UP = (19, 29, 34, 41, 43, 48, 52, 61, 67, 76)

LESSONS = (
    Lesson(
        number=9,
        skill="place-value",
        look=BOTH,
        facts=tuple(map(digits, range(11, 20))),
        watch=(
            Slide(gather_ten(13)),
            Slide(worked_out("place-value", 0, 1, 3)),
            performed(worked_out("place-value", 0, 1, 6)),
        ),
        other_way=(Slide(bring(10, 2)), Slide(slid(0, 10, 2)), performed(slid(0, 10, 5))),
        talk=(as_asked("place-value", 0, 1, 4), bring(10, 9)),
        game="hearts",
        faces=(11, 12, 14, 16, 17, 19),
        builds_on=4,
    ),
    Lesson(
        number=10,
        skill="add",
        look=NUMERALS,
        facts=solved_by("count-on", "add", NUMERALS, LARGE_AND_SMALL),
        watch=(Slide(hops(7, 2)), Slide(in_parts((2, 9), (9, 2))), performed(hops(12, 3))),
        other_way=(Slide(bring(6, 1, 1)), performed(bring(8, 1, 1))),
        talk=(as_asked("add", 2, 13, look=NUMERALS), hops(8, 2)),
        game="race",
        builds_on=5,
    ),
    Lesson(
        number=11,
        skill="story",
        look=BOTH,
        facts=tuple(
            (a, b) for a in range(8, 12) for b in range(2, a - 1) if story_of((a, b)).plot in (Plot.CAME, Plot.WENT)
        ),
        watch=(
            Slide(as_asked("story", 9, 7)),
            Slide(worked_out("story", 9, 7)),
            Slide(worked_out("story", 9, 2)),
            performed(worked_out("story", 10, 6)),
        ),
        other_way=(Slide(split(8, 5)), Slide(side_by_side(9, 6)), performed(split(8, 6))),
        talk=(split(10, 6), as_asked("story", 9, 7)),
        builds_on=8,
    ),
    Lesson(
        number=12,
        skill="add",
        look=BOTH,
        facts=solved_by("make-ten", "add", BOTH, product(range(3, 10), repeat=2)),
        watch=(
            Slide(bring(10, 3)),
            Slide(worked_out("add", 9, 4)),
            Slide(worked_out("add", 8, 6)),
            performed(worked_out("add", 7, 5)),
        ),
        other_way=(
            Slide(split(4, 1)),
            Slide(jumps(9, [1, 3])),
            performed(jumps(8, [2, 3])),
        ),
        talk=(worked_out("add", 4, 9), worked_out("add", 8, 7)),
        game="shields",
        level=15,
        builds_on=8,
    ),
    Lesson(
        number=13,
        skill="difference",
        look=BOTH,
        facts=tuple((a, b) for a, b in product(range(1, 11), repeat=2) if 0 < abs(a - b) <= 5),
        watch=(
            Slide(worked_out("compare", 6, 4)),
            Slide(worked_out("difference", 6, 4)),
            performed(worked_out("difference", 8, 5)),
        ),
        other_way=(Slide(catching_up((5,), 3, 2)), Slide(count_up(3, 5)), performed(count_up(4, 7))),
        talk=(side_by_side(9, 6), side_by_side(7, 5)),
        game="double-trouble",
        builds_on=2,
    ),
    Lesson(
        number=14,
        skill="balance",
        look=BOTH,
        facts=tuple((a, b, c) for a, b, c in product(range(1, 8), repeat=3) if c < a + b <= 10 and c not in (a, b)),
        watch=(
            Slide(in_parts((3, 2), (4, 1))),
            Slide(as_asked("balance", 3, 2, 4)),
            Slide(worked_out("balance", 3, 2, 4)),
            performed(worked_out("balance", 4, 3, 5)),
        ),
        other_way=(
            Slide(in_parts((2, 3), (4,))),
            Slide(catching_up((2, 3), 4, 1)),
            performed(catching_up((3, 3), 4, 2)),
        ),
        talk=(worked_out("balance", 4, 4, 5), in_parts((7,), (5, 2))),
        builds_on=8,
    ),
    Lesson(
        number=15,
        skill="place-value",
        look=BOTH,
        facts=tuple(map(digits, range(20, 66))),
        watch=(
            Slide(worked_out("place-value", 0, 3, 0)),
            Slide(worked_out("place-value", 0, 3, 2)),
            Slide(worked_out("place-value", 0, 2, 3)),
            performed(worked_out("place-value", 0, 4, 5)),
        ),
        other_way=(
            Slide(jumps(0, [10, 10, 4])),
            Slide(on_the_square(10, 10, 4)),
            performed(on_the_square(10, 10, 10, 6)),
        ),
        talk=(worked_out("place-value", 0, 5, 1), worked_out("place-value", 0, 3, 12)),
        game="big-hearts",
        level=48,
        builds_on=9,
    ),
    Lesson(
        number=16,
        skill="compare",
        look=NUMERALS,
        facts=tuple(product(EASILY_MIXED_UP, repeat=2)),
        watch=(
            Slide(as_asked("compare", 41, 29)),
            Slide(worked_out("compare", 41, 29)),
            Slide(worked_out("compare", 53, 57)),
            performed(worked_out("compare", 62, 26)),
        ),
        other_way=(Slide(count_up(19, 21)), Slide(count_up(28, 41)), performed(count_up(34, 43))),
        talk=(worked_out("compare", 39, 51), worked_out("compare", 74, 47)),
        faces=(29, 34, 43, 48, 52, 61),
        builds_on=15,
    ),
)
