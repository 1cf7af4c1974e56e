"""A die with other faces on the board, and choosing it on the menu."""

from random import Random

import pytest

import numbersense as ns
from numbersense.core.faces import ORDINARY, checked_faces
from numbersense.language import Words
from numbersense.playing.audiences.family import Family
from numbersense.screens.child import opening
from numbersense.screens.child.boards import board_for
from numbersense.screens.child.die_chooser import BOXES, READY
from numbersense.tutor.choosing.die import DieLook
from numbersense.ui.taps import Role
from tests.helpers import Viewer, host, nodes, pairs, play_out, to_question

FACES = (2, 6, 9, 13, 17, 20)
WITH_A_ZERO = (0, *FACES[1:])


def drawn(tree, drawing):
    return [node[1] for node in nodes(tree) if node[0] == f"@{drawing}"]


def with_class(viewer, name):
    return [node for node in viewer.having("class") if name in node[1]["class"].split()]


def tools(viewer):
    return [node[1]["data-tool"] for node in viewer.having("data-tool")]


def chosen(viewer):
    return [node[1]["data-value"] for node in viewer.having("aria-pressed") if node[1]["aria-pressed"] == "true"]


def roll(table, *moves):
    for move in moves:
        table.do(move)
        while table.question:
            table.do(f"answer {table.question.answer}")


def real_table(game="hearts", faces=FACES):
    table = ns.play("Mia", grown_up="Dad", game=game, hearts=1, faces=faces, dice="real")
    table.do("start")
    return table


def landed(game, look, asking, action):
    """The drawing of the first die on the board, and the dice's label."""
    state = ns.games.new(game, **({"faces": FACES} if game == "hearts" else {}))
    board = board_for(state)(state, [], [], Words(), [], action=action, asking=asking, die_look=look)
    dice = board.middle()[0]
    return dice.children[0].children[0].attributes, str(dice.attributes["aria-label"])


@pytest.mark.parametrize("look", [DieLook.FRAMES, DieLook.BLOCKS, DieLook.NUMERALS])
@pytest.mark.parametrize("asking", ["", "compare", "glance", "count", "place-value"])
def test_the_die_never_answers_the_open_question(look, asking):
    drawing, label = landed("hearts", look, asking, "roll 17")
    if asking in ("", "compare"):
        assert (drawing, label) == ({"value": 17, "look": look}, "17")
    else:
        is_secret = asking == "glance" or look == DieLook.NUMERALS
        assert drawing == ({"value": None} if is_secret else {"value": 17, "look": look, "bare": True})
        assert "17" not in label


def test_double_trouble_keeps_its_dots():
    assert landed("double-trouble", DieLook.NUMERALS, "", "roll 4")[0] == {"value": 4, "look": "dots"}


@pytest.mark.parametrize("game", ["hearts", "quick", "tournament"])
def test_every_die_is_the_games_own_and_only_its_highest_face_is_gold(game):
    table, rng = ns.play("Mia", game=game, faces=FACES, hearts=4, seed=2), Random(0)
    viewer, hearts, dice = Viewer(table), set(), set()
    viewer.move("start")
    while table.phase != "over":
        for frame in viewer.scene["frames"]:
            hearts |= {(heart["value"], heart["gold"]) for heart in drawn(frame["tree"], "heart")}
            dice |= {die["value"] for die in drawn(frame["tree"], "die")}
        viewer.move(f"answer {table.question.answer}" if table.question else rng.choice(viewer.moves))
    assert {value for value, gold in hearts if gold} == {20}
    assert (20, False) not in hearts
    assert (6, False) in hearts
    assert dice - {None} == set(FACES)


def test_a_zero_is_shown_as_a_heart_and_as_a_roll_that_waits(monkeypatch):
    monkeypatch.setattr(Family, "questions", lambda *arguments: [])
    table = real_table("quick", WITH_A_ZERO)
    roll(table, "roll 0", "roll 6", "roll 0")
    viewer = Viewer(table)
    assert [node[1]["aria-label"] for node in with_class(viewer, "dice")] == ["0"]
    assert "Heart worth 0" in [node[1]["aria-label"] for node in with_class(viewer, "heart")]
    assert "total 0" in viewer.text


@pytest.mark.parametrize(("game", "seed"), pairs(["hearts", "quick", "tournament"], range(4)))
def test_a_game_with_a_zero_can_be_played_to_its_end(game, seed):
    table, rng = ns.play("Mia", game=game, faces=WITH_A_ZERO, hearts=3, seed=seed), Random(0)
    viewer = Viewer(table)
    viewer.move("start")
    while table.phase != "over":
        viewer.move(f"answer {table.question.answer}" if table.question else rng.choice(viewer.moves))


def test_the_pad_has_the_real_dies_faces_and_their_keys():
    pad = with_class(Viewer(real_table(faces=WITH_A_ZERO)), "face")
    assert [(key[1]["data-move"], key[1]["data-key"], key[2][1]["value"]) for key in pad] == [
        (f"roll {face}", str(face), face) for face in WITH_A_ZERO
    ]


def test_undo_keeps_the_die():
    table = real_table()
    roll(table, "roll 17")
    viewer = Viewer(table)
    viewer.tap("undo")
    assert viewer.moves == [f"roll {face}" for face in FACES]


