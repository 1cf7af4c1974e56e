"""Every screen, in most of its states, as scenes. No step depends on what a button says."""

import base64
from datetime import date
from unittest import mock

import numbersense as ns
from numbersense.cli import main
from numbersense.host import Apple
from numbersense.records import backup, classes, editing
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.screens.adult.home import HomeScreen
from numbersense.screens.child.activities import ACTIVITIES
from numbersense.screens.child.home import ChildrensHome
from numbersense.tutor.course import LESSONS
from numbersense.tutor.skills import SKILLS
from numbersense.ui.taps import Role
from tests.helpers import Viewer, full_disk, host, one_connection, play_out, site_host, to_question, wrong
from tests.journeys import (
    component_scenes,
    device_scenes,
    entry_scenes,
    lesson_scenes,
    plan_scenes,
    routine_scenes,
    scenes,
    today_scenes,
)
from tests.journeys.scenes import now, tapped
from tests.language import growth_walk
from tests.playing import pairings

LONG_NAME = "Maximiliana Featherstonehaugh"
LIST = "Etunimi,Sukunimi,Luokka,Zzz\nAda,Ash,4Ö,7\nOlli,Oja,4Ö,8\nUla,Uro,5Ö,9\nUla,Uro,5Ö,9\n"
# What the walk types or uploads, which stays as it is.
TYPED = [
    "Mia",
    "mia",
    "Ben",
    *LONG_NAME.split(),
    "Featherstone",
    "Guillermina",
    "Room 4",
    "Room 5",
    "from home.csv",
    "Etunimi",
    "Sukunimi",
    "Luokka",
    "Zzz",
]
TYPED += ["Olli", "Oja", "Ula", "Uro", "copy.sqlite", "soon", "English", "Español", *plan_scenes.TYPED]
TYPED += device_scenes.TYPED


def questions():
    """Each skill's introduction, question, hint, worked answer and praise, at the table and on the projector."""
    for skill in SKILLS:
        for where, table in (
            ("practice", ns.practice("Ben", skill, seed=1)),
            ("class", ns.classroom("Room 4", focus=skill, seed=1)),
        ):
            table.do("start")
            while to_question(table).skill != skill:
                table.do(f"answer {table.question.answer}")
            viewer, question = Viewer(table), table.question
            yield f"{where}-{skill}", now(viewer)
            for step, given in enumerate((wrong(question), wrong(question), question.answer)):
                viewer.move(f"answer {given}")
                yield f"{where}-{skill}-{step}", {**viewer.scene, "frames": viewer.scene["frames"][:1]}
        viewer = Viewer(ns.practice("Mia", skill, seed=1))
        yield f"new-{skill}", {**viewer.move("start"), "frames": viewer.scene["frames"][:1]}


def activities():
    """Each activity's menu, first move and ending, so that a new one is walked with no change here."""
    for kind in ACTIVITIES:
        table, viewer = pairings.opened(kind, pairings.FAMILY)
        yield f"{kind}-menu", now(viewer)
        yield f"{kind}-begun", viewer.move("start")
        pairings.play(table, viewer)
        yield f"{kind}-over", now(viewer)


def teaching():
    table = ns.classroom("Room 4", game="coin", seed=1)
    viewer = Viewer(table)
    yield from tapped("projector", viewer, "register", "done")
    table.do("start")
    to_question(table)
    yield from tapped("projector", viewer.look(), "give", "back", "everyone")
    play_out(table, most=2)
    yield from tapped("marking", Viewer(ns.classroom()), "mark", "mark")


def _with_the_demo():
    school = Viewer(ns.classroom())
    school.tap("demo")
    with Store().reading() as db:
        return school, next(room.name for room in classes.every(db) if room.demo)


def reports():
    yield "no-report", now(Viewer(ns.report()))
    school, demo = _with_the_demo()
    yield "with-a-demo", now(school)
    school.tap("report", demo)
    yield "class-report", now(school)
    yield from tapped("class-report", school, "year=", "year=year-3", "year=kindergarten")
    yield from tapped("report", school, "child", "levels", "print", "back", "details", "delete", "confirm")
    school.tap("confirm", **dict.fromkeys(school.as_a_grown_up(), "1"))
    yield "wrong-sum", now(school)
    school.confirm()
    yield "child-deleted", now(school)
    school.tap("dates", first=str(date.today()), last="")
    yield "no-answers-then", now(school)
    school.tap("dates", first="soon", last="")
    yield "wrong-date", now(school)
    yield from tapped("class", Viewer(ns.classroom()), "children", "delete")
    yield from growth_walk.pages()


