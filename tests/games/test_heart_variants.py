from random import Random

import pytest

from numbersense import games
from tests.helpers import after, filled


@pytest.fixture
def quick():
    return filled(games.new("quick", hearts=3), (1, 1, 1), (2, 4, 6))


def test_quick_rolls_first_and_any_heart_may_be_chosen(quick):
    assert quick.is_chance
    assert quick.apply("roll 1").actions() == ("target 0", "target 1", "target 2")
    hopeless = after(quick, "roll 1", "target 2")
    assert (hopeless.standing(1), hopeless.player) == ((2, 4, 6), 1)
    assert after(quick, "roll 5", "target 1").standing(1) == (2, 6)


def test_quick_six_tries_for_gold_through_the_call(quick):
    assert after(quick, "roll 6", "target 2", "call odd", "roll 3").standing(1) == (2, 4)


@pytest.mark.parametrize(("roll", "target"), [(5, 1), (4, 0), (2, 0)])
def test_quick_robot_takes_the_best_heart_in_reach(quick, roll, target):
    assert quick.apply(f"roll {roll}").robot_action(Random(0)) == f"target {target}"


def test_tournament_winners_bring_their_hearts_and_the_lower_total_starts():
    state = filled(games.new("tournament", hearts=2), (1, 4), (3, 3))
    state = after(state, "target 0", "roll 6", "target 0", "roll 6", "target 1", "roll 6")
    assert (state.winner, state.player, state.is_chance) == (None, 2, True)
    state = filled(state, (2, 2), (1, 2))
    state = after(state, "target 0", "roll 6", "target 1", "roll 6", "target 1", "roll 6")
    assert [state.standing(seat) for seat in range(4)] == [(4,), (), (), (1,)]
    assert (state.player, state.actions()) == (3, ("target 1",))
    missed = after(state, "target 1", "roll 1")
    assert "same target" not in missed.actions()
    assert after(missed, "target 0", "roll 2").winner == 0


@pytest.mark.parametrize(("side", "starter"), [("heads", 0), ("tails", 1)])
def test_coin_one_flip_decides_who_starts(side, starter):
    assert games.new("coin").apply(f"flip {side}").player == starter


@pytest.mark.parametrize(("side", "left"), [("tails", 4), ("heads", 5)])
def test_coin_right_call_crosses_off_and_the_turn_passes(side, left):
    state = after(games.new("coin"), "flip heads", "call tails", f"flip {side}")
    assert (len(state.standing(1)), state.player) == (left, 1)
