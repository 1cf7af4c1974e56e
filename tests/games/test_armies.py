from random import Random

import pytest

from numbersense import games
from numbersense.games.armies import SCORES
from tests.helpers import after


def battle(army=(2, 3, 4, 5, 6)):
    return after(games.new("double-trouble", armies=list(army)), "roll 6", "roll 1")


def test_the_default_army_has_every_kind():
    state = games.new("double-trouble")
    assert set(state.armies[0]) == set(SCORES)
    assert set(state.standing(0)) == {2, 3, 4, 5, 6}


def test_higher_starts_and_ties_roll_again():
    state = games.new("double-trouble")
    assert after(state, "roll 3", "roll 3") == state
    assert after(state, "roll 3", "roll 4").player == 1


@pytest.mark.parametrize("die", range(2, 7))
def test_a_die_fells_up_to_its_score_and_a_one_nobody(die):
    assert battle().apply(f"roll 1 {die}").actions() == tuple(f"fell {place}" for place in range(die - 1))


def test_one_die_may_be_divided():
    state = after(battle(), "roll 5 1", "fell 0", "fell 1")
    assert (state.standing(1), state.player) == ((4, 5, 6), 1)


def test_two_dice_are_never_added():
    state = battle([5]).apply("roll 2 3")
    assert (state.standing(1), state.player) == ((5,), 1)


def test_the_smaller_die_is_spent_first_and_its_rest_is_lost():
    assert battle().apply("roll 6 3") == battle().apply("roll 3 6")
    assert battle().apply("roll 6 3").actions() == ("fell 0", "fell 1")
    assert after(battle(), "roll 4 3", "fell 0").actions() == ("fell 1", "fell 2")


@pytest.mark.parametrize("actions", [["roll 1 1"], ["roll 2 2", "fell 0"]])
def test_any_double_rolls_again(actions):
    state = after(battle(), *actions)
    assert (state.player, state.is_chance) == (0, True)


def test_a_repeated_double_hits_ones_own_army_and_rolls_again():
    state = after(battle(), "roll 2 2", "fell 0", "roll 2 2", "fell 0")
    assert (state.standing(0), state.player, state.is_chance) == ((3, 4, 5, 6), 0, True)


@pytest.mark.parametrize("between", [["roll 1 1"], ["roll 1 2", "roll 1 2"]])
def test_only_the_roll_just_before_counts(between):
    state = after(battle([3, 3, 3, 3, 3]), "roll 3 3", "fell 0", "fell 1", *between, "roll 3 3", "fell 2")
    assert (len(state.standing(0)), len(state.standing(1))) == (5, 2)


def test_the_game_ends_the_moment_an_army_is_gone():
    assert after(battle([2]), "roll 6 6", "fell 0").winner == 0
    state = after(games.new("double-trouble", armies=[[2], [6]]), "roll 6", "roll 1")
    assert after(state, "roll 2 2", "roll 2 2", "fell 0").winner == 1


def test_the_robot_wastes_none_of_a_die():
    assert battle([3, 3, 5]).apply("roll 1 6").robot_action(Random(0)) == "fell 0"


@pytest.mark.parametrize(
    ("army", "reason"),
    [([7], "never added"), ([1], "fells nobody"), ([], "no soldiers"), (["genral"], '"general"'), ([2] * 21, "20")],
)
def test_an_army_that_cannot_be_felled_is_refused(army, reason):
    with pytest.raises(ValueError, match=reason):
        games.new("double-trouble", armies=army)


def test_the_paper_ball_fells_the_soldier_on_its_number():
    state = games.new("paper-ball")
    hit, missed = state.apply(f"throw {state.spots[1][0]}"), state.apply("throw 0")
    assert (hit.standing(1), hit.player) == (state.standing(1)[1:], 1)
    assert (missed.standing(1), missed.player) == (state.standing(1), 1)


def test_with_a_real_ball_the_players_enter_how_many_fell():
    state = games.new("paper-ball", real=True, armies={"infantry": 3})
    assert len(state.apply("knock 2").standing(1)) == 1
    assert state.moment("knock 2").steps[0][0].numbers == (3, 2)
    assert state.apply("knock 3").winner == 0


@pytest.mark.parametrize(("top", "reach"), [(10, 0), (20, 1), (50, 2), (100, 5)])
def test_on_a_longer_line_a_near_throw_fells_one_soldier_and_never_two(top, reach):
    for layout in range(10):
        state = games.new("paper-ball", top=top, layout=layout)
        for number in range(top + 1):
            near = [spot for spot in state.spots[1] if abs(spot - number) <= reach]
            assert 5 - len(state.apply(f"throw {number}").standing(1)) == len(near) <= 1


@pytest.mark.parametrize("top", [20, 50, 100])
def test_the_robots_misses_stay_on_a_longer_line(top):
    for layout in range(40):
        state = games.new("paper-ball", top=top, layout=layout)
        assert {state.robot_action(Random(seed)) for seed in range(40)} <= set(state.actions())
