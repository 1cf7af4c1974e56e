"""Scenes of the lessons and the course, for the gallery and the language walk."""

import numbersense as ns
from tests.helpers import Viewer, play_out, wrong
from tests.journeys.scenes import now, played, tapped


def _slides_at(name, table):
    """Each as it comes to rest, up to the end."""
    viewer, count = Viewer(table), 0
    while table.phase != "over":
        if table.moves == ["next"]:
            count += 1
            yield f"{name}-{count}", now(viewer.look())
        elif table.question and "other" in name:
            return
        table.do(f"answer {table.question.answer}" if table.question else table.moves[0])


def slides(numbers):
    """All of them: on the projector, and for a child who needs the other way in."""
    for number in numbers:
        yield from _slides_at(f"{number:02}-class", ns.lesson(number, "Room 4", seed=1))
        play_out(ns.lesson(number, "Ben", seed=1), wrong)
        yield from _slides_at(f"{number:02}-other", ns.lesson(number, "Ben", seed=1))


def whole_lessons(numbers=(1, 13, 20)):
    seen = set()
    for number in numbers:
        yield from played(f"lesson-{number}", ns.lesson(number, "Maximiliana Featherstonehaugh", seed=1), seen)
        yield from played(f"class-lesson-{number}", ns.lesson(number, "Room 4", seed=1), seen)


def the_course():
    yield "course-new", now(Viewer(ns.course()))
    yield from tapped("who", Viewer(ns.lesson(3)), "room=Room 4", "whole-class", "notes")
    play_out(ns.lesson(1, "Mia", seed=1))
    play_out(ns.lesson(4, "Mia", seed=1), most=2)
    yield "lesson-left", now(Viewer(ns.lesson(4, "Mia")))
    yield "lesson-left-elsewhere", now(Viewer(ns.lesson(8, "Mia")))
    hard = ns.lesson(2, "Mia", seed=1)
    play_out(hard, wrong)
    yield "lesson-was-hard", now(Viewer(hard))
    yield "lesson-is-not-next", now(Viewer(ns.lesson(1, "Mia")))
    course = Viewer(ns.course())
    yield "course", now(course)
    yield from tapped("course", course, "next-step", "notes", "open")
