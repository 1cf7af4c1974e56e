"""Reach names a number that the answers support, and that the skill has."""

from random import Random

import pytest

from numbersense.core.answers import Attempt
from numbersense.tutor.learner.reach import reach
from numbersense.tutor.skills import SKILLS


def tried(skill, sizes, is_right, rng):
    asked = [skill.invent(size, rng) for size in sizes]
    return [Attempt(0, 1, " ".join(map(str, n)), "", "", is_right(skill.largest(n))) for n in asked]


@pytest.mark.parametrize("name", ["count", "add", "subtract"])
@pytest.mark.parametrize("limit", [4, 5, 10, 20])
@pytest.mark.parametrize("beyond", [0, 2, 5])
def test_a_child_who_is_right_on_everything_to_a_number_reaches_it(name, limit, beyond):
    sizes = [*range(limit - 2, limit + 1), *range(limit + 1, limit + 1 + beyond)] * 6
    assert reach(name, tried(SKILLS[name], sizes, lambda number: number <= limit, Random(0))) == limit


def test_one_lucky_answer_far_above_the_rest_is_not_a_reach():
    assert reach("parity", tried(SKILLS["parity"], [3, 4, 5, 6, 40, *[41, 42] * 8], lambda n: n <= 40, Random(0))) < 40


@pytest.mark.parametrize("name", ["half", "double", "groups", "place-value", "number-line", "sequence", "balance"])
def test_it_is_a_number_that_the_skill_has(name):
    skill, rng = SKILLS[name], Random(0)
    sizes = range(skill.levels[0].low, 21)
    has = {skill.largest(skill.invent(size, rng)) for size in sizes for _ in range(50)}
    found = set()
    for limit in [*range(2, 21)] * 4:
        asked = rng.choices(sizes[: max(4, limit)], k=20)
        found.add(reach(name, tried(skill, asked, lambda n, limit=limit: n <= limit or rng.random() < 0.3, rng)))
    assert len(found) > 4
    assert {number for number in found if number and number <= 20} <= has
