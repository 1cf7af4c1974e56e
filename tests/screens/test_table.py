import re
from random import Random

import pytest

import numbersense as ns
from numbersense.games.thinking import SOLITAIRES
from numbersense.screens.adult.home import HomeScreen
from tests.helpers import Viewer, command, host, pairs, play_out, swept, to_question, wrong


def test_picking_players_on_screen():
    play_out(ns.play("Leo"), most=1)
    table = ns.play()
    viewer = Viewer(table)
    assert table.moves == []
    assert "name is empty" in viewer.tap("add-name", name=" ")["problem"]
    viewer.tap("add-name", name="Mia")
    viewer.tap("seat", 1)
    viewer.choose("pick", "Leo")
    viewer.move("start")
    assert {question.child for question, _ in play_out(table)} == {"Mia", "Leo"}


def test_a_tap_on_a_scene_that_has_gone_is_dropped(capsys):
    table = ns.play("Mia")
    tap = {"act": "move", "value": f"answer {to_question(table).answer}"}
    viewer = Viewer(table)
    revision = viewer.scene["revision"]
    viewer.send(**tap, revision=revision)
    assert viewer.send(**tap, revision=revision) == {"stale": True}
    assert command(capsys, "report", "Mia", "--json")["asked"] == 1


def test_a_miss_gets_a_hint_and_a_second_miss_the_answer():
    table = ns.play("Mia")
    question = to_question(table)
    viewer = Viewer(table)
    viewer.move(f"answer {wrong(question)}")
    assert viewer.having("data-verdict")[0][1]["data-verdict"] == "wrong"
    assert f"Tap {question.answer}" not in viewer.text
    viewer.move(f"answer {wrong(question)}")
    assert f"Tap {question.answer}" in viewer.text


@pytest.mark.parametrize(("game", "seed"), pairs(ns.games.GAMES, range(3)))
def test_every_move_is_a_button(game, seed, caplog):
    rng, table = Random(seed), ns.play("Mia", game=game, seed=seed, hearts=seed + 1)
    viewer = Viewer(table)
    while table.phase != "over":
        assert sorted(viewer.moves) == sorted(table.moves)
        viewer.move(rng.choice(table.moves))
    assert "wins" in viewer.text
    viewer.tap("again")
    assert table.phase in ("move", "question")
    assert not caplog.records


@pytest.mark.parametrize(("game", "dice"), pairs(ns.games.GAMES, ["screen", "real"]))
def test_the_gentle_theme_has_no_fighting_words(game, dice, caplog):
    rng, table = Random(0), ns.play("Mia", game=game, theme="gentle", dice=dice, seed=0, hearts=2)
    viewer = Viewer(table)
    while table.phase != "over":
        if game in SOLITAIRES and table.moves[0].startswith("roll "):  # real dice are entered one at a time
            assert [any(whole.startswith(move) for whole in table.moves) for move in viewer.moves] == [True] * 6
        else:
            assert sorted(viewer.moves) == sorted(table.moves)
        shown = " ".join([viewer.text, *(frame["say"] for frame in viewer.scene["frames"])])
        assert not re.search("heart|battle|attack|soldier|army|armies|fight", shown, re.IGNORECASE)
        viewer.move(rng.choice(viewer.moves))
    assert not caplog.records


def test_own_armies_and_formations_are_kept():
    viewer = Viewer(ns.play("Mia", grown_up="Dad", game="double-trouble"))
    viewer.tap("armies")
    assert "no soldiers" in viewer.tap("keep", **{"0 general": "1"})["problem"]
    viewer.tap("keep", **{"0 general": "1", "1 cavalry": "4"})
    table = ns.play("Mia", game="double-trouble")
    assert (table.state.standing(0), table.state.standing(1)) == ((6,), (3,) * 4)
    viewer.move("start")
    places = viewer.having("style")
    viewer.tap("formation", 1)
    assert viewer.having("style") != places


def test_a_class_is_one_tile_in_the_picker(room):
    play_out(ns.play("Leo"), most=1)
    table = ns.play()
    viewer = Viewer(table)
    assert ("Leo" in viewer.text, "Ada Ash" in viewer.text) == (True, False)
    viewer.tap("room", "Room 4")
    assert ("Leo" in viewer.text, "Ada Ash" in viewer.text) == (False, True)
    viewer.choose("pick", "Ada Ash")
    assert to_question(table).child == "Ada Ash"


def test_the_home_screen_stays_with_the_child_who_has_just_played():
    play_out(ns.play("Mia"), most=1)
    viewer = Viewer(HomeScreen(host()))
    viewer.tap("new-child")
    viewer.tap("starter", "alien")
    viewer.tap("add-name", name="Leo")
    viewer.move("start")
    viewer.tap("back")
    viewer.tap("practice")
    assert ("Leo" in viewer.text, "Mia" in viewer.text) == (True, False)
    assert viewer.having("design")[0][1]["design"]["body"] == "alien"


def test_the_hand_does_not_say_which_heart_the_roll_beats():
    table = ns.play("Mia", grown_up="Dad", game="quick", hearts=2, dice="real")
    for move in ("start", "roll 1", "roll 4", "roll 1", "roll 1", "roll 2"):
        table.do(move)
        while table.question:
            table.do(f"answer {table.question.answer}")
    assert ["hand" in str(node) for node in Viewer(table).having("data-move")] == [False, False]


@pytest.mark.parametrize("seed", [0, *swept(1, 2, 3, 4, 5)])
def test_two_robots_play_without_questions_and_without_a_long_wait(seed):
    viewer = Viewer(table := ns.play("Mia", game="tournament", seed=seed))
    while table.phase != "over":
        question = to_question(table)
        assert 0 in table.state.facing or question.after
        assert len(viewer.look().move(f"answer {question.answer}")["frames"]) < 8


@pytest.mark.parametrize("tool", ["undo", "pass", "everyone"])
def test_a_worked_example_is_not_shown_again_after_a_teachers_button(tool, room):
    viewer = Viewer(table := ns.classroom("Room 4", focus="double", seed=1))
    while not (table.question and table.question.skill == "double"):
        viewer.move(f"answer {table.question.answer}" if table.question else viewer.moves[0])
    assert "Something new" in str(viewer.scene)
    if tool == "undo":
        viewer.move(next(move for move in viewer.moves if move != f"answer {table.question.answer}"))
    assert "Something new" not in str(viewer.tap(tool))
