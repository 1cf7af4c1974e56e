"""Groups, the work that a teacher sets, and the Today that follows it."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest

import numbersense as ns
from numbersense.playing.learners import Learners
from numbersense.records import children, classes, editing, groups, work_done
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from tests import steps
from tests.benchmarks.children import Child
from tests.benchmarks.household import Household
from tests.helpers import Viewer, command, failure, play_out, right, wrong
from tests.journeys.plan_scenes import add_class, choose_topic, plan_of

ADA, BEN = "Ada Ash", "Ben Birch"


def child(name):
    with Store().reading() as db:
        return children.find(db, name)


def group_id(name):
    with Store().reading() as db:
        return next(g.id for g in groups.of_class(db, classes.find(db, "Room 4").id) if g.name == name)


def save_group(name, *members, was=None):
    plan = plan_of("Room 4")
    plan.tap("group", group_id(was) if was else "")
    plan.tap("save", name=name, **{child(member).id: True for member in members})
    return plan


def set_work(kind, value=None, whom="", **fields):
    plan = plan_of("Room 4")
    plan.tap("set-work")
    plan.tap("kind", kind)
    plan.tap(kind, value, whom=whom, **fields)
    return plan


def waiting(name):
    with Store().reading() as db:
        piece = (due := work_done.first_unfinished(db, child(name).id)) and due.work
    return piece and str(piece.title)


def who():
    plan = plan_of("Room 4")
    plan.tap("work")
    return plan


def move(name, to):
    own = child(name)
    editing.change_child(Store(), own, own.given, own.family, to)


def learning(name, first_try=right, **options):
    """The questions that a whole Today asks at the teacher's place."""
    table, asked = ns.today(name, seed=1, **options), []
    table.do("start")
    while table.phase != "over":
        if table.question and table.state.stage == "work":
            asked.append(table.question)
        play_out(table, first_try, most=1) if table.question else table.do(table.moves[0])
    return asked, table


def test_today_teaches_each_piece_in_turn_and_then_its_own_choice(room):
    set_work("skill", "balance")
    set_work("facts", typed="8 + 7, 13 - 5, double 6", whom=child(ADA).id)
    menu = Viewer(ns.today(ADA))
    assert "From your teacher Balancing" in menu.text
    assert "Your teacher has picked something for you: Balancing." in menu.scene["frames"][-1]["say"]
    asked, table = learning(ADA)
    assert [question.skill for question in asked[:10]] == ["balance"] * 10
    assert [question.numbers for question in asked[10:16]] == [(8, 7), (13, 5), (6,)] * 2
    assert "You did what your teacher picked!" in Viewer(table).text
    assert (waiting(ADA), waiting(BEN)) == (None, "Balancing")
    assert "teacher" not in Viewer(ns.today(ADA)).text
    assert "teacher" not in Viewer(learning(ADA)[1]).text


def test_a_standard_goes_no_further_than_its_reach(room):
    editing.set_level(Store(), child(ADA), "double", 12, pinned=True)
    set_work("standard", "grade-1 double")
    assert {(q.skill, 10 < q.answer <= 20) for q in learning(ADA)[0][:10]} == {("double", True)}


@pytest.mark.parametrize("skill", ["subtract", "balance", "groups", "place-value"])
def test_a_beginner_gets_a_skill_that_is_not_open_at_its_first_levels_and_ends_on_time(skill, room):
    home = Household(Child(3), Store(), ADA, seconds_a_move=15)
    for day in range(2):
        home.on_day(day).play("today")
    with patch.object(time, "time", lambda: home.on_day(2).now):
        assert not Learners(Outbox.of(Store())).read(child(ADA).id).is_open(skill)
        set_work("skill", skill)
    sitting = home.play("today")
    lesson = [asked.question for asked in sitting.asked if asked.stage == "work"][:3]
    assert [(question.skill, question.level <= 2) for question in lesson] == [(skill, True)] * 3
    assert sitting.minutes <= 11


