"""The topic that a teacher gives a day's game."""

from itertools import pairwise

import pytest

import numbersense as ns
from numbersense.games import GAMES
from numbersense.hosts.notebook.table_widget import TableWidget
from numbersense.playing.audiences import WAYS
from numbersense.records import children, editing
from numbersense.records.store import Store
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, pairs, play_out, to_question
from tests.journeys.plan_scenes import change
from tests.journeys.plan_scenes import choose_topic as pick

pytestmark = pytest.mark.usefixtures("room")
FACTS = [("add", (8, 7)), ("subtract", (13, 5)), ("double", (6,))]


def todays_game(**options):
    """The table that the week opens, driven as a notebook would."""
    front = Viewer(ns.classroom(seed=1, **options))
    front.tap("todays-lesson")
    return TableWidget(front.navigator.screens[-1])


def pick_facts():
    return pick("facts", typed="8 + 7, 13 - 5, double 6")


def questions(most=12, **options):
    return [question for question, _ in play_out(todays_game(**options), most=most)]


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
    assert "Add within 100" in pick("standard", "grade-1 add 1.NBT.C.4").text
    pick("standard", "grade-1 add")
    assert "Add within 20 (1.OA.C.6)" in Viewer(todays_game()).text
    asked = questions()
    assert {q.answer <= 5 for q in asked if q.level == 2} == {True}
    assert {10 < q.answer <= 20 for q in asked if q.level == 17} == {True}


def test_any_other_game_asks_about_its_own_dice():
    pick("skill", "groups")
    front = Viewer(ns.classroom())
    front.tap("play")
    assert "Equal groups" not in front.text
    assert "groups" not in {question.skill for question, _ in play_out(ns.classroom("Room 4", seed=1), most=12)}


def test_a_game_that_is_carried_on_keeps_its_open_question_and_then_follows():
    table = ns.classroom("Room 4", focus="parity", seed=1)
    play_out(table, most=2)
    left = to_question(table)
    pick("skill", "half")
    again = todays_game()
    again.do("resume")
    first, *rest = (question for question, _ in play_out(again, most=6))
    assert first == left
    assert {question.skill for question in rest} == {"half"}


def test_undo_pass_and_ask_all_keep_the_fact_and_its_place():
    pick_facts()
    table = todays_game()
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
    assert "Halves" in Viewer(ns.classroom()).text
    viewer.tap("facts", typed="8 + 7, 8+7", **{"double 4": True})
    assert "double 4, 8 + 7" in viewer.text


def test_the_classs_year_comes_first_among_the_standards():
    plan = Viewer(ns.classroom())
    plan.tap("year", "year-2")
    change(plan, "lesson")
    plan.tap("topic")
    plan.tap("kind", "standard")
    assert plan.text.index("2AS-4") < plan.text.index("1NF-1") < plan.text.index("K.CC.B.5")
