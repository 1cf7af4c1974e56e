"""Choosing across skills, from logs that are written out by hand."""

from itertools import product
from random import Random

import pytest

from numbersense.core.answers import Attempt, Placement
from numbersense.core.faces import ORDINARY, checked_faces
from numbersense.tutor.choosing import die, practising
from numbersense.tutor.learner import fluency, heights, rewards
from numbersense.tutor.learner.mastery import mastery
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.learner.reach import reach
from numbersense.tutor.learner.rewards import earned
from numbersense.tutor.learner.spacing import DAY
from numbersense.tutor.skills import SKILLS
from tests.benchmarks import simulated


def answers(skill, level, marks, day=1, numbers=None, seconds=None):
    """`marks` has a + for each right answer and a - for each miss."""
    rng, own, made = Random(0), SKILLS[skill], []
    for number, mark in enumerate(marks):
        asked = numbers or own.invent(rng.randint(own.level(level).low, own.level(level).top), rng)
        expected, right = str(own.answer(asked)), mark == "+"
        written = " ".join(map(str, asked))
        made.append(Attempt(day * DAY + number, level, written, expected, expected * right, right, 0, seconds))
    return made


def child(day=1, placements=None, **logs):
    return Learner("id", "Mia", lambda skill: logs.get(skill, []), placements or {}, clock=lambda: day * DAY + 999)


def placed(sums):
    """As a check would leave a child whose every skill has this size."""
    levels = {name: heights.nearest_level(name, heights.of_size(name, sums)) for name in SKILLS}
    return child(placements={name: Placement(level, False, 0) for name, level in levels.items()})


COUNTS = answers("count", 4, "++++-+++++")


@pytest.mark.parametrize("skill", SKILLS)
def test_a_higher_child_never_gets_a_lower_level_and_every_band_can_be_asked(skill):
    bands = [heights.band_at(skill, step / 20) for step in range(-20, 240)]
    assert [band.level for band in bands] == sorted(band.level for band in bands)
    assert {band.level for band in bands} >= {1, len(SKILLS[skill].levels)}
    for band in set(bands):
        assert band.low <= band.top <= SKILLS[skill].level(band.level).top
        assert SKILLS[skill].size(SKILLS[skill].invent(band.low, Random(0))) <= band.top


def test_a_skill_opens_on_success_and_not_on_the_number_of_answers():
    assert child(count=COUNTS, add=answers("add", 7, "+++-++++")).is_open("subtract")
    assert not child(count=COUNTS, add=answers("add", 7, "+--+--+---" * 3)).is_open("subtract")
    assert not child(count=COUNTS).is_open("subtract")


def test_what_fails_is_put_away_for_longer_each_time_and_its_foundation_comes_back():
    adds, failed = answers("add", 8, "++++-+++++"), answers("bond", 1, "---")
    assert not child(count=COUNTS, add=adds, bond=failed[:2]).is_put_away("bond")
    assert [child(day, bond=failed).is_put_away("bond") for day in (1, 2, 3)] == [True, True, False]
    again = failed + answers("bond", 1, "-", day=3)
    assert [child(day, bond=again).is_put_away("bond") for day in (6, 7)] == [True, False]
    assert child(count=COUNTS, add=adds, bond=failed).need("add") > child(count=COUNTS, add=adds).need("add")
    assert not child(3, bond=again + answers("bond", 1, "++", day=3)).is_put_away("bond")
    assert not child(bond=failed, placements={"bond": Placement(1, True, 0)}).is_put_away("bond")
    assert not child(bond=answers("bond", 1, "---", day=900)).is_put_away("bond")
    assert not child(bond=answers("bond", 9, "-----")).is_put_away("bond")


def test_what_is_sure_returns_at_growing_intervals():
    top, log, seen = len(SKILLS["count"].levels), answers("count", len(SKILLS["count"].levels), "+" * 10), [1]
    for day in range(2, 70):
        if child(day, count=log).need("count") > 0.9:
            log, seen = log + answers("count", top, "++", day), [*seen, day]
    assert seen == [1, 3, 7, 15, 31, 54]


def test_ability_in_one_skill_informs_the_others():
    weak, strong = (child(add=answers("add", level, "+++-++++-+" * 3)) for level in (2, 17))
    assert weak.level("subtract") < SKILLS["subtract"].start < strong.level("subtract")
    assert not weak.may_try("groups")
    assert strong.may_try("groups")


