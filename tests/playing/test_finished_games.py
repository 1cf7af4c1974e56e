"""Finished games do not pile up, and nothing that can still be seen goes with them."""

import json

import pytest

import numbersense as ns
from numbersense.playing.saved_games import FINISHED_KEPT
from numbersense.records import class_questions, classes
from numbersense.records.store import Store
from tests import school
from tests.helpers import Viewer, play_out

MANY = FINISHED_KEPT + 5
pytestmark = pytest.mark.usefixtures("room")


def quizzes():
    with Store().reading() as db:
        return db.execute("SELECT count(*) FROM games WHERE activity = 'quiz'").fetchone()[0]


def quiz(who="Room 4"):
    return ns.quiz(who, [("double", 3), ("double", 4)])


def after_many():
    school.pile_up_quizzes(MANY)
    school.take_a_quiz(1)


def test_a_new_quiz_removes_old_finished_ones_but_no_answer_and_no_unfinished_quiz():
    play_out(quiz(), most=1)
    play_out(quiz("Ada Ash"))
    after_many()
    assert quizzes() == FINISHED_KEPT + 3
    assert len(ns.answers("Room 4")) == 1 + 2 + 5 + 5
    assert "resume" in quiz().moves


def test_a_window_that_still_shows_a_removed_quiz_can_undo_its_ending():
    play_out(table := quiz())
    after_many()
    assert table.phase == "over"
    table.undo()
    assert (table.question.numbers, len(ns.answers("Room 4"))) == ((4,), 1 + 5 + 5)
    assert "resume" in quiz().moves


def test_a_removed_quizs_questions_can_still_be_marked():
    table = quiz()
    table._table.players.choose_way("everyone")
    play_out(table)
    after_many()
    play_out(ns.classroom("Room 4", game="quick", answering="everyone"), most=1)
    with Store().reading() as db:
        assert class_questions.count_unmarked(db, classes.find(db, "Room 4").id) == 3


def test_a_class_game_opens_without_reading_any_quiz(monkeypatch):
    school.pile_up_quizzes(3)
    parsed, loads = [], json.loads
    monkeypatch.setattr(json, "loads", lambda text, **options: parsed.append(text) or loads(text, **options))
    Viewer(ns.classroom("Room 4"))
    assert not [text for text in parsed if '"game":"quiz"' in str(text)]
    Viewer(quiz())
    assert [text for text in parsed if '"game":"quiz"' in str(text)]
