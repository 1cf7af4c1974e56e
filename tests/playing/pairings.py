"""Opens and plays any activity with any audience."""

from dataclasses import fields
from random import Random

from numbersense.playing.activities.talk import FINISH
from numbersense.playing.audiences.base import CARDS
from numbersense.screens.child.activities import parts_of
from numbersense.screens.projector.opening import class_or_child
from numbersense.tutor.interventions import Aim
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, host, wrong

FAMILY = "family"
SHORT = {
    "hearts": 1,
    "minutes": 1,
    "number": 7,
    "step": 1,
    "aim": Aim.of(SKILLS["add"], None, 10),
    "questions": [("add", (7, 8)), ("parity", (9,)), ("double", (4,))],
}


def opened(kind, audience):
    activity = parts_of(kind).activity
    options = {field.name: SHORT[field.name] for field in fields(activity) if field.name in SHORT}
    screen = class_or_child(host(), activity(seed=1, **options), "Mia" if audience == FAMILY else "Room 4")
    viewer = Viewer(screen)
    if kind == "talk" and audience != FAMILY:
        screen.table.players.choose_way(audience)  # its menu leaves that until the closing question
    elif audience != FAMILY:
        viewer.tap("answering", audience)
    return screen.table, viewer


def send(viewer, move):
    scene = viewer.send(act="move", value=move, revision=viewer.scene["revision"])
    assert (scene["problem"], scene["warning"], viewer.having("data-tool") != []) == ("", "", True)
    assert "Oops" not in viewer.text


def play(table, viewer, most=None):
    """Gives the questions that were asked. Every third is missed at first."""
    rng, asked = Random(0), []
    while table.phase != "over" and (len(asked) != most or not table.session.question):
        if not (question := table.session.question):
            send(viewer, rng.choice([move for move in table.moves if move != FINISH]))
            continue
        asked.append(question)
        if question.gathered == CARDS:
            (camera,) = viewer.having("data-patterns")
            right_edge = question.choices.index(question.answer)
            viewer.send(
                act="seen", value=question.id, fields=dict.fromkeys(camera[1]["data-patterns"].split(), right_edge)
            )
        elif len(asked) % 3 == 0 and not question.gathered:
            send(viewer, f"answer {wrong(question)}")
        if table.session.question == question:
            send(viewer, f"answer {question.answer}")
    return asked
