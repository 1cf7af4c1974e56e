"""Every activity with every audience that it suits. One that is added to either table is tested here at once."""

import pytest

import numbersense as ns
from numbersense.playing.audiences import WAYS, way
from numbersense.playing.audiences.base import CARDS, TABLETS
from numbersense.records import class_questions, rounds
from numbersense.screens.child.activities import ACTIVITIES, parts_of
from tests.playing.pairings import FAMILY, opened, play

PAIRINGS = [
    (kind, audience)
    for kind in ACTIVITIES
    for audience in (FAMILY, *(WAYS if parts_of(kind).activity.suits_a_class else ()))
]


@pytest.mark.parametrize(("kind", "audience"), PAIRINGS)
def test_it_plays_to_its_end_across_a_pause_and_each_answer_goes_where_it_should(kind, audience, room):
    first, viewer = opened(kind, audience)
    viewer.move("start")
    has_one_question = kind == "talk"
    asked = play(first, viewer, most=0 if has_one_question else 1)
    table, viewer = opened(kind, audience)
    viewer.move("resume")
    assert (table.session.question, table.state) == (first.session.question, first.state)
    asked += play(table, viewer)
    assert (viewer.scene["phase"], len(asked) == 1 if has_one_question else len(asked) > 1) == ("over", True)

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
