"""Free play, through the messages that a browser sends."""

import ipywidgets as widgets
import pytest

import numbersense as ns
from numbersense.screens.child.mats import MOST_KEPT_MOVES
from tests.hosts.notebook.window import Window

MOVES = {
    "frames": ((8, 6), lambda hands: hands.carry("red", "right", 2), (8, 8)),
    "beads": (13, lambda hands: hands.carry("top", "top-spare", 4), 9),
    "blocks": (247, lambda hands: hands.carry("box.tens", "heap.tens", 6), 307),
    "line": (38, lambda hands: hands.jump(10, 2), 50),
    "square": (63, lambda hands: hands.jump(-10, 1), 54),
}


@pytest.mark.parametrize("kind", MOVES)
def test_the_pieces_and_the_value_follow_each_other_in_every_window_and_nothing_is_recorded(kind):
    start, move, made = MOVES[kind]
    workspace, seen = ns.workspace(kind, start), []
    workspace.observe(lambda change: seen.append(change.new), "value")
    one, other = Window(workspace, "one"), Window(workspace, "other")
    one.let_go(hands := move(one.hands()))
    assert (workspace.value, other.hands().moves) == (made, hands.moves)
    workspace.value = start
    assert (seen, other.hands().moves, ns.answers()) == ([made, start], [], [])


def test_a_pair_is_two_colours():
    mat = Window(ns.workspace("frames", (8, 6))).hands().mat
    assert [mat.value(amount) for amount in ("a", "b", "left", "right")] == [8, 6, 8, 6]


@pytest.mark.parametrize(
    ("kind", "value", "said"),
    [
        ("frame", None, 'Did you mean "frames"'),
        ("frames", (12, 9), "20"),
        ("beads", (11, 2), "10"),
        ("blocks", (3, 4), "999"),
        ("line", -1, "1000"),
        ("square", "63", "120"),
        ("square", True, "120"),
    ],
)
def test_a_wrong_kind_or_value_is_refused_with_what_would_do(kind, value, said):
    with pytest.raises(ValueError, match=said):
        ns.workspace(kind, value)


def test_each_kind_stays_as_it_was_left():
    workspace = ns.workspace()
    window = Window(workspace)
    window.let_go(window.hands().carry("blue", "left", 3))
    window.tap("kind", "line")
    assert (workspace.kind, workspace.value) == ("line", 0)
    window.tap("kind", "frames")
    assert workspace.value == (3, 0)
    window.tap("clear")
    assert workspace.value == (0, 0)


def test_a_hidden_number_is_not_said():
    window = Window(ns.workspace("line", 5))
    assert window.let_go(window.hands().jump(1))["frames"][-1]["say"] == "6"
    window.tap("secret")
    assert window.let_go(window.hands().jump(1))["frames"][-1]["say"] == ""


def test_impossible_moves_and_those_on_pieces_that_have_been_cleared_change_nothing():
    workspace = ns.workspace("frames", 4)
    window = Window(workspace)
    hands, old = window.hands(), window.having("isFollowed")[0][1]["key"]
    hands.moves = [[0, 1, 0, 9]]
    window.let_go(hands)
    window.send(act="pieces", value=old, fields={"moves": window.hands().carry("blue", "left", 1).moves})
    assert (workspace.value, window.notices) == (4, "")


def test_play_can_go_on_for_ever():
    workspace = ns.workspace("line", 0)
    window = Window(workspace)
    for _ in range(12):
        window.let_go(window.hands().jump(*[1, -1] * 50, 1))
        assert len(window.hands().moves) <= MOST_KEPT_MOVES
    assert workspace.value == 12


def test_it_can_be_linked_to_a_component():
    workspace, frame = ns.workspace("beads", 7), ns.TenFrame()
    widgets.link((workspace, "value"), (frame, "value"))
    Window(frame).tap("step", 1)
    assert Window(workspace).hands().mat.value("top") == workspace.value == 8
