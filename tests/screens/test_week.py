"""The teacher's front page: what it proposes, changing it, and starting today's."""

import time
from datetime import date, datetime, timedelta

import pytest

import numbersense as ns
from numbersense.records import classes
from numbersense.records.store import Store
from numbersense.records.weeks import Slot
from numbersense.screens.adult.home import HomeScreen
from numbersense.screens.adult.week.proposals import ClassGame, Week, days_of_week
from numbersense.tutor.course import LESSONS
from numbersense.tutor.routines import ROUTINES
from tests.helpers import Viewer, host, nodes, play_out, right, text_of
from tests.journeys.plan_scenes import add_class, change, teaching_page, through

NEED = "up to 6 at most"
MONDAY = date(2027, 1, 4)


@pytest.fixture(autouse=True)
def on_day(monkeypatch):
    def go_to(days):
        monkeypatch.setattr(time, "time", datetime.fromisoformat(f"{MONDAY + timedelta(days)} 09:00").timestamp)

    go_to(0)
    return go_to


def planned(slot, room="Room 4", ahead=0):
    days = days_of_week(MONDAY + timedelta(weeks=ahead))
    with Store().reading() as db:
        week = Week(db, classes.find(db, room), date.today(), days[-1])
    return [week.entries[day, slot].what for day in days]


def columns(front):
    """The words of each day, slot by slot."""
    days = [node for node in nodes(front.scene["frames"][-1]["tree"]) if node[0] == "section"]
    return [[text_of(cell) for cell in day[3:]] for day in days]


def table_of(viewer):
    return viewer.navigator.screens[-1].table


def test_from_home_todays_routine_starts_in_two_taps(room):
    home = Viewer(HomeScreen(host()))
    home.tap("classroom")
    home.tap("todays-routine")
    assert (home.scene["phase"], table_of(home).session.activity.routine) == ("move", planned(Slot.ROUTINE)[0].name)


def test_a_routine_that_was_held_is_ticked_in_place_of_the_one_proposed(room):
    other = next(name for name in ROUTINES if name != planned(Slot.ROUTINE)[0].name)
    play_out(ns.talk(other, "Room 4"))
    assert planned(Slot.ROUTINE)[0].name == other


def test_from_home_a_groups_meeting_starts_in_three_taps(on_day):
    add_class(15)
    page = teaching_page("counts on one short")
    page.tap("step", 0)
    through(page, right)
    on_day(1)
    home = Viewer(HomeScreen(host()))
    home.tap("classroom")
    home.tap("todays-group")
    home.move("start")
    session = table_of(home).session
    assert (session.activity.kind, session.activity.step, len(table_of(home).players.participants.present)) == (
        "meeting",
        1,
        3,
    )


def test_a_week_has_every_routine_one_lesson_and_games_on_it(room):
    Viewer(ns.classroom()).tap("year", "grade-1")
    assert {routine.name for routine in planned(Slot.ROUTINE)} == set(ROUTINES)
    lesson, *games = planned(Slot.LESSON)
    assert lesson is LESSONS[9]
    assert [game.topic and game.topic.skill for game in games] == [lesson.skill, None] * 2
    following, *games = planned(Slot.LESSON, ahead=1)
    assert following not in (lesson, None)
    assert [game.topic.skill for game in games] == [following.skill, lesson.skill] * 2


def test_a_class_that_has_only_ever_added_is_not_sent_back_to_the_year_before():
    add_class(15)
    Viewer(ns.classroom()).tap("year", "grade-1")
    assert planned(Slot.LESSON, "Room 5")[0] is LESSONS[9]


def test_a_lesson_that_was_not_taught_moves_on_and_one_that_was_is_ticked(room, on_day):
    first = planned(Slot.LESSON)[0]
    on_day(1)
    assert planned(Slot.LESSON)[:2] == [None, first]
    front = Viewer(ns.classroom())
    front.tap("todays-lesson")
    through(front, right)
    assert [node[1]["aria-label"] for node in front.having("aria-label") if node[1].get("role") == "img"] == ["Done"]
    on_day(2)
    assert planned(Slot.LESSON)[1] is first
    assert all(isinstance(game, ClassGame) for game in planned(Slot.LESSON)[2:])