def files():
    viewer = Viewer(ns.classroom())
    viewer.tap("add-class")
    viewer.upload("file", LIST.encode(), **{"class": "Room 5"})
    yield "list", now(viewer)
    viewer.tap("restart")
    viewer.upload("file", b"Olli Oja,Ula Uro\nMia,Ben\n", **{"class": "Room 5"})
    yield "list-in-doubt", now(viewer)
    viewer.tap("back")
    viewer.tap("records")
    backup = Store().path.with_name("copy.sqlite")
    assert main(["backup", str(backup)]) == 0
    viewer.upload("choose-backup", backup.read_bytes(), backup.name)
    yield "restore", now(viewer)
    viewer.upload("import", b"", "from home.csv")
    yield "empty-import", now(viewer)


def trouble():
    yield "pupils-home", now(Viewer(ChildrensHome(host(Role.PUPIL))))
    home = Viewer(HomeScreen(host()))
    yield from tapped("languages", home, "languages", "back")
    yield from tapped("nobody", home, "play", "room=Room 4")
    viewer = Viewer(ns.play("Mia", seed=1))
    with full_disk():
        viewer.move("start")
    yield "unsaved", now(viewer)
    projector = Viewer(ns.classroom("Room 4"))
    with Store().reading() as db:
        room = classes.find(db, "Room 4")
    editing.delete_class(Store(), room)
    yield "class-gone", now(projector.look())


def on_the_site():
    """What only the static site shows."""
    play_out(ns.practice("Mia", seed=1), most=1)
    for device in (Apple.IPHONE, Apple.IPAD, Apple.MAC):
        yield f"site-{device}", now(viewer := Viewer(HomeScreen(site_host(device))))
        yield from tapped(f"site-{device}", viewer, "install")
    with mock.patch.object(backup, "OVERDUE_SECONDS", 0):
        yield "site-overdue", now(Viewer(HomeScreen(site_host())))
    viewer = Viewer(HomeScreen(site_host()))
    yield "site-home", now(viewer)
    yield from tapped("site", viewer, "records")
    viewer.upload("choose-backup", base64.b64decode(viewer.tap("backup")["data"]), "copy.sqlite")
    yield "site-restore", now(viewer)
    viewer.confirm("restore")
    yield "site-restored", now(viewer)


def parts(room):
    """Each starts from records that hold only Room 4."""
    return {
        "games": scenes.games,
        "class-games": scenes.class_games,
        "thinking-games": scenes.thinking_games,
        "choosing-a-die": scenes.choosing_a_die,
        "other-dice": scenes.other_dice,
        "first-day": today_scenes.first_day,
        "later-days": today_scenes.later_days,
        "a-full-island": today_scenes.a_full_island,
        "lessons": lesson_scenes.whole_lessons,
        "slides": lambda: lesson_scenes.slides(LESSONS),
        "course": lesson_scenes.the_course,
        "other-screens": scenes.other_screens,
        "coming-back": scenes.coming_back,
        "previews": lambda: scenes.previews(room),
        "ending": lambda: [("crowded-ending", scenes.crowded_ending("Mia", "Ben", LONG_NAME))],
        "questions": questions,
        "tasks": entry_scenes.tasks,
        "activities": activities,
        "teaching": teaching,
        "routines": routine_scenes.everything,
        "reports": reports,
        "plan": plan_scenes.everything,
        "small-groups": plan_scenes.small_groups,
        "components": component_scenes.everything,
        "devices": device_scenes.everything,
        "files": files,
        "trouble": trouble,
        "site": on_the_site,
    }


def everything(room):
    records = Store().path
    fresh = records.read_bytes()
    for part in parts(room).values():
        Outbox.of(Store()).flush()  # or a write that a full disk refused is tried again while the file is half written
        records.write_bytes(fresh)
        with one_connection():
            yield from part()
