"""What the routines put on the projector, at every level."""

import operator
import re
from itertools import combinations, pairwise
from math import dist
from random import Random

import pytest

from numbersense.core.years import Year
from numbersense.pieces.marks import Box
from numbersense.tutor.learner.overall import Overall
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.routines import ROUTINES
from numbersense.tutor.routines.closing import closing_fact
from numbersense.tutor.routines.figures import Pieces
from numbersense.tutor.routines.levels import TOPS, level_for
from numbersense.tutor.skills import SKILLS

SIGNS = {"=": operator.eq, "≠": operator.ne, "<": operator.lt, ">": operator.gt}
SEEDS = range(60)


def values_in(sentence):
    sides = re.split("[=≠<>]", re.sub(r"\s", "", sentence).replace("−", "-"))
    return [sum(map(int, re.findall(r"[+-]?\d+", side))) for side in sides]


def is_true(sentence):
    signs = re.findall("[=≠<>]", sentence)
    return all(SIGNS[sign](*sides) for sign, sides in zip(signs, pairwise(values_in(sentence)), strict=True))


def dealt(routine, level):
    return [ROUTINES[routine].problems(level, Random(seed)) for seed in SEEDS]


def each_problem(routine, level):
    return {problem for problems in dealt(routine, level) for problem in problems}


def amount_in(figure):
    """What a child would count in the picture."""
    if not isinstance(figure, Pieces):
        return sum(figure.sums[0])
    marks = figure.marks(Box(0, 0, 700, 300))
    return sum(mark.get("worth", 0) for mark in marks) - sum(mark["kind"] == "cross" for mark in marks)


def adding_to(sums, trust=1):
    learner = Learner("", "", lambda skill: [], {})
    learner._overall = Overall(sums, trust)
    return learner


@pytest.mark.parametrize("level", TOPS)
class TestAtEachLevel:
    def test_every_way_of_seeing_the_dots_rings_each_dot_once(self, level):
        for dots in each_problem("dots", level):
            places = dots.spots.places
            assert min(dist(*pair) for pair in combinations(places, 2)) >= 1
            assert is_true(dots.found)
            assert len({tuple(sorted(way.left)) for way in dots.ways}) == len(dots.ways) > 1
            for way in dots.ways:
                rings = way.figures[0].rings
                assert sorted(index for ring in rings for index in ring) == list(range(len(places)))
                assert way.sentence == f"{' + '.join(str(len(ring)) for ring in rings)} = {len(places)}"

    def test_every_way_of_a_string_reaches_its_sum_and_its_picture_shows_that(self, level):
        for each in each_problem("string", level):
            assert is_true(each.found)
            assert 0 < each.a + each.b <= TOPS[level]
            for way in each.ways:
                thinks_of_adding = way.left == (-each.b, each.a + each.b)
                total = each.a if thinks_of_adding else each.a + each.b
                assert (values_in(way.sentence), amount_in(way.figures[0])) == ([total, total], total)

    def test_a_strings_last_sums_lean_on_earlier_ones_and_have_two_ways(self, level):
        for *earlier, last in dealt("string", level):
            assert len(earlier) == 3
            assert {last.a, abs(last.b)} & {n for each in earlier for n in (each.a, abs(each.b), each.a + each.b)}
            assert min(len(last.ways), len(earlier[-1].ways)) > 1

    def test_a_statements_proofs_agree_with_its_verdict(self, level):
        for statements in dealt("true-or-false", level):
            assert {each.is_true for each in statements} == {True, False}
            for each in statements:
                sides, (worked, lined_up) = values_in(each.found), each.ways
                assert (is_true(each.found), each.is_true) == (True, sides[0] == sides[1])
                assert values_in(worked.sentence) == values_in(lined_up.sentence) == sides
                assert is_true(worked.sentence)
                assert is_true(lined_up.sentence)
                assert list(map(amount_in, worked.figures)) == list(map(sum, lined_up.figures[0].sums)) == sides

    def test_a_count_keeps_its_step_and_each_ring_keeps_its_sentences(self, level):
        for count in each_problem("count", level):
            assert {b - a for a, b in pairwise(count.numbers)} == {count.step}
            assert min(count.numbers) >= 0
            for way in count.ways:
                ringed = [count.numbers[index] for index in way.figures[0].rings[0]]
                assert is_true(way.sentence)
                assert {b - a for a, b in pairwise(ringed)} == {way.left[1]}

    @pytest.mark.parametrize("routine", ROUTINES)
    def test_it_varies_and_any_of_its_problems_can_end_in_a_question(self, routine, level):
        deals = dealt(routine, level)
        assert len(set(deals)) >= 8
        for problem in each_problem(routine, level):
            fact = closing_fact(problem, level, adding_to(12), Random(0))
            assert SKILLS[fact.skill].can_ask(fact.numbers)


@pytest.mark.parametrize(
    ("children", "year", "level"),
    [
        ([(12, 0)] * 3, Year.KINDERGARTEN, 2),
        ([(12, 0)] * 3, Year.YEAR_2, 3),
        ([(12, 0)] * 3, Year.GRADE_2, 4),
        ([(12, 0.08)] * 3, Year.GRADE_2, 4),  # one answer each does not outweigh the year
        ([(4, 0.9), (5, 0.9), (300, 0.9)], Year.GRADE_2, 1),
        ([(4, 0.9), (150, 0.9), (300, 0.9)], Year.KINDERGARTEN, 6),
        ([], None, 2),
    ],
)
def test_the_level_is_the_middle_childs_or_else_the_years(children, year, level):
    assert level_for([adding_to(*child) for child in children], year) == level
