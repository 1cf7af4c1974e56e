"""The lessons for children of 6 to 7: ways to add, and tens and ones."""

from itertools import product

from numbersense.tutor.course.lesson import Lesson, Slide, solved_by, touched
from numbersense.tutor.course.models import as_asked, in_frames, journey, part_whole, place_cards, trains, worked_out
from numbersense.tutor.pictures import Look, digits
from numbersense.tutor.pictures.hints import path
from numbersense.tutor.pictures.stories import Plot, story_of
from numbersense.tutor.strategies.groups import gather_ten
from numbersense.tutor.strategies.jumps import count_up, jumps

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
            touched(worked_out("place-value", 0, 1, 6)),
        ),
        other_way=(Slide(in_frames(10, 2)), Slide(place_cards(12)), touched(place_cards(15))),
        talk=(place_cards(14), in_frames(10, 9)),
        game="hearts",
        faces=(11, 12, 14, 16, 17, 19),
        builds_on=4,
    ),
    Lesson(
        number=10,
        skill="add",
        look=NUMERALS,
        facts=solved_by("count-on", "add", NUMERALS, LARGE_AND_SMALL),
        watch=(Slide(path(7, [1, 1])), Slide(trains([2, 9], [9, 2])), touched(path(12, [1, 1, 1]))),
        other_way=(Slide(in_frames(6, 1, 1)), touched(in_frames(8, 1, 1))),
        talk=(as_asked("add", 2, 13, look=NUMERALS), path(8, [1, 1])),
        faces=(1, 2, 3, 6, 11, 12),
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
            touched(worked_out("story", 10, 6)),
        ),
        other_way=(Slide(part_whole(5, 3, unknown=3)), Slide(trains([9], [6])), touched(part_whole(6, 2, unknown=2))),
        talk=(part_whole(6, 4, unknown=4), as_asked("story", 9, 7)),
        builds_on=8,
    ),
    Lesson(
        number=12,
        skill="add",
        look=BOTH,
        facts=solved_by("make-ten", "add", BOTH, product(range(3, 10), repeat=2)),
        watch=(
            Slide(in_frames(10, 3)),
            Slide(worked_out("add", 9, 4)),
            Slide(worked_out("add", 8, 6)),
            touched(worked_out("add", 7, 5)),
        ),
        other_way=(
            Slide(part_whole(1, 3, unknown=3)),
            Slide(jumps(9, [1, 3], "9 + 4")),
            touched(jumps(8, [2, 3], "8 + 5")),
        ),
        talk=(worked_out("add", 4, 9), worked_out("add", 8, 7)),
        faces=(4, 5, 6, 7, 8, 9),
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
            touched(worked_out("difference", 8, 5)),
        ),
        other_way=(Slide(trains([5], [3])), Slide(count_up(3, 5)), touched(count_up(4, 7))),
        talk=(trains([9], [6]), trains([7], [5])),
        game="double-trouble",
        builds_on=2,
    ),
    Lesson(
        number=14,
        skill="balance",
        look=BOTH,
        facts=tuple((a, b, c) for a, b, c in product(range(1, 8), repeat=3) if c < a + b <= 10 and c not in (a, b)),
        watch=(
            Slide(trains([3, 2], [4, 1])),
            Slide(as_asked("balance", 3, 2, 4)),
            Slide(worked_out("balance", 3, 2, 4)),
            touched(worked_out("balance", 4, 3, 5)),
        ),
        other_way=(Slide(trains([2, 3], [4])), Slide(trains([2, 3], [4, 1])), touched(trains([3, 3], [4]))),
        talk=(worked_out("balance", 4, 4, 5), trains([7], [5, 2])),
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
            touched(worked_out("place-value", 0, 4, 5)),
        ),
        other_way=(Slide(jumps(0, [10, 10, 4], "10 + 10 + 4")), Slide(place_cards(24)), touched(place_cards(36))),
        talk=(worked_out("place-value", 0, 5, 1), worked_out("place-value", 0, 3, 12)),
        game="hearts",
        faces=(23, 32, 41, 45, 54, 60),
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
            touched(worked_out("compare", 62, 26)),
        ),
        other_way=(Slide(journey(19, 21)), Slide(journey(28, 41)), touched(journey(34, 43))),
        talk=(worked_out("compare", 39, 51), worked_out("compare", 74, 47)),
        faces=(29, 34, 43, 48, 52, 61),
        builds_on=15,
    ),
)