def test_twenty_right_on_small_numbers_is_not_mastery_but_keeps_its_gold():
    small = [answers("add", 12, "+", numbers=numbers)[0] for numbers in [(1, 1), (1, 2), (2, 2), (2, 3)] * 10]
    assert not mastery("add", small).ever
    assert "gold-crown" in earned({"add": small})
    assert mastery("add", answers("add", 15, "+" * 30)).now


def test_a_child_who_has_fallen_to_the_first_level_is_not_a_master():
    assert mastery("compare", answers("compare", 5, "+" * 30) + answers("compare", 1, "+-++-+")) == (False, True)


@pytest.mark.parametrize("skill", SKILLS)
def test_a_guesser_who_is_pinned_at_the_top_is_never_mastered(skill):
    pinned = {skill: Placement(len(SKILLS[skill].levels), True, 0)}
    assert not mastery(skill, simulated.run(skill, simulated.guesses, 300, 0, pinned)).ever


def test_time_tells_known_from_worked_out_and_never_moves_the_level():
    def log(seconds):
        return answers("add", 8, "++", numbers=(7, 7), seconds=2) + answers("add", 8, "++", 1, (6, 8), seconds)

    assert fluency.facts("add", log(12)) == ([(7, 7)], [(8, 6)])
    assert fluency.facts("add", log(3)) == ([(7, 7), (8, 6)], [])
    assert fluency.facts("add", log(None)) == ([(7, 7)], [])
    assert fluency.facts("add", answers("add", 8, "+-", numbers=(7, 7), seconds=1)) == ([], [])
    assert child(add=log(60)).band("add") == child(add=log(1)).band("add")


@pytest.mark.parametrize("limit", [5, 12, 30, 80])
def test_reach_is_near_where_sums_give_out(limit):
    found = reach("add", simulated.run("add", simulated.sums_fade_at(limit, limit / 15), 80, 0))
    assert 0.7 * limit <= found <= 1.1 * limit


def test_reach_is_unknown_without_evidence_and_never_beyond_what_was_solved():
    assert reach("add", answers("add", 5, "++")) is None
    assert reach("add", answers("add", 5, "------")) is None
    assert reach("add", answers("add", 17, "+" * 30, numbers=(2, 3))) == 5
    assert reach("double", answers("double", 6, "+" * 9, numbers=(9,))) == 18


def test_every_die_that_the_tutor_makes_is_fair():
    for top, seed in product(die.TOPS, range(20)):
        faces = die.faces_up_to(top, Random(seed))
        assert checked_faces(faces) == faces
        assert faces[-1] == top


def test_the_die_grows_and_two_children_get_the_lower_one():
    tops = [die.faces_for([placed(sums)], Random(0))[-1] for sums in (5, 14, 30, 99)]
    assert tops == sorted(set(tops))
    assert die.faces_for([child()], Random(0)) == ORDINARY
    assert die.faces_for([placed(99), placed(14)], Random(0))[-1] == tops[1]
    assert [die.look_for([placed(sums)], (1, top)) for sums, top in ((5, 6), (14, 12), (30, 30), (400, 99))] == list(
        die.DieLook
    )


def test_the_map_only_ever_grows():
    log = answers("add", 3, "+" * 30) + answers("add", 21, "+" * 80) + answers("add", 1, "-" * 60)
    sizes = [rewards.growth("add", log[:end]) for end in range(len(log))]
    assert sizes == sorted(sizes)
    assert (sizes[0], sizes[-1]) == (0, 5)
    assert [rewards.nest(days) for days in range(5)] == [(0, 2), (1, 0), (1, 1), (1, 2), (2, 0)]


def test_part_of_a_bad_days_fall_is_made_up_overnight():
    usual, bad = answers("add", 14, "++++-" * 6), answers("add", 14, "---", day=2)
    same_day, next_day = (child(3, add=usual + bad + answers("add", 10, "+", day)) for day in (2.01, 3))
    assert same_day.band("add").top < next_day.band("add").top < child(add=usual).band("add").top


def test_a_beginner_whose_counting_fails_still_has_other_things_to_do():
    assert practising.usable(child(count=answers("count", 1, "----"))) == ["glance", "compare", "sequence", "add"]
