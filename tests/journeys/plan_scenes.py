"""Scenes of a teacher's plan and of the work that it sets, for the gallery and the language walk."""

import time
from random import Random

import numbersense as ns
from numbersense.core.answers import Attempt, new_answer
from numbersense.core.years import Year
from numbersense.records import children, classes, log
from numbersense.records.children import Child
from numbersense.records.store import Store
from numbersense.screens.adult.home import HomeScreen
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.standards import every_standard
from tests.helpers import Viewer, host, play_out
from tests.journeys.scenes import now

GIVEN = ("Mia", "Ben", "Olli", "Ula", "Maximiliana", "Zoë")
FAMILY = ("Oja", "Uro", "Ash", "Featherstonehaugh", "Birch")
# What stays as it is in any language.
TYPED = sorted({standard.code for year in Year for standard in every_standard(year)})


def add_class(size):
    """Room 5, whose children add to 6, 20 or 99. Every fifth always counts on one short."""
    rng, add = Random(1), SKILLS["add"]
    with Store().writing() as db:
        room = classes.find_or_add(db, "Room 5")
        members = [children.add(db, Child(given=GIVEN[n % 6], family=FAMILY[n // 6]), room.id) for n in range(size)]
        for number, child in enumerate(members):
            limit = (6, 20, 20, 20, 99)[number % 5]
            for step in range(30):
                total = rng.randint(max(3, limit // 3), limit * 3 // 2)
                given = total if total <= limit else total + (rng.choice((1, 2, 3)) if number % 5 else -1)
                numbers = " ".join(map(str, add.invent(total, rng)))
                level = add.difficulty(1, (limit, 0))
                attempt = Attempt(time.time() - 9000 + step, level, numbers, str(total), str(given), given == total)
                log.add(db, [new_answer(attempt, child.id, "quick", "add")])
    return members


def plan_of(name):
    viewer = Viewer(ns.classroom())
    viewer.tap("plan", name)
    return viewer


def _do_some(members):
    for number, child in enumerate(members[: len(members) * 2 // 3 or 1]):
        rng = Random(number)
        table = ns.practice(child.handle, "subtract", seed=number)
        play_out(
            table, lambda q, rng=rng: rng.choice([q.answer] * 9 + list(q.choices)), most=4 if number % 3 == 2 else 10
        )


def planning(size):
    members = add_class(size)
    yield "classes", now(Viewer(ns.classroom()))
    plan = plan_of("Room 5")
    yield "plan-new", now(plan)
    plan.tap("year", "grade-1")
    plan.tap("topic")
    for kind in ("skill", "standard", "facts"):
        plan.tap("kind", kind)
        yield f"topic-{kind}", now(plan)
    plan.tap("facts", typed="8 + 7, soon, 5 - 9")
    yield "topic-unread", now(plan)
    plan.tap("facts", typed="8 + 7, 13 - 5, 7 + ? = 10, 3 × 5, 9 + 9")
    if members:
        yield from _groups_and_work(plan, members)
    yield "plan", now(plan.look())
    yield from _pupils(members)


def _groups_and_work(plan, members):
    if len(members) > 1:
        plan.tap("accept")
    plan.tap("group", "")
    yield "group-new", now(plan)
    plan.tap("save", name="Maximiliana Featherstonehaugh", **{members[0].id: True})
    plan.tap("set-work")
    yield "set-work", now(plan)
    plan.tap("skill", "subtract")
    _do_some(members)
    plan.tap("set-work")
    plan.tap("kind", "standard")
    plan.tap("standard", "grade-1 bond", whom=members[0].id)
    plan.tap("work")
    yield "who-has-done-it", now(plan)
    plan.tap("take-back")
    yield "taking-work-back", now(plan)
    plan.tap("back")
    plan.tap("back")
    plan.tap("group", _a_group(plan))
    yield "group", now(plan)
    plan.tap("back")


def _a_group(plan):
    return next(n[1]["data-value"] for n in plan.having("data-value") if n[1].get("data-tool") == "group")


def _pupils(members):
    home = Viewer(HomeScreen(host()))
    yield "home-with-classes", now(home)
    home.choose("pupils", "Room 5")
    yield "pupils", now(home)
    if members:
        home.tap("pupil", members[0].id)
        yield "today-with-work", now(home)
        table = ns.today(members[0].handle, seed=1)
        play_out(table)
        yield "goodbye-with-work", now(Viewer(table))


def projector():
    viewer = Viewer(ns.classroom("Room 4", seed=1))
    yield "menu-no-topic", now(viewer)
    viewer.tap("topic")
    viewer.tap("kind", "standard")
    yield "topic-no-year", now(viewer)
    viewer.tap("standard", "year-3 bond")
    yield "menu-standard", now(viewer)
    viewer.tap("topic")
    viewer.tap("kind", "facts")
    viewer.tap("facts", typed="8 + 7, 13 - 5, 7 + ? = 10, 3 × 5, 48 + 37, 4 + 3 = 5 + ?")
    viewer.move("start")
    viewer.move("roll")
    yield "fact-question", now(viewer)
    again = Viewer(ns.classroom("Room 4", dice="real", faces=(3, 4, 7, 8, 11, 12)))
    yield "menu-crowded", now(again)
    again.tap("topic")
    yield "topic-chosen", now(again)


def everything():
    yield from planning(10)
    yield from projector()
