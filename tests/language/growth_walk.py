"""The page of a child who has grown in every skill, which no short game leads to."""

import time
from itertools import product
from random import Random

import numbersense as ns
from numbersense.core.answers import Attempt, new_answer
from numbersense.records import children, log
from numbersense.records.children import Child
from numbersense.records.store import Store
from numbersense.tutor.learner.spacing import DAY
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer
from tests.journeys.scenes import now


def add_a_grown_child(name):
    rng = Random(0)
    with Store().writing() as db:
        child = children.add(db, Child(given=name, family=""), None)
        for week, skill, size in product(range(12), SKILLS.values(), range(-3, 3)):
            limit = 8 + week
            numbers = skill.invent(limit + size, rng)
            expected, is_right = str(skill.answer(numbers)), size <= 0
            details = " ".join(map(str, numbers)), expected, expected * is_right, is_right
            attempt = Attempt(time.time() - (12 - week) * 7 * DAY + size, 3, *details, seconds=rng.choice((2, 8)))
            log.add(db, [new_answer(attempt, child.id, "practice", skill.name)])


def pages():
    add_a_grown_child("Zzz")
    viewer = Viewer(ns.report("Zzz"))
    assert any("grown" in node[1]["class"] for node in viewer.having("class"))
    yield "grown-child", now(viewer)
