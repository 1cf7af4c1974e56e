"""The components and the quiz, as scenes."""

import numbersense as ns
from numbersense.screens.child.components import COMPONENTS
from numbersense.screens.child.workspace import WorkspaceScreen
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, play_out, wrong
from tests.journeys.scenes import now, tapped

EVERY_SKILL = [(name, *skill.examples[0]) for name, skill in SKILLS.items()]
LARGEST = [
    ("count", 999), ("glance", 20), ("compare", 999, 998), ("sequence", 699, 799, 899), ("add", 487, 398),
    ("add", 111, 122, 133, 144, 155, 166), ("parity", 999), ("double", 499), ("subtract", 921, 487), ("bond", 999, 123),
    ("story", 487, 498), ("difference", 12, 987), ("number-line", 333, 1000), ("place-value", 7, 19, 29), ("half", 198),
    ("balance", 47, 53, 8), ("groups", 10, 15),
]  # fmt: skip
# The value, and the max. A value that is over the max has come through a link.
SHOWN = {
    "Die": [(4, None), (0, None), (17, 20), (148, None)],
    "Hearts": [(3, None), (0, 5), (14, None)],
    "TenFrame": [(7, None), (20, None), (14, 10)],
    "NumberLine": [(3, 10), (13, None), (33, 37), (1000, None), (140, 100)],
    "Blocks": [(14, None), (999, None), (47, 99)],
}
IN_THE_WORKSPACE = [
    ("frames", (8, 6)), ("beads", 13), ("blocks", 0), ("blocks", 999), ("line", 7), ("line", 380), ("square", 63),
]  # fmt: skip


def components():
    for name, settings in SHOWN.items():
        for value, most in settings:
            screen = COMPONENTS[name](max=most)
            screen.show(value)
            yield f"{name}-{value}", now(Viewer(screen))


def workspaces():
    for kind, value in IN_THE_WORKSPACE:
        yield f"workspace-{kind}-{value}", now(Viewer(WorkspaceScreen(kind, value)))
    yield from tapped("workspace", Viewer(WorkspaceScreen()), "kind=square", "secret", "cover")


def quizzes():
    for who, questions in (("Mia", EVERY_SKILL), ("Room 4", EVERY_SKILL), ("Ben", [("add", 7, 8)])):
        table = ns.quiz(who, questions, seed=1)
        viewer = Viewer(table)
        yield f"quiz-{who}", now(viewer)
        play_out(table, wrong, most=min(4, len(questions) - 1))
        yield f"quiz-{who}-asking", now(viewer.look())
        yield f"quiz-{who}-left", now(Viewer(ns.quiz(who, questions)))
        play_out(table)
        yield f"quiz-{who}-over", now(viewer.look())


def largest_questions():
    """Far beyond a new child, with the hint for each."""
    table = ns.quiz("Mia", LARGEST, seed=1)
    viewer = Viewer(table)
    viewer.move("start")
    while question := table.question:
        name = f"largest-{question.skill}-{len(question.numbers)}"
        yield name, now(viewer)
        for step in ("hint", "worked"):
            viewer.move(f"answer {wrong(question)}")
            yield f"{name}-{step}", now(viewer)
        viewer.move(f"answer {question.answer}")


def everything():
    yield from components()
    yield from workspaces()
    yield from quizzes()
