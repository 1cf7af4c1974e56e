"""The chance that the first mover wins, solved through the engine's own states."""

from fractions import Fraction

import pytest

from numbersense import games
from tests.helpers import filled


def chance_of_winning(start):
    known = {}

    def turn(state):
        """Where one turn can lead, always taking the first choice on offer."""
        outcomes, todo = [], [(state, Fraction(1))]
        while todo:
            now, chance = todo.pop()
            if now.winner is not None or now.player != state.player:
                outcomes.append((now, chance))
            else:
                actions = now.actions() if now.is_chance else now.actions()[:1]
                todo += [(now.apply(action), chance / len(actions)) for action in actions]
        return outcomes

    def position(state):
        return state.standing(0), state.standing(1)

    def split(state):
        """(the chance won through turns that cross off a heart, the chance of a miss, the state after one)"""
        outcomes = turn(state)
        missed = [(now, chance) for now, chance in outcomes if position(now) == position(state)]
        won = sum(chance * value(now) for now, chance in outcomes if position(now) != position(state))
        return won, sum(chance for _, chance in missed), missed[0][0]

    def value(state):
        if state.winner is not None:
            return int(state.winner == start.player)
        key = (state.player, position(state))
        if key not in known:
            won, miss, reply = split(state)
            won_in_reply, miss_in_reply, _ = split(reply)
            known[key] = (won + miss * won_in_reply) / (1 - miss * miss_in_reply)
        return known[key]

    return value(start)


@pytest.mark.parametrize(
    ("first", "second", "chance"),
    [
        ((2,), (5,), Fraction(4, 13)),
        ((5, 6), (6, 6), Fraction(13792, 39675)),
        ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6), pytest.approx(0.177857, abs=5e-7)),
        ((3, 3, 3, 3, 3), (3, 3, 3, 3, 4), pytest.approx(0.490543, abs=5e-7)),
        ((1, 1, 1, 1, 6), (3, 3, 3, 3, 3), pytest.approx(0.770822, abs=5e-7)),
    ],
)
@pytest.mark.parametrize("faces", [(1, 2, 3, 4, 5, 6), (0, 13, 17, 30, 38, 43)], ids=["ordinary", "other"])
def test_heart_battle(first, second, chance, faces):
    first, second = ([faces[rank - 1] for rank in hearts] for hearts in (first, second))
    assert chance_of_winning(filled(games.new("hearts", hearts=len(first), faces=faces), first, second)) == chance


def test_coin():
    assert chance_of_winning(games.new("coin").apply("flip heads")) == Fraction(10802, 19683)
