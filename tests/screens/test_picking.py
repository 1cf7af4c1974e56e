"""Who is chosen to play, and who stays chosen."""

import pytest

import numbersense as ns
from numbersense.screens.adult.home import HomeScreen
from tests.helpers import Viewer, host, play_out
from tests.steps import (
    answer_on_screen,
    asked,
    home_screen,
)


def test_the_chosen_child_stays_chosen_and_can_play_the_robot(capsys):
    play_out(ns.play("Mia", "Ben", seed=1), most=2)
    viewer = home_screen()
    viewer.choose("child", "Ben")
    for tool in ("play", "back", "practice"):
        viewer.tap(tool)
    answer_on_screen(viewer, 3)
    assert (asked(capsys, "Mia"), asked(capsys, "Ben")) == (1, 4)
    for tool in ("back", "play"):
        viewer.tap(tool)
    assert "with Mia" in viewer.text
    viewer.move("start")
    assert ("Robot" in viewer.text, "Mia" in viewer.text) == (True, False)


def test_he_stays_chosen_after_carrying_on_from_the_second_seat(capsys):
    play_out(ns.play("Mia", "Ben", seed=1), most=2)
    viewer = home_screen()
    viewer.choose("child", "Ben")
    viewer.tap("play")
    viewer.move("resume")
    for tool in ("back", "practice"):
        viewer.tap(tool)
    answer_on_screen(viewer, 3)
    assert (asked(capsys, "Mia"), asked(capsys, "Ben")) == (1, 4)


def test_a_seat_that_only_another_game_has_holds_nobody():
    play_out(ns.play("Ben"), most=1)
    viewer = Viewer(ns.play("Mia", game="tournament"))
    viewer.tap("seat", 2)
    viewer.choose("pick", "Ben")
    viewer.tap("game", "hearts")
    viewer.tap("seat", 1)
    assert viewer.choose("pick", "Ben")["problem"] == ""
    viewer.tap("game", "tournament")
    assert viewer.text.count("Ben") == 1


@pytest.mark.parametrize("is_the_same", [True, False])
def test_a_new_player_with_a_known_name_is_asked_who_they_are(is_the_same, capsys):
    play_out(ns.practice("Mia"), most=2)
    character = Viewer(ns.play("Mia")).having("design")[0]
    viewer = home_screen()
    viewer.tap("new-child")
    viewer.tap("starter", "alien")
    viewer.tap("add-name", name="mia")
    assert (viewer.moves, "here already" in viewer.text) == ([], True)
    viewer.tap("pick" if is_the_same else "namesake")
    answer_on_screen(viewer, 1)
    assert character in Viewer(ns.play("Mia")).having("design")
    assert asked(capsys, "Mia") == 2 + is_the_same
    assert is_the_same or asked(capsys, "Mia (2)") == 1


def test_a_new_player_who_goes_straight_back_is_the_one_in_the_chair():
    play_out(ns.practice("Mia"), most=1)
    viewer = Viewer(HomeScreen(host()))
    viewer.tap("new-child")
    viewer.tap("add-name", name="Léo")
    viewer.tap("back")
    viewer.tap("today")
    assert "Léo" in viewer.text
    assert "Mia" not in viewer.text
