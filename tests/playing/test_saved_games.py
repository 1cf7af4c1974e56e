"""A saved game has an owner and a revision."""

import pytest

import numbersense as ns
from numbersense.core.lesson_files import cells_in
from tests.helpers import RELEASED_LESSONS, Viewer, play_out, to_question
from tests.steps import answer_on_screen, asked, figures, home_screen, merge


def carried_on(table):
    table.do("resume")
    return table


def lesson(number):
    """Its game's cell, run as it was released, with Mia picked."""
    cell = next(source for _, source in cells_in(RELEASED_LESSONS[number]) if "ns.play(" in source)
    table = eval(cell.splitlines()[-1], {"ns": ns})
    viewer = Viewer(table)
    viewer.choose("pick", "Mia")
    return table, viewer


@pytest.mark.parametrize("again", ["resume", "start"])
def test_an_older_board_shows_the_latest_position(again, capsys):
    older = ns.play("Mia", seed=1)
    play_out(older, most=1)
    to_question(older)
    newer = ns.play("Mia", seed=2)
    newer.do(again)
    play_out(newer, most=3)
    question, position = to_question(newer), newer.state
    reloaded = Viewer(older)
    assert (older.state, older.question) == (position, question)
    reloaded.move(f"answer {question.answer}")
    assert (asked(capsys, "Mia"), carried_on(ns.play("Mia")).state) == (5, older.state)


def test_a_tap_in_an_older_tab_changes_nothing(capsys):
    first = ns.play("Mia", seed=1)
    to_question(first)
    older, second = Viewer(first), carried_on(ns.play("Mia"))
    play_out(second, most=3)
    position = second.state
    older.move(older.moves[0])
    assert (asked(capsys, "Mia"), carried_on(ns.play("Mia")).state) == (3, position)
    assert (older.moves, "another window" in older.notices) == (second.moves, True)


def test_a_finished_round_stays_finished(capsys):
    first = ns.practice("Mia", "count")
    play_out(first, most=9)
    older = Viewer(first)
    play_out(carried_on(ns.practice("Mia", "count")))
    older.move(older.moves[0])
    assert (asked(capsys, "Mia"), ns.practice("Mia", "count").moves, older.scene["phase"]) == (10, ["start"], "over")


def test_a_program_is_told_when_its_move_has_come_too_late(capsys):
    first = ns.play("Mia", seed=1)
    question = to_question(first)
    play_out(carried_on(ns.play("Mia")), most=2)
    with pytest.raises(ValueError, match="another window"):
        first.do(f"answer {question.answer}")
    assert asked(capsys, "Mia") == 2


def test_nor_does_it_go_on_from_behind_in_a_game_that_was_then_replaced(room, capsys):
    question = to_question(behind := ns.classroom("Room 4", seed=1))
    (ahead := ns.classroom("Room 4")).do("resume")
    ahead.do(f"answer {question.answer}")
    ns.classroom("Room 4").do("start")
    with pytest.raises(ValueError, match="has changed"):
        behind.undo()
    assert (behind.question, figures(capsys)) == (None, {question.child: (1, 1)})


def test_a_program_can_still_drive_two_games_for_one_child(capsys):
    tables = [ns.play("Mia", seed=seed) for seed in (1, 2)]
    for _ in range(4):
        for table in tables:
            play_out(table, most=1)
    assert (asked(capsys, "Mia"), tables[0].state != tables[1].state) == (8, True)
    assert carried_on(ns.play("Mia")).state == tables[1].state


@pytest.mark.parametrize(("one", "other"), [(1, 3), (6, 8), (3, 1), (8, 6), (3, 4)])
def test_each_lesson_keeps_its_own_game(one, other):
    play_out(ns.practice("Mia"))
    usual, (first, _) = lesson(other)[0].state, lesson(one)
    play_out(first, most=3)
    position, (second, _) = first.state, lesson(other)
    assert (second.moves, second.state) == (["start"], usual)
    play_out(second, most=1)
    assert carried_on(lesson(one)[0]).state == position


