"""The topic that a teacher picks for the projector."""

import time
from itertools import pairwise

import pytest

import numbersense as ns
from numbersense.games import GAMES
from numbersense.playing.audiences import WAYS
from numbersense.records import children, editing
from numbersense.records.store import Store
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, pairs, play_out, to_question
from tests.journeys.plan_scenes import plan_of

pytestmark = pytest.mark.usefixtures("room")
FACTS = [("add", (8, 7)), ("subtract", (13, 5)), ("double", (6,))]


def pick(kind, value=None, **fields):
    viewer = Viewer(ns.classroom("Room 4"))
    viewer.tap("topic")
    viewer.tap("kind", kind)
    viewer.tap(kind, value, **fields)
    return viewer


def pick_facts():
    return pick("facts", typed="8 + 7, 13 - 5, double 6")


def questions(most=12, **options):
    return [question for question, _ in play_out(ns.classroom("Room 4", seed=1, **options), most=most)]


def pin(skill, levels):
    with Store().reading() as db:
        members = children.everyone(db)
    for number, child in enumerate(members):
        editing.set_level(Store(), child, skill, levels[number % len(levels)], pinned=True)


@pytest.mark.parametrize(("skill", "way"), pairs(SKILLS, WAYS))
def test_every_question_is_on_the_skill_in_each_way_of_answering(skill, way):
    assert str(SKILLS[skill].title) in pick("skill", skill).text
    assert {question.skill for question in questions(answering=way)} == {skill}


@pytest.mark.parametrize("game", GAMES)
def test_facts_go_round_as_written_in_every_game(game):
    pick_facts()
    asked = [FACTS.index((question.skill, question.numbers)) for question in questions(game=game)]
    assert len(asked) >= 3
    assert all(later == (earlier + 1) % 3 for earlier, later in pairwise(asked))


def test_a_skill_is_at_each_childs_level_and_a_standard_stops_at_its_reach():
    pin("add", [2, 17])
    pick("skill", "add")
    asked = questions()
    assert {q.answer <= 5 for q in asked if q.level == 2} == {q.answer > 40 for q in asked if q.level == 17} == {True}
    assert "Add within 100 (1.NBT.C.4)" in pick("standard", "grade-1 add 1.NBT.C.4").text
    assert "Add within 20 (1.OA.C.6)" in pick("standard", "grade-1 add").text
    asked = questions()
    assert {q.answer <= 5 for q in asked if q.level == 2} == {True}
    assert {10 < q.answer <= 20 for q in asked if q.level == 17} == {True}


def test_it_shows_in_a_new_window_and_lapses_the_next_day(monkeypatch):
    pick("skill", "groups")
    assert "Equal groups" in Viewer(ns.classroom("Room 4")).text
    assert "Equal groups" in plan_of("Room 4").text
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert "Equal groups" not in Viewer(ns.classroom("Room 4")).text
    assert "groups" not in {question.skill for question in questions()}


def test_a_cells_own_focus_wins():
    pick("skill", "groups")
    viewer = Viewer(ns.classroom("Room 4", focus="parity"))
    assert "Equal groups" not in viewer.text
    viewer.tap("answering", "together")
    assert "Equal groups" not in viewer.text
    skills = {question.skill for question in questions(focus="parity", most=None)}
    assert "parity" in skills
    assert "groups" not in skills


def test_a_game_that_is_carried_on_keeps_its_open_question_and_then_follows():
    table = ns.classroom("Room 4", focus="parity", seed=1)
    play_out(table, most=2)
    left = to_question(table)
    pick("skill", "half")
    again = ns.classroom("Room 4")
    again.do("resume")
    first, *rest = (question for question, _ in play_out(again, most=6))
    assert first == left
    assert {question.skill for question in rest} == {"half"}


def test_a_change_in_another_window_reaches_the_next_question():
    table = ns.classroom("Room 4", seed=1)
    play_out(table, most=1)
    other = pick("skill", "half")
    assert {question.skill for question, _ in play_out(table, most=3)} == {"half"}
    other.look().tap("topic")
    other.tap("clear")
    assert {question.skill for question, _ in play_out(table, most=3)} != {"half"}


def test_undo_pass_and_ask_all_keep_the_fact_and_its_place():
    pick_facts()
    table = ns.classroom("Room 4", seed=1)
    play_out(table, most=1)
    fact = to_question(table).numbers
    table.do(f"answer {table.question.answer}")
    following = to_question(table).numbers
    table.undo()
    table.undo()
    viewer = Viewer(table)
    for tool in ("pass", "everyone"):
        viewer.tap(tool)
        assert table.question.numbers == fact
    assert table.question.number == 1
    table.do(f"answer {table.question.answer}")
    assert to_question(table).numbers == following


def test_what_cannot_be_read_loses_nothing():
    pick("skill", "half")
    viewer = pick("facts", typed="8 + 7, banana", **{"double 4": True})
    assert "“banana” cannot be read" in viewer.notices
    viewer.tap("kind", "skill", typed="8 + 7, banana", **{"double 4": True})
    viewer.tap("kind", "facts")
    assert [node[1]["value"] for node in viewer.having("placeholder")] == ["8 + 7, banana"]
    assert [node[1]["name"] for node in viewer.having("checked")] == ["double 4"]
    assert "Halves" in Viewer(ns.classroom("Room 4")).text
    viewer.tap("facts", typed="8 + 7, 8+7", **{"double 4": True})
    assert "double 4, 8 + 7" in viewer.text


def test_the_classs_year_comes_first_among_the_standards():
    plan = plan_of("Room 4")
    plan.tap("year", "year-2")
    plan.tap("topic")
    plan.tap("kind", "standard")
    assert plan.text.index("2AS-4") < plan.text.index("1NF-1") < plan.text.index("K.CC.B.5")
