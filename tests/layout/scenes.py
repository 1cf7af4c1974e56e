"""Scenes that only the layout tests use. The rest are shared with the walk through every language."""

from random import Random

import numbersense as ns
from numbersense.records import languages
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.screens.adult.printing import PrintScreen
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, to_question
from tests.journeys.scenes import crowded_ending, now, played
from tests.paper.reading import enrolled

WITH_PROPS = ("glance", "sequence", "place-value", "balance", "story", "groups", "half")


def _two_misses(name, viewer, question):
    for miss, given in enumerate([choice for choice in question.choices if choice != question.answer][:2]):
        viewer.move(f"answer {given}")
        yield f"{name}-miss-{miss}", now(viewer)


def props():
    """Each skill's questions grow in size, and then one is missed twice."""
    for skill in WITH_PROPS:
        viewer = Viewer(table := ns.practice(f"Mia {skill}", skill, seed=1))
        viewer.move("start")
        for _ in range(7):
            viewer.move(f"answer {table.question.answer}")
        yield f"{skill}-praise", {**viewer.scene, "frames": viewer.scene["frames"][:1]}
        yield f"{skill}-asked", now(viewer)
        yield from _two_misses(skill, viewer, table.question)


def _class_asked_about(skill):
    table = ns.classroom("Room 4", focus=skill, seed=1)
    table.do("start")
    while to_question(table).skill != skill:
        table.do(f"answer {table.question.answer}")
    return Viewer(table), table.question


def props_in_class():
    for skill in WITH_PROPS:
        viewer, question = _class_asked_about(skill)
        yield f"class-{skill}", now(viewer)
        yield from _two_misses(f"class-{skill}", viewer, question)


def in_both_languages():
    languages.save_second(Outbox.of(Store()), "es")
    for skill in SKILLS:
        viewer, question = _class_asked_about(skill)
        yield f"both-{skill}", now(viewer)
        miss = Random(0).choice([given for given in question.choices if given != question.answer])
        for step, given in enumerate((miss, miss, question.answer)):
            yield f"both-{skill}-{step}", {**viewer.move(f"answer {given}"), "frames": viewer.scene["frames"][:1]}
    yield from played("both-lesson", ns.lesson(21, "Room 4", seed=1), set(), most=40)


def print_pages():
    child = enrolled("Maximiliana Featherstonehaugh-Cholmondeley")
    for name, who in (("child", child), ("class", "Oak")):
        yield f"print-{name}", now(Viewer(PrintScreen(Store(), who)))


def ending(*children):
    yield f"ending-{len(children)}", crowded_ending(*children)
