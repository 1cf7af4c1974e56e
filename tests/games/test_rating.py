"""How good a choice is, held against the chances of winning that the best play gives."""

import pytest

from numbersense import games
from tests.helpers import after, filled

EXACT = 1e-6
OTHER_FACES = (0, 13, 17, 30, 38, 43)


def choices_with_chances(start):
    """Every state where somebody chooses, with the chooser's chance of winning after each action."""
    following, todo = {}, [start]
    while todo:
        if (state := todo.pop()) not in following:
            following[state] = [state.apply(action) for action in state.actions()]
            todo += following[state]
    index = {state: place for place, state in enumerate(following)}
    first_wins = [float(state.winner == 0) for state in following]
    unfinished = [
        (index[state], state.is_chance, state.player, [index[each] for each in states])
        for state, states in reversed(following.items())
        if states
    ]
    change = 1
    while change > EXACT / 1000:
        change = 0
        for place, is_chance, player, places in unfinished:
            chances = [first_wins[each] for each in places]
            chance = sum(chances) / len(chances) if is_chance else min(chances) if player else max(chances)
            change, first_wins[place] = max(change, abs(chance - first_wins[place])), chance
    for state, states in following.items():
        if states and not state.is_chance:
            chances = [abs(state.player - first_wins[index[each]]) for each in states]
            yield state, dict(zip(state.actions(), chances, strict=True))


@pytest.mark.parametrize(
    ("start", "leeway"),
    [
        (filled(games.new("quick", hearts=2), (1, 6), (2, 5)), EXACT),
        (filled(games.new("quick", hearts=2, faces=OTHER_FACES), (0, 43), (13, 38)), EXACT),
        # The rating ignores who is behind, though a player who is behind gains a little by gambling.
        (filled(games.new("quick", hearts=3), (1, 3, 6), (2, 4, 5)), 0.025),
        (games.new("double-trouble", armies=[[2, 3, 5], [2, 4]]), EXACT),
    ],
    ids=["quick", "quick-other-faces", "quick-longer", "double-trouble"],
)
def test_the_best_rated_choice_gives_the_best_chance(start, leeway):
    judged = 0
    for state, chances in choices_with_chances(start):
        ratings = {action: state.rate(action) for action in chances}
        best = [chances[action] for action, rating in ratings.items() if rating in (1, None)]
        assert min(best) == pytest.approx(max(chances.values()), abs=leeway)
        if set(ratings.values()) != {None}:
            judged += 1
            assert (min(ratings.values()), max(ratings.values())) == (0, 1)
    assert judged


@pytest.mark.parametrize("start", [filled(games.new("hearts", hearts=2), (1, 6), (2, 5)), games.new("coin", hearts=2)])
def test_choices_that_change_no_chance_are_not_rated(start):
    choices = list(choices_with_chances(start))
    assert choices
    for state, chances in choices:
        assert min(chances.values()) == pytest.approx(max(chances.values()), abs=EXACT)
        assert {state.rate(action) for action in chances} == {None}


def test_a_middling_choice_is_rated_between_the_others():
    state = filled(games.new("quick", hearts=3), (1, 1, 1), (2, 4, 6)).apply("roll 5")
    assert 0 == state.rate("target 2") < state.rate("target 0") < state.rate("target 1") == 1


def test_after_a_backfire_the_smallest_loss_is_best():
    state = after(games.new("double-trouble", armies=[[2, 2, 3], [6]]), "roll 6", "roll 1", "roll 3 3", "roll 3 3")
    assert state.backfired
    assert (state.rate("fell 0"), state.rate("fell 2")) == (1, 0)


def test_rolls_and_what_a_real_ball_did_are_not_rated():
    assert games.new("quick").rate("roll 6") is None
    assert games.new("paper-ball", real=True).rate("knock 3") is None


def test_an_illegal_action_cannot_be_rated():
    with pytest.raises(games.IllegalAction):
        games.new("quick").rate("target 0")


def test_a_throw_is_good_only_if_it_hits_a_standing_soldier():
    start = games.new("paper-ball")
    fallen, *standing = start.spots[1]
    state = after(start, f"throw {fallen}", "throw 0")
    assert [state.rate(action) for action in state.actions()] == [number in standing for number in range(11)]
