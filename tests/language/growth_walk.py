"""The reports that no short game leads to: of a child who has grown in every skill, and of a class's first week."""

import time
from itertools import product
from random import Random

import numbersense as ns
from numbersense.core.answers import Attempt, new_answer
from numbersense.exchange.demo import add_demo
from numbersense.records import children, classes, log
from numbersense.records.children import Child
from numbersense.records.store import Store
from numbersense.tutor.learner.spacing import DAY
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer
from tests.journeys.scenes import now
from tests.reports.rooms import answer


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


def _add_a_first_week(name):
    with Store().writing() as db:
        room = classes.find_or_add(db, name)
        for limit in range(0, 12, 3):
            child = children.add(db, Child(given=f"Zzz {limit}"), room.id)
            sums = [(part, 2) for part in range(1, 8 if limit else 3)]
            log.add(db, [answer(child, SKILLS["add"], n, min(sum(n), limit), 1) for n in sums])


def _tabs(name, viewer):
    for tab in [node[1]["data-value"] for node in viewer.having("aria-pressed")]:
        viewer.tap("tab", tab)
        yield f"{name}-{tab}", now(viewer)


def pages():
    add_a_grown_child("Zzz")
    viewer = Viewer(ns.report("Zzz"))
    assert any("grown" in node[1]["class"] for node in viewer.having("class"))
    yield from _tabs("grown-child", viewer)
    yield from _tabs("demo", Viewer(ns.report(add_demo(Store()).name)))
    _add_a_first_week("Zzz Zzz")
    yield from _tabs("first-week", viewer := Viewer(ns.report("Zzz Zzz")))
    viewer.tap("tab", "summary")
    viewer.tap("child")
    yield "first-week-child", now(viewer)
