"""A slip that a few of a class share, told from a few answers each."""

from random import Random

from numbersense.core.answers import Attempt
from numbersense.tutor.learner.shared_slips import Evidence
from numbersense.tutor.skills import SKILLS
from tests.benchmarks.fortnight import GIVEN_IT, fortnight
from tests.benchmarks.needs import SIZE

ADD = SKILLS["add"]
ONE_SHORT = ADD.slips[0]


def off_by(*errors):
    return [Attempt(0, 7, f"{5 + n} 3", str(8 + n), str(8 + n + error), not error) for n, error in enumerate(errors)]


def sharing(*children):
    everyone = [*children, *[off_by(0, 0, 0, 0)] * (SIZE - len(children))]
    return [place for place, shares in enumerate(Evidence(ADD, ONE_SHORT, everyone).sharing) if shares]


def test_several_who_mostly_make_it_share_it_and_a_child_who_misses_in_every_way_does_not():
    slipping = [off_by(-1, -1, -1, -1), off_by(-1, 0, -1, -1), off_by(-1, -1, -1)]
    assert sharing(*slipping, off_by(-1, 2, -1, 3), off_by(0, -1, 0, 0)) == [0, 1, 2]
    assert sharing(*slipping[:2]) == []


def test_classes_that_only_guess_seldom_seem_to_share_one():
    rng = Random(0)
    classes = ([off_by(*rng.choices((0, -1, 1, 2), k=5)) for _ in range(SIZE)] for _ in range(200))
    assert sum(bool(sharing(*children)) for children in classes) <= 2


def test_two_weeks_of_closing_questions_give_everyone_an_estimate_and_find_the_group():
    outcome = fortnight("add one-short", "everyone", seed=0)
    assert (outcome.estimated, outcome.found >= GIVEN_IT - 1, outcome.others <= 1) == (SIZE, True, True)
