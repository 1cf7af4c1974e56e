"""A class's week and its small groups in the records, and what becomes of a plan from before them."""

import numbersense as ns
from numbersense.records import classes, lessons
from numbersense.records.store import Store
from tests.helpers import Viewer


def front_page():
    front = Viewer(ns.classroom())
    front.tap("class", "Room 11")
    return front


def test_the_days_topic_is_its_game_and_the_lessons_stay_taught_in_order(opened):
    opened("format-8-plan.sqlite", 2027, 1, 5)
    front = front_page()
    front.tap("todays-lesson")
    assert "Halves" in front.text
    with Store().reading() as db:
        assert lessons.taught(db, classes.find(db, "Room 11").id) == [12, 3]


def test_a_groups_check_and_its_unfinished_meeting_open_whole(opened):
    opened("format-9.sqlite", 2027, 1, 6)
    front = front_page()
    front.tap("todays-group")
    front.move("resume")
    question = front.navigator.screens[-1].table.session.question
    assert (question.child, question.numbers) == ("Child P", (6, 1))
    front.tap("back")
    front.tap("plan")
    front.tap("teaching")
    assert front.text.count("0 of 5 the slip, 5 times") == 2
