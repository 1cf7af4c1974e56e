from collections import Counter
from math import exp
from random import Random
from statistics import mean

import pytest

from numbersense.core.answers import Attempt, Placement
from numbersense.tutor import Model
from numbersense.tutor.choosing import ways
from numbersense.tutor.learner.mastery import mastery
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.learner.rewards import earned
from numbersense.tutor.learner.slips import habits
from numbersense.tutor.learner.spacing import DAY
from numbersense.tutor.skills import SKILLS
from tests.benchmarks import simulated

PERFECT, HOPELESS = simulated.right_with(lambda q: 1), simulated.right_with(lambda q: 0)


def test_the_model_learns_children_and_items_it_has_never_seen():
    rng, model = Random(0), Model()
    assert model.predict(("any", 1), None, 2.5) == 0.5
    for _ in range(3000):
        child, item = rng.choice((-1, 1)), rng.choice((-1, 1))
        model.update(child, "skill", item, rng.random() < 1 / (1 + exp(item - child)))
    assert model.predict(1, "skill", -1) > 0.7 > 0.3 > model.predict(-1, "skill", 1)


@pytest.mark.parametrize("limit", [7, 12, 22])
def test_children_are_kept_near_four_in_five(limit):
    run = simulated.run("add", simulated.sums_fade_at(limit, 1), 200, 0)[40:]
    assert 0.75 <= mean(attempt.right for attempt in run) <= 0.85
    assert limit - 4 <= mean(int(attempt.expected) for attempt in run) <= limit


@pytest.mark.parametrize("skill", SKILLS)
def test_mastery_is_earned_and_can_be_lost_but_treasures_stay(skill):
    knowing = simulated.run(skill, PERFECT, 60, 0)
    forgetting = knowing + simulated.run(skill, HOPELESS, 10, 0)
    assert not mastery(skill, knowing[:15]).ever
    assert mastery(skill, knowing).now
    assert mastery(skill, forgetting) == (False, True)
    assert earned({skill: forgetting}) == [SKILLS[skill].treasure, f"gold-{SKILLS[skill].treasure}"]
    assert not mastery(skill, simulated.run(skill, simulated.guesses, 200, 0)).ever


def test_always_lower_is_not_mastery_even_in_a_long_lucky_run():
    assert not mastery("compare", [Attempt(at, 9, "2 6", "lower", "lower", True) for at in range(80)]).ever


@pytest.mark.parametrize(("skill", "most"), [("compare", 4), ("parity", 5), ("add", 2)])
def test_no_answer_pays_in_a_practice_round(skill, most):
    for seed in range(10):
        assert max(Counter(a.expected for a in simulated.run(skill, PERFECT, 10, seed)).values()) <= most


@pytest.mark.parametrize(
    ("skill", "slip"), [(s.name, slip) for s in SKILLS.values() for slip in s.slips], ids=lambda v: getattr(v, "key", v)
)
def test_every_slip_is_named_after_repeats_and_then_forgotten(skill, slip):
    def slipping(question, rng):
        typed = slip.key == "side-by-side" or question.way == "hands"  # no button offers 314 for 3 tens and 14 ones
        return next((n for n in slip.gives(question.numbers) if typed or n in question.choices), question.answer)

    level = {"teen-swapped": 9, "side-by-side": 6, "one-short": 9, "counts-pairs": 4}.get(
        slip.key, len(SKILLS[skill].levels) - 1
    )
    level = 9 if (skill, slip.key) == ("add", "ten-lost") else level
    run = simulated.run(skill, slipping, 60, 1, {skill: Placement(level, True, 0)})
    if slip.key == "one-missed":  # only games ask for long sums
        run = [Attempt(at, 9, "2 3 4", "9", "5", False) for at in range(30)]
    assert slip in [habit.slip for habit in habits(skill, run)]
    assert not habits(skill, run[:3])
    assert not habits(skill, run + simulated.run(skill, PERFECT, 20, 0))


@pytest.mark.parametrize("has_pieces", [False, True])
@pytest.mark.parametrize(("key", "level"), [("ten-lost", 17), ("teen-swapped", 9)])
def test_a_slip_is_named_though_the_child_must_guess_whenever_its_answer_is_not_offered(
    key, level, has_pieces, monkeypatch
):
    monkeypatch.setattr(ways, "BY_HAND", ways.BY_HAND * has_pieces)
    slip = next(slip for slip in SKILLS["add"].slips if slip.key == key)

    def slipping(question, rng):
        (given,) = slip.gives(question.numbers) or [question.answer]
        return given if given in question.choices or question.way == "hands" else simulated.miss(question, rng)

    runs = [simulated.run("add", slipping, 60, seed, {"add": Placement(level, True, 0)}) for seed in range(20)]
    assert mean(slip in [habit.slip for habit in habits("add", run)] for run in runs) >= 0.8


def level_for(skill, attempts, placement=None):
    placements = {skill: placement} if placement else {}
    return Learner("id", "Mia", lambda name: attempts if name == skill else [], placements).level(skill)


def test_an_adult_can_start_or_pin_a_level():
    past = simulated.run("add", HOPELESS, 20, 0)
    later = [Attempt(100 + at, 12, "15 7", "22", "21", False) for at in range(4)]
    assert level_for("add", past) == 1
    assert level_for("add", past, Placement(12, False, 99)) == 12
    assert level_for("add", past + later, Placement(12, False, 99)) < 12
    assert level_for("add", past + later, Placement(12, True, 99)) == 12


def test_missed_facts_and_neglected_skills_come_back():
    def at(day, numbers="3", right=True):
        return Attempt(day * DAY, 4, numbers, "3", "3", right)

    logs = {"count": [at(9, "7", False), at(9, "8", False), at(9, "8"), *[at(9)] * 10], "parity": [at(1)] * 10}
    learner = Learner("id", "Mia", lambda skill: logs.get(skill, []), {}, clock=lambda: 9 * DAY)
    assert learner.missed("count") == [(7,)]
    assert learner.by_need(["count", "parity"]) == ["parity", "count"]
    assert Learner("id", "New", lambda skill: [], {}).by_need()[0] == "count"
