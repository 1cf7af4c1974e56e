"""The lessons for children of 5 to 6: numbers to ten."""

from itertools import product

from numbersense.tutor.course.lesson import Lesson, Slide, each, touched
from numbersense.tutor.course.models import (
    as_asked,
    eaten,
    in_a_row,
    in_frames,
    into_a_basket,
    part_whole,
    trains,
    worked_out,
)
from numbersense.tutor.pictures import Look
from numbersense.tutor.pictures.hints import path
from numbersense.tutor.strategies.landmarks import hop_along

DOTS, BOTH = Look.DOTS, Look.BOTH
DICE = ("die", "die")

LESSONS = (
    Lesson(
        number=1,
        skill="count",
        look=DOTS,
        facts=each(range(1, 7)),
        watch=(Slide(in_a_row("stars", 3)), Slide(worked_out("count", 5)), touched(in_a_row("apples", 4))),
        other_way=(Slide(into_a_basket("apples", 3)), touched(into_a_basket("stars", 4))),
        talk=(in_a_row("stars", 6), worked_out("count", 7)),
        game="hearts",
    ),
    Lesson(
        number=2,
        skill="compare",
        look=BOTH,
        facts=tuple((a, b) for a, b in product(range(1, 9), repeat=2) if abs(a - b) <= 5),
        watch=(
            Slide(worked_out("compare", 5, 3)),
            Slide(worked_out("compare", 2, 4)),
            Slide(worked_out("compare", 3, 3)),
            touched(worked_out("compare", 6, 4)),
        ),
        other_way=(Slide(trains([5], [2])), Slide(trains([3], [4])), touched(trains([4], [4]))),
        talk=(worked_out("compare", 6, 7), as_asked("compare", 6, 4, things=("die", "heart"))),
        builds_on=1,
    ),
    Lesson(
        number=3,
        skill="add",
        look=DOTS,
        facts=tuple((a, b) for a, b in product(range(1, 7), repeat=2) if a + b <= 7),
        watch=(
            Slide(in_a_row("apples", 2, 1)),
            Slide(worked_out("add", 3, 2, look=DOTS)),
            touched(in_a_row("stars", 2, 4)),
        ),
        other_way=(Slide(into_a_basket("apples", 2, 2)), Slide(in_frames(3, 1)), touched(into_a_basket("stars", 3, 2))),
        talk=(in_a_row("apples", 1, 4), as_asked("add", 4, 2, look=DOTS, things=DICE)),
        builds_on=1,
    ),
    Lesson(
        number=4,
        skill="glance",
        look=DOTS,
        facts=each(range(3, 11)),
        watch=(Slide(worked_out("glance", 4)), Slide(worked_out("glance", 7)), touched(worked_out("glance", 8))),
        other_way=(Slide(in_frames(2, 2)), Slide(in_frames(5, 1)), touched(in_frames(5, 2))),
        talk=(worked_out("glance", 6), worked_out("glance", 9)),
        game="hearts",
        faces=(4, 5, 6, 7, 8, 9),
        builds_on=3,
    ),
    Lesson(
        number=5,
        skill="sequence",
        look=BOTH,
        facts=(*((n, n + 1, n + 2) for n in range(1, 8)), *((n, n - 1, n - 2) for n in range(5, 11))),
        watch=(
            Slide(worked_out("sequence", 1, 2, 3)),
            Slide(worked_out("sequence", 7, 6, 5)),
            touched(worked_out("sequence", 5, 6, 7)),
        ),
        other_way=(Slide(hop_along(4, 5)), Slide(path(5, [-1, -1, -1])), touched(path(3, [1, 1, 1]))),
        talk=(worked_out("sequence", 6, 7, 8), path(3, [-1, -1, -1])),
        builds_on=1,
    ),
    Lesson(
        number=6,
        skill="double",
        look=DOTS,
        facts=each(range(1, 7)),
        watch=(
            Slide(as_asked("double", 2, look=DOTS, things=DICE)),
            Slide(worked_out("double", 2, look=DOTS)),
            Slide(worked_out("double", 5)),
            touched(worked_out("double", 3, look=DOTS)),
        ),
        other_way=(Slide(in_a_row("apples", 2, 2)), Slide(in_frames(5, 5)), touched(in_a_row("stars", 3, 3))),
        talk=(trains([4], [4]), as_asked("add", 3, 4, look=DOTS, things=DICE)),
        game="double-trouble",
        builds_on=3,
    ),
    Lesson(
        number=7,
        skill="subtract",
        look=DOTS,
        facts=tuple((a, b) for a in range(2, 9) for b in range(1, min(a, 6))),
        watch=(
            Slide(eaten(4, 1)),
            Slide(worked_out("subtract", 6, 2, look=DOTS)),
            touched(eaten(5, 3)),
        ),
        other_way=(Slide(path(5, [-1, -1])), touched(path(6, [-1, -1, -1]))),
        talk=(eaten(6, 2), eaten(3, 3)),
        builds_on=3,
    ),
    Lesson(
        number=8,
        skill="bond",
        look=BOTH,
        facts=tuple((10, part) for part in range(9, 0, -1)),
        watch=(Slide(in_frames(9, 1)), Slide(in_frames(7, 3)), Slide(in_frames(3, 7)), touched(in_frames(6, 4))),
        other_way=(Slide(trains([10], [8])), Slide(part_whole(8, 2, unknown=2)), touched(trains([10], [7]))),
        talk=(part_whole(5, 5, unknown=5), trains([6, 4], [4, 6])),
        game="hearts",
        faces=(2, 3, 5, 6, 8, 9),
        builds_on=4,
    ),
)
