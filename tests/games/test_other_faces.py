"""Heart Battle, Quick and the tournament with a die that carries other numbers."""

from random import Random

import pytest

from numbersense import games
from tests.helpers import after, filled

FACES = (0, 6, 17, 30, 43, 999)
GAMES = ["hearts", "quick", "tournament"]


@pytest.mark.parametrize(
    ("faces", "reason"),
    [
        ("123456", "six numbers, such as"),
        (6, "six numbers, such as"),
        ([], "six faces, not 0"),
        ([1, 2, 3, 4, 5, 6, 7], "six faces, not 7"),
        ([1, 2, 3, 4, 5, 1000], "0 to 999, not 1000"),
        ([-1, 2, 3, 4, 5, 6], "0 to 999, not -1"),
        ([1, 2, 3, 4, 5, 6.0], "not 6.0"),
        ([True, 2, 3, 4, 5, 6], "not True"),
        ([1, 2, 3, 4, 4, 5], "4 is on the die more than once"),
        ([1, 2, 3, 4, 6, 8], "must be even, not 4"),
    ],
)
def test_a_die_that_would_change_the_game_is_refused(faces, reason):
    with pytest.raises(ValueError, match=reason):
        games.new("hearts", faces=faces)


@pytest.mark.parametrize("game", sorted(set(games.GAMES) - set(GAMES)))
def test_the_other_games_take_no_faces(game):
    with pytest.raises(ValueError, match="faces"):
        games.new(game, faces=FACES)


@pytest.mark.parametrize("game", GAMES)
def test_only_its_faces_can_be_rolled(game):
    state = games.new(game, faces=reversed(FACES))
    assert state.actions() == tuple(f"roll {face}" for face in FACES)
    with pytest.raises(games.IllegalAction):
        state.apply("roll 1")


def test_only_the_highest_face_is_gold():
    state = games.new("hearts", faces=FACES)
    assert [action for action in state.actions() if state.event(action).key == "fill-gold"] == ["roll 999"]


def test_a_zero_is_a_roll_a_heart_and_an_even_number():
    tied = filled(games.new("quick", hearts=1, faces=FACES), [0], [0])
    assert after(tied, "roll 0", "roll 6").player == 0
    assert after(tied, "roll 0", "roll 6", "roll 0", "target 0", "call even", "roll 0").winner == 0


@pytest.mark.parametrize("game", GAMES)
def test_a_game_ends_and_its_states_can_be_told_apart_by_hash(game):
    rng, state, actions = Random(1), games.new(game, faces=list(FACES)), []
    seen = {state}
    while state.winner is None:
        actions.append(rng.choice(state.actions()))
        seen.add(state := state.apply(actions[-1]))
    assert after(games.new(game, faces=FACES), *actions) in seen
    assert games.new(game) not in seen
