"""A board shows only what is true, and points at what can be tapped."""

import pytest

import numbersense as ns
from tests.helpers import Viewer, nodes


def looking(viewer, look):
    return [node for node in viewer.having("class") if look in node[1]["class"].split()]


def positions(table):
    """A viewer at each decision of a whole game."""
    table.do("start")
    while table.phase != "over":
        yield Viewer(table)
        table.do(f"answer {table.question.answer}" if table.question else table.moves[0])


@pytest.mark.parametrize("game", ["hearts", "quick", "tournament"])
def test_a_total_is_of_the_hearts_that_still_stand(game):
    table, after_a_loss = ns.play("Mia", game=game, hearts=3, seed=1), 0
    for viewer in positions(table):
        for side in looking(viewer, "side"):
            hearts = [node[1] for node in nodes(side) if node[0] == "@heart" and node[1]["value"]]
            for total in (node[2] for node in nodes(side) if node[1].get("class") == "total" and node[2:]):
                assert total == f"total {sum(heart['value'] for heart in hearts if not heart['crossed'])}"
                after_a_loss += any(heart["crossed"] for heart in hearts)
    assert after_a_loss


def test_how_many_hearts_are_left_has_one_answer_on_the_board():
    table, asked = ns.play("Mia", game="coin", seed=1), 0
    for viewer in positions(table):
        rows = looking(viewer, "hearts")
        assert len(rows) == 2
        if "are left?" in viewer.text:
            (row,) = (row for row in rows if row not in looking(viewer, "faded"))
            standing = [node for node in nodes(row) if node[0] == "@heart" and not node[1]["crossed"]]
            assert len(standing) == table.question.numbers[0]
            asked += 1
        elif not table.question:
            assert looking(viewer, "faded") == []
    assert asked


def test_a_soldier_who_still_stands_is_not_said_to_have_fallen():
    table, asked = ns.play("Mia", game="double-trouble", seed=1), 0
    for viewer in positions(table):
        if table.question and table.question.skill == "subtract":
            standing = len(table.state.standing(table.state.victim))
            assert standing > 1
            assert f"1 of the {standing} will fall." in viewer.text
            asked += 1
    assert asked


def test_the_trail_has_no_numeral_to_say_what_comes_next():
    for viewer in positions(ns.practice("Mia", "sequence", seed=1)):
        (trail,) = looking(viewer, "trail")
        assert [part for node in nodes(trail) for part in node[2:] if not isinstance(part, list)] == []


def test_paper_ball_points_at_its_numbers_and_outlines_no_soldiers():
    viewer = next(positions(ns.play("Mia", game="paper-ball", seed=1)))
    assert "throw 0" in viewer.moves
    assert looking(viewer, "aimed") == looking(viewer, "target") == []
    (panel,) = looking(viewer, "answers")
    assert ["@icon", {"name": "hand"}] in nodes(panel)
