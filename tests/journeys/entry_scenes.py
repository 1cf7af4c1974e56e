"""Tables whose open question is answered by the keypad, by building or on the line."""

from dataclasses import replace
from random import Random

import numbersense as ns
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, to_question, wrong
from tests.journeys.scenes import now

# Each way, with a skill and numbers for it.
CASES = {
    "keypad": ("keypad", "add", (8, 7)),
    "counters": ("counters", "count", (13,)),
    "tens": ("blocks", "count", (44,)),
    "hundreds": ("blocks", "count", (347,)),
    "line": ("line", "number-line", (70, 100)),
}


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


def entries():
    """At each try, in practice and in a game for two, whose panel is narrower and has a name in it."""
    for name, case in CASES.items():
        for where, table in (("practice", None), ("game", ns.play("Mia", "Ben", seed=1))):
            table = asking(*case, table)
            viewer = Viewer(table)
            for misses in range(3):
                yield f"{name}-{where}-{misses}", now(viewer)
                viewer.move(f"answer {wrong(table.question)}")