def test_a_child_who_is_stuck_is_let_off_and_comes_back_to_it_with_hints(room):
    set_work("skill", "add")
    editing.set_level(Store(), child(ADA), "add", 1, pinned=False)
    table = ns.practice(ADA, "add", seed=1)
    play_out(table, wrong, most=3)
    asked = [question for question in learning(ADA, wrong)[0] if question.skill == "add"]
    assert [question.guided for question in asked] == [True] * 3
    assert waiting(ADA) == "Adding"
    with Store().reading() as db:
        effort = work_done.first_unfinished(db, child(ADA).id)
    guided = sum(row["guided"] for row in ns.answers(ADA) if row["skill"] == "add")
    assert work_done.QUESTIONS - effort.left == effort.asked + guided  # they are work done, and no score


def test_who_has_done_it_counts_only_their_own_work_since_it_was_set(room):
    play_out(ns.practice("Cy Cedar", "half", seed=1))
    set_work("skill", "half")
    play_out(ns.classroom("Room 4", focus="half", seed=1))
    play_out(ns.practice(ADA, "half", seed=1))
    play_out(ns.practice(ADA, "half", seed=2), wrong)
    table = ns.practice(BEN, "half", seed=1)
    play_out(table, most=4)
    play_out(table, wrong, most=1)
    assert "1 done, 1 begun, 5 not begun" in plan_of("Room 4").text
    page = who().text
    assert "Done (1) Ada Ash 10 of 10 Begun (1) Ben Birch 4 of 5 Not begun (5)" in page
    assert "keep this page off the projector" in page


def test_work_that_is_taken_back_stops_even_half_way_through_today(room):
    set_work("facts", typed="48 + 37, 56 + 29")
    table = ns.today(ADA, seed=1)
    while not table.question or table.question.numbers != (48, 37):
        play_out(table, most=1)
    watching, page = who(), who()
    page.tap("take-back")
    assert "(The whole class)? 7 children have not finished it." in page.text
    assert "taken back" not in watching.look().text
    page.confirm()
    assert "taken back" in watching.look().text
    assert (56, 29) not in [question.numbers for question, _ in play_out(table)]
    assert waiting(BEN) is None


def test_work_ends_after_two_weeks(room, monkeypatch):
    set_work("skill", "half")
    later = time.time() + 15 * 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    assert waiting(ADA) is None
    assert "Earlier work Halves" in plan_of("Room 4").text


def test_work_follows_who_is_in_the_group_and_the_class(room, capsys, tmp_path):
    steps.add_class(capsys, tmp_path, "Room 5", "Eve Elm")
    save_group("Otters", ADA)
    set_work("skill", "half", whom=group_id("Otters"))
    set_work("skill", "groups", whom=child(BEN).id)
    set_work("skill", "bond")
    assert list(map(waiting, (ADA, BEN, "Eve Elm"))) == ["Halves", "Equal groups", None]
    save_group("<b>Seals</b>", BEN, was="Otters")
    assert list(map(waiting, (ADA, BEN))) == ["Number bonds", "Halves"]
    move(BEN, "Room 5")
    move("Eve Elm", "Room 4")
    assert list(map(waiting, (BEN, "Eve Elm"))) == [None, "Number bonds"]
    page = plan_of("Room 4").text
    assert "<b>Seals</b>" in page
    assert BEN not in page
    move(BEN, "Room 4")
    plan = plan_of("Room 4")
    plan.tap("group", group_id("<b>Seals</b>"))
    plan.tap("delete")
    plan.confirm()
    assert waiting(BEN) == "Equal groups"
    steps.delete(BEN)
    assert "Equal groups" not in plan.look().text


def test_a_merge_brings_the_work_the_groups_and_the_answers_together(room):
    save_group("Otters", ADA)
    set_work("skill", "half", whom=child(ADA).id)
    set_work("skill", "bond", whom=group_id("Otters"))
    for name in (ADA, BEN):
        play_out(ns.practice(name, "half", seed=1), most=5)
    editing.merge_child(Store(), child(ADA), child(BEN))
    assert "Done (1) Ben Birch 10 of 10" in who().text
    assert waiting(BEN) == "Number bonds"


def test_a_namesake_has_their_own_work(room):
    with Store().writing() as db:
        twin = children.add(db, children.Child(given="Ada", family="Ash"), classes.find(db, "Room 4").id)
    set_work("skill", "half", whom=twin.id)
    assert (waiting(ADA), waiting("Ada Ash (2)")) == (None, "Halves")


