from copy import deepcopy
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from numbersense import games

NONSENSE = ["", "roll", "roll 7", "roll 0 1", "target 99", "target -1", "fell 99", "call edge", None]


@pytest.mark.parametrize("game", games.GAMES)
@given(seed=st.integers(), hearts=st.integers(1, 10), robot=st.booleans())
def test_any_legal_play(game, seed, hearts, robot):
    rng = Random(seed)
    state = games.new(game, **({"hearts": hearts} if "hearts" in games.OPTIONS[game] else {}))
    seen, hurt = set(NONSENSE), set()
    for _ in range(5000):
        if state.winner is not None:
            break
        seen.update(state.actions())
        copy = deepcopy(state)
        with pytest.raises(games.IllegalAction):
            state.apply(rng.choice(sorted(seen - set(state.actions()), key=str)))
        action = state.robot_action(rng) if robot and not state.is_chance else rng.choice(state.actions())
        before, state = state, state.apply(action)
        assert before == copy
        assert hash(before) == hash(copy)
        for seat in range(state.seats):
            change = len(state.standing(seat)) - len(before.standing(seat))
            assert change <= 0 or seat not in hurt, "a heart came back"
            hurt |= {seat} if change < 0 else set()
    finish = {"race": (20,), "wall": (0,)}.get(game)
    winners = [
        seat for seat in range(state.seats) if (state.standing(seat) == finish if finish else state.standing(seat))
    ]
    assert winners == [state.winner]
    assert not state.actions()