@pytest.mark.parametrize("game", ns.games.GAMES)
def test_the_menus_show_a_die_only_for_games_that_take_one(game, room):
    for table in (ns.play("Mia", game=game, faces=FACES), ns.classroom("Room 4", game=game, faces=FACES)):
        shown = [die["value"] for node in with_class(Viewer(table), "next-die") for die in drawn(node, "die")]
        assert shown == ([20] if game in ("hearts", "quick", "tournament") else [])


@pytest.mark.parametrize("name", READY)
def test_a_ready_die_lasts_for_that_table_only(name):
    table = ns.play("Mia", hearts=1, seed=1)
    viewer = Viewer(table)
    viewer.tap("die")
    assert chosen(viewer) == ["tutor"]
    viewer.tap("choose", name)
    play_out(table)
    viewer.look().tap("again")
    assert table.state.faces == checked_faces(READY[name])
    assert table.state.faces[-1] == int(name)
    assert ns.play("Mia", seed=1).state.faces == ORDINARY


@pytest.mark.parametrize(("options", "reason"), [({"seed": 1}, "has a seed"), ({"dice": "real"}, "With real dice")])
def test_the_tutors_pick_is_shown_with_its_reason_and_can_be_gone_back_to(options, reason):
    table = ns.play("Mia", faces=READY["20"], **options)
    viewer = Viewer(table)
    viewer.tap("die")
    assert chosen(viewer) == ["20"]
    assert "Let the tutor pick 1, 2, 3, 4, 5, 6" in viewer.text.replace("  ", " ")
    assert reason in viewer.text
    assert table.state.faces == READY["20"]
    viewer.tap("choose", "tutor")
    assert table.state.faces == ORDINARY


@pytest.mark.parametrize(
    ("last", "reason"),
    [
        ("", "six faces, not 5"),
        ("ten", "not 'ten'"),
        ("2.5", "not '2.5'"),
        ("1000", "0 to 999"),
        ("8", "more than once"),
        ("44", "even, not 4"),
    ],
)
def test_a_mistake_in_typed_faces_is_explained_and_loses_nothing(last, reason):
    table = ns.play("Mia", faces=FACES)
    viewer, typed = Viewer(table), ["38", "8", "13", "17", "0", last]
    viewer.tap("die")
    viewer.tap("keep", **dict(zip(BOXES, typed, strict=True)))
    assert reason in viewer.notices
    assert [box[1]["value"] for box in viewer.look().having("name") if box[0] == "input"] == typed
    assert table.state.faces == FACES
    viewer.tap("keep", **dict(zip(BOXES, [*typed[:5], " 43 "], strict=True)))
    assert (table.state.faces, viewer.moves, viewer.notices) == ((0, 8, 13, 17, 38, 43), ["start"], "")


def test_a_pupil_cannot_change_the_die():
    viewer = Viewer(opening.play(host(Role.PUPIL), ["Mia"]))
    viewer.tap("die")
    assert viewer.notices
    assert "choose" not in tools(viewer)


def test_real_dice_say_which_numbers_they_need(room):
    for table in (ns.play("Mia", faces=FACES), ns.classroom("Room 4", faces=FACES)):
        viewer = Viewer(table)
        assert "real die needs" not in viewer.text
        viewer.tap("dice")
        assert "Your real die needs the numbers 2, 6, 9, 13, 17, 20." in viewer.text
        viewer.tap("game", "double-trouble")
        assert "real die needs" not in viewer.text
    assert "real die needs" not in Viewer(ns.play("Mia", dice="real")).text


@pytest.mark.parametrize("faces", [None, FACES])
@pytest.mark.parametrize("game", ["hearts", "quick", "tournament"])
def test_an_unfinished_game_keeps_its_die_whatever_the_menu_says(game, faces):
    table = ns.play("Mia", game=game, faces=faces, seed=1)
    play_out(table, most=3)
    to_question(table)
    later = ns.play("Mia", game=game)
    viewer = Viewer(later)
    viewer.tap("die")
    viewer.tap("choose", "999")
    viewer.move("resume")
    assert (later.state, later.question) == (table.state, table.question)
    assert later.state.faces == (faces or ORDINARY)
    play_out(later)


def test_a_die_that_is_chosen_in_a_second_window_waits_for_the_next_game():
    screen = opening.play(host(), ["Mia"], grown_up="Dad", faces=FACES, dice="real")
    first, second = Viewer(screen), Viewer(screen)
    second.tap("die")
    first.move("start")
    first.move("roll 17")
    second.tap("choose", "50")
    first.look().tap("undo")
    assert first.moves == second.look().moves == [f"roll {face}" for face in FACES]
    first.tap("leave")
    assert screen.table.lobby.faces() == READY["50"]


def test_the_second_half_of_a_double_tap_chooses_nothing():
    table = ns.play("Mia", seed=1)
    viewer = Viewer(table)
    revision = viewer.scene["revision"]
    viewer.tap("die")
    assert viewer.send(act="choose", value="999", revision=revision) == {"stale": True}
    viewer.look().tap("back")
    assert (table.state.faces, viewer.moves) == (ORDINARY, ["start"])
