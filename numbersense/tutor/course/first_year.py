"""The lessons for children of 5 to 6: numbers to ten."""

from itertools import product

from numbersense.tutor.course.lesson import Lesson, Slide, each, performed
from numbersense.tutor.course.models import (
    as_asked,
    catching_up,
    eaten,
    in_parts,
    into_a_frame,
    on_plates,
    one_by_one_apart,
    side_by_side,
    split,
    worked_out,
)
from numbersense.tutor.pictures import Look
from numbersense.tutor.pictures.stories import Plot, story_of
from numbersense.tutor.strategies.doubles import slid
from numbersense.tutor.strategies.frames import bring, fill
from numbersense.tutor.strategies.jumps import hops
from numbersense.tutor.strategies.landmarks import hop_along
from numbersense.tutor.strategies.stories import how_many_fewer, put_together, take_apart

DOTS, BOTH = Look.DOTS, Look.BOTH
DICE = ("die", "die")
STILL_STORIES = (Plot.TOGETHER, Plot.PART, Plot.HOW_MANY_FEWER)  # in which nothing comes or goes

LESSONS = (
    Lesson(
        number=1,
        skill="count",
        look=DOTS,
        facts=each(range(1, 7)),
        watch=(Slide(on_plates("stars", 3)), Slide(worked_out("count", 5)), performed(on_plates("apples", 4))),
        other_way=(Slide(into_a_frame("apples", 3)), performed(into_a_frame("stars", 4))),
        talk=(on_plates("stars", 6), worked_out("count", 7)),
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
            performed(worked_out("compare", 6, 4)),
        ),
        other_way=(Slide(side_by_side(5, 2)), Slide(side_by_side(3, 4)), performed(catching_up((4,), 1, 3))),
        talk=(worked_out("compare", 6, 7), as_asked("compare", 6, 4, things=("die", "heart"))),
        builds_on=1,
    ),
    Lesson(
        number=3,
        skill="add",
        look=DOTS,
        facts=tuple((a, b) for a, b in product(range(1, 7), repeat=2) if a + b <= 7),
        watch=(
            Slide(on_plates("apples", 2, 1)),
            Slide(worked_out("add", 3, 2, look=DOTS)),
            performed(on_plates("stars", 2, 4)),
        ),
        other_way=(Slide(into_a_frame("apples", 2, 2)), Slide(bring(3, 1)), performed(into_a_frame("stars", 3, 2))),
        talk=(on_plates("apples", 1, 4), as_asked("add", 4, 2, look=DOTS, things=DICE)),
        builds_on=1,
    ),
    Lesson(
        number=4,
        skill="glance",
        look=DOTS,
        facts=each(range(3, 11)),
        watch=(Slide(worked_out("glance", 4)), Slide(worked_out("glance", 7)), performed(worked_out("glance", 8))),
        other_way=(Slide(bring(2, 2)), Slide(bring(5, 1)), performed(bring(5, 2))),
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
            Slide(slid(0, 1, 1, 1, 1)),
            Slide(slid(7, -1, -1, -1)),
            performed(slid(5, 1, 1, 1)),
        ),
        other_way=(Slide(hop_along(4, 5)), Slide(hops(5, -3)), performed(hops(3, 3))),
        talk=(as_asked("sequence", 6, 7, 8), hops(3, -3)),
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
            performed(worked_out("double", 3, look=DOTS)),
        ),
        other_way=(Slide(on_plates("apples", 2, 2)), Slide(bring(5, 5)), performed(on_plates("stars", 3, 3))),
        talk=(side_by_side(4, 4), as_asked("add", 3, 4, look=DOTS, things=DICE)),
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
            performed(eaten(5, 3)),
        ),
        other_way=(Slide(hops(5, -2)), performed(hops(6, -3))),
        talk=(eaten(6, 2), eaten(3, 3)),
        game="wall",
        builds_on=3,
    ),
    Lesson(
        number=25,
        skill="bond",
        look=DOTS,
        facts=tuple((whole, part) for whole in range(3, 10) for part in range(1, whole)),
        watch=(
            Slide(split(5, 2)),
            Slide(one_by_one_apart(5, 4)),
            Slide(fill(4, 7)),
            performed(split(6, 4)),
        ),
        other_way=(Slide(catching_up((5,), 3, 2)), Slide(in_parts((3, 2), (1, 4))), performed(catching_up((6,), 4, 2))),
        talk=(one_by_one_apart(7, 3), as_asked("bond", 9, 5, look=DOTS)),
        game="split",
        level=7,
        builds_on=3,
    ),
    Lesson(
        number=8,
        skill="bond",
        look=BOTH,
        facts=tuple((10, part) for part in range(9, 0, -1)),
        watch=(Slide(fill(9, 10)), Slide(fill(7, 10)), Slide(fill(3, 10)), performed(fill(6, 10))),
        other_way=(Slide(catching_up((10,), 8, 2)), Slide(split(10, 8)), performed(catching_up((10,), 7, 3))),
        talk=(fill(5, 10), in_parts((6, 4), (4, 6))),
        game="hearts",
        faces=(2, 3, 5, 6, 8, 9),
        builds_on=4,
    ),
    Lesson(
        number=26,
        skill="story",
        look=BOTH,
        facts=tuple(
            numbers
            for numbers in product(range(1, 11), repeat=2)
            if (story := story_of(numbers)).plot in STILL_STORIES and 6 <= story.size <= 10
        ),
        watch=(
            Slide(put_together(3, 2, "apples")),
            Slide(take_apart(5, 1, "apples")),
            Slide(how_many_fewer(5, 3, "stars")),
            performed(how_many_fewer(7, 4, "stars")),
        ),
        other_way=(Slide(bring(3, 2)), Slide(fill(3, 5)), performed(catching_up((6,), 4, 2))),
        talk=(as_asked("story", 7, 3), as_asked("story", 6, 2)),
        builds_on=25,
        kind_of=lambda numbers: story_of(numbers).plot,
    ),
)
