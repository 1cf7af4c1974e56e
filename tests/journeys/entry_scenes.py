"""Tables whose open question is answered by the keypad, on the line or with the pieces."""

from dataclasses import replace
from random import Random

import numbersense as ns
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, to_question, wrong
from tests.journeys.scenes import now
from tests.tutor.solving import TASKS

# Each way, with a skill and numbers for it.
CASES = {"keypad": ("keypad", "add", (8, 7)), "line": ("line", "number-line", (70, 100))}


def asking(way, skill, numbers, table=None):
    """The table, with this as its open and saved question."""
    table = table or ns.practice("Mia", skill, seed=1)
    own = {"skill": skill, "numbers": numbers, "choices": SKILLS[skill].choices(numbers, Random(1)), "level": 6}
    plain = {"about": "", "things": (), "new_idea": False, "guided": False}
    question = replace(to_question(table), entry=way, **own, **plain)
    session = table._table.session
    session.position = replace(session.position, questions=(question,))
    session.settle()
    return table


def _at_each_try(name, table):
    viewer = Viewer(table)
    for misses in range(3):
        yield f"{name}-{misses}", now(viewer)
        table.do(f"answer {wrong(table.question)}")
        viewer.look()


def entries():
    """In practice, and in a game for two, whose question has a name in it."""
    for name, case in (CASES | {name: TASKS[name] for name in ("add-frames", "add-heaps", "parity-pair")}).items():
        yield from _at_each_try(f"{name}-game", asking(*case, ns.play("Mia", "Ben", seed=1)))
    for name, case in CASES.items():
        yield from _at_each_try(name, asking(*case))


def tasks():
    for name, case in TASKS.items():
        yield from _at_each_try(name, asking(*case))