def test_a_restore_brings_the_plan_back_and_an_import_what_was_done(room, capsys, tmp_path):
    with patch.object(time, "time", return_value=time.time() - 60):  # an export's times are whole seconds
        set_work("skill", "half")
    command(capsys, "backup", tmp_path / "backup")
    play_out(ns.practice(ADA, "half", seed=1))
    command(capsys, "export", tmp_path / "answers.csv")
    save_group("Otters", BEN)
    picker = plan_of("Room 4")
    picker.tap("set-work", group_id("Otters"))
    command(capsys, "restore", tmp_path / "backup")
    for _ in range(2):
        picker.tap("skill", "bond")
        assert "no longer in the class" in picker.notices
    assert waiting(ADA) == "Halves"
    command(capsys, "import", tmp_path / "answers.csv")
    assert (waiting(ADA), waiting(BEN)) == (None, "Halves")


def test_a_backup_whose_work_is_damaged_is_refused(room, capsys, tmp_path):
    set_work("skill", "half")
    command(capsys, "backup", tmp_path / "backup")
    with closing(sqlite3.connect(tmp_path / "backup")) as db, db:
        db.execute("UPDATE set_work SET work = '{'")
    assert "backup" in failure(capsys, "restore", tmp_path / "backup")


def test_a_deleted_class_takes_its_plan_with_it(room):
    save_group("Otters", ADA)
    plan = set_work("skill", "half")
    choose_topic("skill", "half")
    play_out(ns.classroom("Room 4", hearts=1))
    steps.delete_class()
    assert "no longer in the records" in plan.look().text
    with Store().reading() as db:
        for table in ("groups", "group_members", "set_work", "settings", "week_plans", "class_activities"):
            assert db.execute(f"SELECT * FROM {table}").fetchall() == []


def test_a_group_that_cannot_be_saved_keeps_what_was_entered(room):
    save_group("Otters", ADA)
    assert "at least one child" in save_group("Seals").notices
    form = save_group(" otters", BEN)
    assert "already has a group" in form.notices
    assert [node[1]["name"] for node in form.having("checked")] == [child(BEN).id]


def test_suggested_groups_are_made_with_one_tap():
    members = add_class(15)
    plan = plan_of("Room 5")
    assert "counts on one short" in plan.text
    plan.choose("accept", "Make these 3 groups")
    with Store().reading() as db:
        made = {group.name: set(group.members) for group in groups.of_class(db, classes.find(db, "Room 5").id)}
    assert (made["Otters"], made["Badgers"], len(made["Puffins"])) == (set(members[::5]), set(members[4::5]), 9)
    assert "Suggested" not in plan.text
    front = Viewer(ns.classroom()).text
    assert [own.given for own in members if own.given in front] == []


def test_pupils_reach_their_today_from_the_home_screen_one_after_another(room):
    set_work("skill", "half")
    home = steps.home_screen()
    home.choose("pupils", "Room 4")
    home.choose("pupil", "Ada")
    assert "Hello, Ada Ash! From your teacher" in home.text
    table = home.navigator.screens[-1].table
    while table.phase != "over":
        question = table.session and table.session.question
        home.move(f"answer {question.answer}" if question else home.moves[0])
    home.tap("goodbye")
    home.choose("pupil", "Ben")
    assert "Hello, Ben Birch!" in home.text


def test_format_3_keeps_its_year_groups_and_work(home):
    shutil.copy(Path(__file__).parents[1] / "records" / "format-3.sqlite", home / "records.sqlite")
    plan = plan_of("Room 4")
    assert [node[1]["value"] for node in plan.having("selected")] == ["grade-1"]
    for shown in ("Otters Child A, Child B (2)", "missing part of numbers to 20 (1.OA.B.4)", "8 + 7, double 6 李明"):
        assert shown in plan.text
    plan.tap(
        "work", next(n[1]["key"] for n in plan.having("key") if "Adding" in str(n[2:3]) and "plan-row" in n[1]["class"])
    )
    assert "Done (1) Child A 6 of 10 Not begun (3)" in plan.text
