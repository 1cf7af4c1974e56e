import pytest

from numbersense import games
from tests.helpers import after, filled


@pytest.fixture
def battle():
    return filled(games.new("hearts", hearts=2), (1, 3), (4, 6))


def test_five_hearts_are_filled_in_turn():
    state = after(games.new("hearts"), "roll 2", "roll 6", "roll 3")
    assert (state.standing(0), state.standing(1), state.player) == ((2, 3), (6,), 1)
    assert after(state, *["roll 1"] * 6).is_chance
    assert not after(state, *["roll 1"] * 7).is_chance


@pytest.mark.parametrize(("first", "second", "starter"), [(2, 5, 0), (5, 2, 1)])
def test_lower_total_starts(first, second, starter):
    assert filled(games.new("hearts", hearts=1), [first], [second]).player == starter


def test_equal_totals_roll_until_one_is_lower():
    tied = filled(games.new("hearts", hearts=1), [3], [3])
    assert (tied.is_chance, tied.player) == (True, 0)
    assert after(tied, "roll 4", "roll 4") == tied
    assert after(tied, "roll 4", "roll 2").player == 1


@pytest.mark.parametrize(
    ("actions", "left"),
    [
        (["roll 5"], (6,)),
        (["roll 3"], (4, 6)),
        (["roll 4", "call even", "roll 2"], (6,)),
        (["roll 4", "call odd", "roll 1"], (6,)),
        (["roll 4", "call odd", "roll 6"], (4, 6)),
    ],
)
def test_an_attack_and_then_the_turn_passes(battle, actions, left):
    state = after(battle, "target 0", *actions)
    assert (state.standing(1), state.player) == (left, 1)


def test_gold_changes_no_rule(battle):
    assert after(battle, "target 1", "roll 6", "call even", "roll 4").standing(1) == (4,)


def test_rolling_without_choosing_attacks_the_last_heart(battle):
    assert "same target" not in battle.actions()
    state = after(battle, "target 0", "roll 1", "target 1", "roll 1")
    assert after(state, "same target", "roll 5").standing(1) == (6,)


def test_a_fallen_heart_cannot_be_attacked_again(battle):
    assert after(battle, "target 0", "roll 5", "target 1", "roll 1").actions() == ("target 1",)


def test_no_hearts_left_loses():
    state = after(filled(games.new("hearts", hearts=1), [1], [2]), "target 0", "roll 3")
    assert (state.winner, state.actions(), state.is_chance) == (0, (), False)


@pytest.mark.parametrize("hearts", [0, 11, 2.0, "3", True])
def test_hearts_out_of_range(hearts):
    with pytest.raises(ValueError, match="from 1 to 10"):
        games.new("hearts", hearts=hearts)