def test_a_lessons_game_carries_on_from_home_without_leaving_its_settings_behind():
    play_out(ns.practice("Mia"))
    play_out(lesson(8)[0], most=2)
    viewer = home_screen()
    viewer.tap("play")
    viewer.move("resume")
    viewer.tap("leave")
    viewer.move("start")
    viewer.move("start")  # it asks first, because the paused game will be replaced
    assert len(viewer.having("score")) == 2 * len(ns.games.new("double-trouble").standing(0))


def test_nor_does_its_focus_stay_behind():
    play_out(ns.play("Mia", focus="double", hearts=1, seed=1), most=1)
    viewer = home_screen()
    viewer.tap("play")
    viewer.move("resume")
    viewer.tap("leave")
    viewer.move("start")
    assert viewer.navigator.screens[-1].table.session.activity.focus == ()
    assert ns.play("Mia", focus="double").moves == ["start", "resume"]


@pytest.mark.parametrize("answer", ["start", "resume"])
def test_new_game_asks_before_it_replaces_one(answer):
    play_out(first := ns.play("Mia", seed=1), most=3)
    position, later = first.state, ns.play("Mia")
    viewer = Viewer(later)
    viewer.move("start")
    assert (later.phase, "not finished" in viewer.text) == ("setup", True)
    viewer.move(answer)
    assert (later.phase != "setup", later.state == position) == (True, answer == "resume")


@pytest.mark.parametrize("players", [["Mya"], ["Mia", "Mya"]])
def test_a_merge_keeps_a_paused_game(players, capsys):
    play_out(ns.practice("Mia"), most=1)
    play_out(table := ns.play(*players, seed=1), most=3)
    actions = table._table.session.position.actions
    merge("Mya", "Mia, no class")
    later = carried_on(ns.play("Mia"))
    assert later._table.session.position.actions[:3] == actions
    assert len(play_out(later)) + 4 == asked(capsys, "Mia")


def test_nor_does_it_end_a_class_game(room, capsys):
    play_out(ns.classroom("Room 4", seed=1), most=7)
    merge("Ada Ash", "Ben Birch, Room 4")
    play_out(carried_on(ns.classroom("Room 4")), most=6)
    assert figures(capsys) == {name: (3, 3) if name == "Ben Birch" else (2, 2) for name in room[1:]}


def test_a_round_of_one_skill_is_offered_at_once():
    play_out(first := ns.practice("Mia", "double"), most=3)
    viewer = home_screen()
    viewer.tap("practice")
    viewer.move("resume")
    assert viewer.moves == first.moves
    assert ns.practice("Mia", "add").moves == ["start"]


def test_a_cell_that_names_its_game_offers_another_once_that_is_chosen():
    play_out(ns.practice("Mia"))
    first, viewer = lesson(1)
    viewer.tap("game", "coin")
    answer_on_screen(viewer, 2)
    later, viewer = lesson(1)
    assert later.moves == ["start"]
    viewer.tap("game", "coin")
    assert carried_on(later).state == first.state


def test_undo_outlasts_a_pause(room, capsys):
    first = ns.classroom("Room 4", seed=1)
    order = [question.child for question, _ in play_out(first, most=3)]
    later = carried_on(ns.classroom("Room 4"))
    while figures(capsys):
        later.undo()
    assert [question.child for question, _ in play_out(later, most=3)] == order


def test_and_so_does_the_way_of_answering(room):
    play_out(ns.classroom("Room 4", answering="everyone", seed=1), most=1)
    assert to_question(carried_on(ns.classroom("Room 4"))).child == "Everyone"
    viewer = Viewer(ns.classroom())
    viewer.tap("play")
    assert "Note only the misses" in viewer.text
    changed = carried_on(ns.classroom("Room 4", answering="one"))
    assert play_out(changed, most=2)[1][0].child in room