def test_she_can_change_any_slot_and_give_it_back(room):
    front, other = Viewer(ns.classroom()), Viewer(ns.classroom())
    proposed, thursday = columns(front), MONDAY + timedelta(3)
    change(front, "lesson", thursday)
    front.tap("choose", 12)
    change(front, "routine")
    front.tap("free")
    change(front, "routine", thursday)
    front.tap("choose", "count")
    assert planned(Slot.LESSON)[:4] == [ClassGame(), ClassGame(), ClassGame(), LESSONS[12]]
    assert (columns(other.look())[0][0], planned(Slot.ROUTINE)[3].name) == ("No routine", "count")
    for slot, day in (("lesson", thursday), ("routine", MONDAY), ("routine", thursday)):
        change(front, slot, day)
        front.tap("tutor")
    assert columns(front) == proposed


def test_the_group_that_needs_it_most_is_proposed_with_no_name_showing_and_saved_when_it_starts():
    members = add_class(15)
    front = Viewer(ns.classroom())
    assert "The check before" in columns(front)[0][2]
    assert "Meeting 1 of" in columns(front)[1][2]
    assert not any(child.given in front.text for child in members)
    assert planned(Slot.GROUP, "Room 5") == [None] * 5
    front.tap("todays-group")
    assert [meeting.step for meeting in planned(Slot.GROUP, "Room 5")] == [0, 1, 2, 3, 4]


def test_two_groups_take_turns_unless_she_chooses():
    add_class(15)
    for what in ("counts on one short", NEED):
        teaching_page(what).tap("keep")
    first, second, *_ = ids = [meeting.intervention.id for meeting in planned(Slot.GROUP, "Room 5")]
    assert ids == [first, second, first, second, first] != [first] * 5
    front = Viewer(ns.classroom())
    change(front, "group")
    front.tap("choose", second)
    assert [meeting.intervention.id for meeting in planned(Slot.GROUP, "Room 5")][:2] == [second, first]


def test_children_who_have_just_been_taught_a_skill_are_not_proposed_for_it_again(on_day):
    add_class(15)
    page = teaching_page("counts on one short")
    page.tap("step", 4)
    through(page, right)
    on_day(1)
    assert columns(Viewer(ns.classroom()))[1][2] == "No small group"


def test_a_group_that_has_met_today_opens_with_its_names_covered():
    add_class(15)
    front = Viewer(ns.classroom())
    front.tap("todays-group")
    through(front, right)
    front.tap("todays-group")
    assert "Mia" not in front.text
    front.tap("uncover")
    assert "Mia Oja" in front.text


def test_a_weekend_looks_ahead_to_monday(room, on_day):
    monday = columns(Viewer(ns.classroom()))
    on_day(-2)
    front = Viewer(ns.classroom())
    assert (columns(front), "Today" in front.text.replace("Children’s Today", "")) == (monday, False)


def test_a_page_left_open_overnight_starts_nothing_unseen(room, on_day):
    front = Viewer(ns.classroom())
    on_day(1)
    assert front.tap("todays-routine")["phase"] == "page"


def test_the_class_that_she_last_looked_at_comes_first_next_time(room):
    add_class(1)
    Viewer(ns.classroom()).tap("class", "Room 5")
    front = Viewer(ns.classroom())
    front.tap("todays-lesson")
    assert table_of(front).players.room.name == "Room 5"


def test_a_finished_game_is_todays_and_an_undo_takes_it_back(room, on_day):
    play_out(table := ns.classroom("Room 4", hearts=1))
    assert planned(Slot.LESSON)[0] == ClassGame()
    table.undo()
    assert planned(Slot.LESSON)[0] is LESSONS[1]
