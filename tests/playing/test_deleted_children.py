"""A game goes on without a child or a class that was deleted meanwhile."""

import pytest

import numbersense as ns
from tests.helpers import Viewer, failure, play_out, to_question
from tests.steps import (
    add_class,
    asked,
    delete,
    delete_class,
    figures,
    marking_page,
)


def test_a_deleted_child_is_not_brought_back_by_playing_again(capsys):
    table = ns.play("Mia", hearts=1)
    play_out(table)
    viewer = Viewer(table)
    delete("Mia")
    viewer.tap("again")
    assert "no records" in failure(capsys, "report", "Mia")
    assert ("Mia is no longer in the records" in viewer.notices, table.phase, table.moves) == (True, "setup", [])


@pytest.mark.parametrize("is_paused", [False, True])
def test_her_brother_plays_on_against_the_robot(is_paused, capsys):
    table = ns.play("Mia", "Ben", seed=1)
    play_out(table, most=2)
    to_question(table)
    hearts = table.state.standing(1)
    delete("Mia")
    if is_paused:
        (table := ns.play("Ben")).do("resume")
    else:
        assert "The robot takes that seat" in Viewer(table).notices
    assert table.state.standing(1) == hearts
    rest = play_out(table)
    assert ({question.child for question, _ in rest}, asked(capsys, "Ben")) == ({"Ben"}, 1 + len(rest))


def test_a_class_game_goes_on_without_a_deleted_child(room, capsys):
    table = ns.classroom("Room 4", seed=1)
    gone, viewer = to_question(table).child, Viewer(table)
    delete(gone)
    viewer.move(f"answer {viewer.moves[0].split()[1]}")
    assert ("goes on without" in viewer.notices, figures(capsys)) == (True, {})
    rest = play_out(table)
    assert gone not in {question.child for question, _ in rest}
    assert sum(count for _, count in figures(capsys).values()) == len(rest)


def test_a_new_class_inherits_nothing_from_a_deleted_one(room, tmp_path, capsys):
    table = ns.classroom("Room 4", answering="everyone", seed=1)
    play_out(table, most=1)
    to_question(table)
    viewer = Viewer(table)
    delete_class()
    add_class(capsys, tmp_path, "Room 9", "Eve Elm")
    viewer.move(viewer.moves[0])
    assert ns.classroom("Room 9").moves == ["start"]
    assert "Nothing is waiting" in marking_page().text
    assert "Room 4 is no longer in the records" in viewer.text
