"""Every activity with every audience that it suits. One that is added to either table is tested here at once."""

from dataclasses import fields
from random import Random

import pytest

import numbersense as ns
from numbersense.playing.audiences import WAYS, way
from numbersense.playing.audiences.base import CARDS, TABLETS
from numbersense.records import class_questions, rounds
from numbersense.screens.child.activities import ACTIVITIES, parts_of
from numbersense.screens.projector.opening import class_or_child
from tests.helpers import Viewer, host, wrong

FAMILY = "family"
SHORT = {"hearts": 1, "minutes": 1, "number": 7, "questions": [("add", (7, 8)), ("parity", (9,)), ("double", (4,))]}
PAIRINGS = [
    (kind, audience)
    for kind in ACTIVITIES
    for audience in (FAMILY, *(WAYS if parts_of(kind).activity.suits_a_class else ()))
]


def opened(kind, audience):
    activity = parts_of(kind).activity
    options = {field.name: SHORT[field.name] for field in fields(activity) if field.name in SHORT}
    screen = class_or_child(host(), activity(seed=1, **options), "Mia" if audience == FAMILY else "Room 4")
    viewer = Viewer(screen)
    if audience != FAMILY:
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
            send(viewer, rng.choice(table.moves))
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


@pytest.mark.parametrize(("kind", "audience"), PAIRINGS)
def test_it_plays_to_its_end_across_a_pause_and_each_answer_goes_where_it_should(kind, audience, room):
    first, viewer = opened(kind, audience)
    viewer.move("start")
    asked = play(first, viewer, most=1)
    table, viewer = opened(kind, audience)
    viewer.move("resume")
    assert (table.session.question, table.state) == (first.session.question, first.state)
    asked += play(table, viewer)
    assert (viewer.scene["phase"], len(asked) > 1) == ("over", True)

    expected = [question.child for question in asked if question.child_id]
    expected += [name for question in asked if question.gathered == CARDS for name in room]
    assert sorted(row["child"] for row in ns.answers()) == sorted(expected)
    if audience != FAMILY:
        assert {question.gathered for question in asked} == {way(audience).gathers}
        to_mark = table.outbox.read(lambda db: class_questions.unmarked(db, table.players.room.id))
        assert [each.id for each in to_mark] == [q.id for q in asked if q.number and not q.gathered]


@pytest.mark.parametrize("kind", [kind for kind, audience in PAIRINGS if audience == TABLETS])
def test_on_tablets_every_child_is_dealt_a_question_of_their_own(kind, room):
    table, viewer = opened(kind, TABLETS)
    viewer.move("start")
    play(table, viewer, most=0)
    children, round_id = table.players.participants.present, table.session.question.id
    dealt = [table.outbox.read(lambda db, id=id: rounds.dealt_to(db, round_id, id)) for id in children]
    assert [question["child_id"] for question in dealt] == list(children)
    assert len({question["id"] for question in dealt}) == len(room)
