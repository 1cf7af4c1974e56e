"""Which way a child is asked to answer."""

import time
from collections import Counter
from random import Random

import pytest

from numbersense.core.answers import Attempt, Placement
from numbersense.core.facts import Fact
from numbersense.tutor.choosing.ways import Setting
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import ask
from numbersense.tutor.skills import SKILLS
from tests.benchmarks.children import Child
from tests.benchmarks.weeks import household
from tests.helpers import swept


def child(answers, level=None):
    """`answers` has a 1 for each that was right, in every skill."""
    attempts = [Attempt(time.time() - 9e4, 1, "2 1", "3", "3", right == "1") for right in answers]
    levels = {name: Placement(level or skill.goal, True, 0) for name, skill in SKILLS.items()}
    return Learner("id", "Mia", lambda skill: attempts, levels)


NEW, LEARNING, SURE, FAULTLESS = child(""), child("1101101101"), child("1111101111"), child("1" * 10)


def asked(learner, skill, numbers, setting=Setting.MADE_UP, times=1200):
    return [ask(learner, Fact(skill, numbers), Random(seed), setting) for seed in range(times)]


@pytest.mark.parametrize(
    ("learner", "skill", "numbers", "setting", "entries"),
    [
        (NEW, "add", (8, 7), Setting.MADE_UP, {""}),
        (child("1"), "add", (8, 7), Setting.MADE_UP, {"", "frames"}),
        (child("1"), "add", (8, 7), Setting.TABLE, {""}),
        (LEARNING, "add", (8, 7), Setting.TABLE, {"", "frames", "keypad"}),
        (LEARNING, "count", (7,), Setting.MADE_UP, {"", "counters", "beads", "keypad"}),
        (LEARNING, "count", (7,), Setting.TABLE, {"", "keypad"}),  # "Give me 7" would say what the die shows
        (LEARNING, "bond", (8, 3), Setting.MADE_UP, {"", "make", "another", "keypad"}),
        (LEARNING, "bond", (8, 3), Setting.GIVEN, {"", "make", "keypad"}),  # an adult's numbers are not changed
        (LEARNING, "place-value", (0, 3, 14), Setting.MADE_UP, {"", "bundle", "keypad"}),
        (SURE, "add", (8, 7), Setting.QUICK, {"", "keypad"}),
        (SURE, "count", (5,), Setting.QUICK, {""}),
        (FAULTLESS, "add", (1, 2), Setting.MADE_UP, {""}),
        (FAULTLESS, "add", (9999, 1), Setting.GIVEN, {""}),
        (FAULTLESS, "number-line", (2, 10), Setting.MADE_UP, {"", "line"}),
    ],
)
def test_the_ways_are_mixed_to_suit_the_child_and_the_question(learner, skill, numbers, setting, entries):
    assert {question.entry for question in asked(learner, skill, numbers, setting)} == entries


@pytest.mark.parametrize("skill", SKILLS)
def test_a_child_who_is_sure_is_not_made_to_drag(skill):
    for size in {level.top for level in SKILLS[skill].levels}:
        numbers = SKILLS[skill].invent(size, Random(size))
        assert "hands" not in {question.way for question in asked(FAULTLESS, skill, numbers, times=20)}
        tasks = [question.task for question in asked(SURE, skill, numbers, times=20) if question.way == "hands"]
        assert not any(task.reads or task.word for task in tasks)


@pytest.mark.parametrize("sums", [*swept(4, 100), 15])
def test_in_three_weeks_of_today_the_hands_do_much_and_choosing_at_most_half(sums):
    with household(Child(sums, "learns")) as home:
        ways = Counter(each.question.way for day in range(21) for each in home.on_day(day).play("today").asked)
    assert ways["hands"] >= 0.3 * ways.total()
    assert ways["choice"] <= 0.5 * ways.total()
