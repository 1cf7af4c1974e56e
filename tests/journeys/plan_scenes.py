"""Scenes of a teacher's plan and of the work that it sets, for the gallery and the language walk."""

import time
from datetime import date
from random import Random

import numbersense as ns
from numbersense.core.answers import Attempt, new_answer
from numbersense.core.years import Year
from numbersense.records import children, classes, log
from numbersense.records.children import Child
from numbersense.records.store import Store
from numbersense.screens.adult.home import HomeScreen
from numbersense.screens.adult.week.proposals import school_day
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.standards import every_standard
from tests.helpers import Viewer, host, nodes, one_short, play_out, right, text_of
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


def teaching_page(what):
    """Taps Teach this group, beside the need or the slip in the report that has those words."""
    viewer = Viewer(ns.report("Room 5"))
    row = [n for n in nodes(viewer.scene["frames"][-1]["tree"]) if what in text_of(n) and "teach" in str(n)][-1]
    viewer.tap("teach", next(n[1]["data-value"] for n in nodes(row) if n[1].get("data-tool") == "teach"))
    return viewer


def through(viewer, first_try, finish=True):
    """Plays the table that is on screen to its end, and leaves it. Gives the questions."""
    table, asked = viewer.navigator.screens[-1].table, []
    while table.phase != "over":
        if (question := table.session and table.session.question) and not table.session.position.misses:
            asked.append(question)
            viewer.move(f"answer {first_try(question)}")
        else:
            viewer.move(f"answer {question.answer}" if question else table.moves[0])
    if finish:
        viewer.tap("finish")
    if "has names and scores" in viewer.text:
        viewer.tap("uncover")
    return asked


def choose_topic(kind, value=None, room="Room 4", **fields):
    """Makes today's lesson a game on a topic. It stays in the dialog if the topic is refused."""
    viewer = Viewer(ns.classroom())
    if room not in text_of(next(n for n in nodes(viewer.scene["frames"][-1]["tree"]) if n[0] == "h2")):
        viewer.tap("class", room)
    change(viewer, "lesson")
    viewer.tap("topic")
    viewer.tap("kind", kind)
    viewer.tap(kind, value, **fields)
    return viewer


def change(viewer, slot, day=None):
    viewer.tap("change", f"{(day or school_day(date.today())).toordinal()} {slot}")


def _do_some(members):
    for number, child in enumerate(members[: len(members) * 2 // 3 or 1]):
        rng = Random(number)
        table = ns.practice(child.handle, "subtract", seed=number)
        play_out(
            table, lambda q, rng=rng: rng.choice([q.answer] * 9 + list(q.choices)), most=4 if number % 3 == 2 else 10
        )


def planning(size):
    members = add_class(size)
    front = Viewer(ns.classroom())
    yield "classes", now(front)
    front.tap("class", "Room 5")
    yield "week-new", now(front)
    plan = plan_of("Room 5")
    yield "plan-new", now(plan)
    plan.tap("year", "grade-1")
    if members:
        yield from _changing_the_week(front.look())
    if members:
        yield from _groups_and_work(plan, members)
    yield "plan", now(plan.look())
    yield from _pupils(members)


def _changing_the_week(front):
    for slot in ("routine", "group", "lesson"):
        change(front, slot)
        yield f"change-{slot}", now(front)
        if slot != "lesson":
            front.tap("free")
    front.tap("topic")
    for kind in ("skill", "standard", "facts"):
        front.tap("kind", kind)
        yield f"topic-{kind}", now(front)
    front.tap("facts", typed="8 + 7, soon, 5 - 9")
    yield "topic-unread", now(front)
    front.tap("facts", typed="8 + 7, 13 - 5, 7 + ? = 10, 3 × 5, 9 + 9")
    yield "week-changed", now(front)


def _meeting(name, viewer, first_try):
    """The first scene of each part."""
    table, seen = viewer.navigator.screens[-1].table, set()
    yield f"{name}-menu", now(viewer)
    while table.phase != "over":
        question = table.session and table.session.question
        is_first = question and not table.session.position.misses
        viewer.move(f"answer {first_try(question) if is_first else question.answer}" if question else table.moves[0])
        state = table.state
        if (part := f"{state.stage}-{getattr(state, 'inner', state).steps % 2}") not in seen:
            seen.add(part)
            yield f"{name}-{part}", now(viewer)
    yield f"{name}-end", now(viewer)
    viewer.tap("finish")


def small_groups():
    add_class(15)
    report = Viewer(ns.report("Room 5"))
    report.tap("teach")
    yield "teach-proposed", now(report)
    for step in range(7):
        report.tap("step", step)
        yield from _meeting(f"meeting-{step}", report, right if step else one_short)
        if not step:
            yield "teach-covered", now(report)
        report.tap("uncover")
    yield "teach-finished", now(report)
    report.tap("stop")
    yield "teach-stop", now(report)
    yield "plan-teaching", now(plan_of("Room 5"))
    front = Viewer(ns.classroom())
    front.tap("class", "Room 5")
    yield "week-with-groups", now(front)
    front.tap("play", "Room 5")
    front.tap("whom")
    yield "whom", now(front)
    front.tap("group")
    yield "menu-for-a-group", now(front)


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
    yield "menu-no-topic", now(Viewer(ns.classroom("Room 4", seed=1)))
    viewer = choose_topic("standard", "year-3 bond")
    viewer.tap("todays-lesson")
    yield "menu-standard", now(viewer)
    viewer = choose_topic("facts", typed="8 + 7, 13 - 5, 7 + ? = 10, 3 × 5, 48 + 37, 4 + 3 = 5 + ?")
    viewer.tap("todays-lesson")
    viewer.move("start")
    viewer.move("roll")
    yield "fact-question", now(viewer)
    again = Viewer(ns.classroom(dice="real", faces=(3, 4, 7, 8, 11, 12)))
    again.tap("todays-lesson")
    yield "menu-crowded", now(again)
    again.tap("back")
    change(again, "lesson")
    again.tap("topic")
    yield "topic-chosen", now(again)
    again.tap("kind", "standard")
    yield "topic-no-year", now(again)


def everything():
    yield from projector()
    yield from planning(10)
