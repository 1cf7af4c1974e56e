"""The lessons for children of 6 to 7: ways to add, and tens and ones."""

from itertools import product

from numbersense.pieces.blocks import digits
from numbersense.tutor.course.lesson import Lesson, Slide, performed, solved_by
from numbersense.tutor.course.models import (
    a_double_and_one,
    as_asked,
    built,
    catching_up,
    counted_along,
    counted_on,
    eaten,
    in_parts,
    on_the_square,
    side_by_side,
    split,
    worked_out,
)
from numbersense.tutor.pictures import Look
from numbersense.tutor.pictures.relations import between_towers, family, missing_from_the_family, missing_sign
from numbersense.tutor.pictures.stories import Plot, story_of
from numbersense.tutor.strategies.counting import gather_ten
from numbersense.tutor.strategies.doubles import double, near_double, slid, spelt_out
from numbersense.tutor.strategies.frames import bring, fill
from numbersense.tutor.strategies.jumps import count_up, hops, jumps
from numbersense.tutor.strategies.steps import Hint
from numbersense.tutor.strategies.tens_and_ones import by_a_ten, tens_and_ones

BOTH, NUMERALS = Look.BOTH, Look.NUMERALS
LARGE_AND_SMALL = [pair for a, b in product(range(5, 14), (1, 2, 3)) for pair in ((a, b), (b, a))]
EASILY_MIXED_UP = (19, 29, 34, 41, 43, 48, 52, 61, 67, 76)
FOR_SIGNS = (8, 12, 21, 36, 40, 58, 63, 85)
# The last number that is said, where the next one is hard: at a new ten, and past a hundred.
BEFORE_A_HARD_ONE = (39, 49, 59, 69, 79, 89, 90, 99, 100, 101, 104, 108, 109, 110, 111, 114, 119)
ONES_OR_TENS = [(a, b) for a in (21, 23, 32, 34, 41, 45) for b in (4, 5, 6, 7, 20, 30) if a % 10 + b % 10 < 10]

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
        number=27,
        skill="add",
        look=NUMERALS,
        facts=tuple(pair for n in range(2, 8) for pair in ((n, n + 1), (n + 1, n))),
        watch=(Slide(double(4)), Slide(spelt_out(4, 5)), Slide(spelt_out(7, 6)), performed(spelt_out(5, 6))),
        other_way=(Slide(a_double_and_one(3)), Slide(bring(6, 1)), performed(spelt_out(3, 4))),
        talk=(Hint(near_double(7, 8).mat.asking("7 8", "7+8")), as_asked("add", 8, 9, look=NUMERALS)),
        faces=(3, 4, 5, 6, 7, 8),
        builds_on=6,
        form="near-double",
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
        number=28,
        skill="subtract",
        look=BOTH,
        facts=tuple((part + rest, part) for part in range(4, 10) for rest in range(2, 6) if rest <= part),
        watch=(Slide(eaten(8, 5)), Slide(family(8, 5)), Slide(fill(7, 9)), performed(fill(8, 12))),
        other_way=(Slide(catching_up((7,), 5, 2)), Slide(family(7, 5)), performed(catching_up((9,), 6, 3))),
        talk=(missing_from_the_family((10, 7)), family(13, 9)),
        faces=(5, 6, 7, 8, 9, 12),
        builds_on=8,
        form="family",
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
    Lesson(
        number=31,
        skill="compare",
        look=NUMERALS,
        facts=tuple(product(FOR_SIGNS, repeat=2)),
        watch=(
            Slide(between_towers(5, 2)),
            Slide(between_towers(2, 5)),
            Slide(between_towers(3, 3)),
            performed(worked_out("compare", 24, 42)),
        ),
        other_way=(Slide(side_by_side(6, 4)), Slide(side_by_side(3, 5)), performed(catching_up((5,), 2, 3))),
        talk=(catching_up((6,), 4, 2), missing_sign((47, 74))),
        faces=(12, 21, 36, 58, 63, 85),
        builds_on=16,
        form="signs",
        ready_at=50,
    ),
    Lesson(
        number=29,
        skill="sequence",
        look=NUMERALS,
        facts=tuple((n - 2, n - 1, n) for n in BEFORE_A_HARD_ONE),
        watch=(
            Slide(counted_on(58, 3)),
            Slide(counted_on(98, 4)),
            Slide(built(112)),
            performed(counted_on(108, 4)),
        ),
        other_way=(Slide(counted_along(8, 3)), Slide(counted_along(108, 3)), performed(counted_along(117, 3))),
        talk=(counted_on(100, 20), as_asked("sequence", 107, 108, 109, look=NUMERALS)),
        faces=(89, 99, 100, 101, 110, 120),
        builds_on=15,
        ready_at=50,
    ),
    Lesson(
        number=30,
        skill="add",
        look=NUMERALS,
        facts=tuple((n, 10) for n in range(13, 60) if n % 10),
        watch=(
            Slide(by_a_ten(34, 1)),
            Slide(by_a_ten(34, -1)),
            Slide(on_the_square(34, 10, 10)),
            performed(by_a_ten(52, -1)),
        ),
        other_way=(Slide(on_the_square(23, 10)), Slide(on_the_square(23, -10)), performed(on_the_square(46, 10, 10))),
        talk=(on_the_square(27, 10), by_a_ten(45, 1)),
        faces=(10, 23, 34, 45, 56, 59),
        builds_on=15,
        form="ten-more",
        other_skill="subtract",
        ready_at=20,
    ),
    Lesson(
        number=32,
        skill="add",
        look=NUMERALS,
        facts=tuple(pair for a, b in ONES_OR_TENS for pair in ((a, b), (b, a))),
        watch=(
            Slide(tens_and_ones(32, 4)),
            Slide(tens_and_ones(52, 40)),
            performed(tens_and_ones(24, 5)),
            performed(tens_and_ones(45, 20)),
        ),
        other_way=(
            Slide(on_the_square(23, 4)),
            Slide(on_the_square(23, 10, 10)),
            performed(on_the_square(31, 10, 10, 10)),
        ),
        talk=(tens_and_ones(43, 5), tens_and_ones(27, 5)),
        faces=(4, 5, 20, 23, 34, 41),
        builds_on=30,
        kind_of=lambda numbers: min(numbers) < 10,
        ready_at=20,
    ),
)
