"""Where a game may be cut short, and who is ahead there."""

import pytest

from numbersense import games
from tests.helpers import after, filled

HEARTS, QUICK = (filled(games.new(game, hearts=2), (1, 2), (3, 4)) for game in ("hearts", "quick"))
ARMIES = after(games.new("double-trouble", armies=[2, 3]), "roll 6", "roll 1")


@pytest.mark.parametrize(
    ("start", "turn"),
    [
        (HEARTS, ["target 0", "roll 3", "call odd", "roll 1"]),
        (QUICK, ["roll 6", "target 0"]),
        (ARMIES, ["roll 1 2", "fell 0"]),
    ],
)
def test_a_game_can_stop_only_between_turns(start, turn):
    states = [after(start, *turn[:played]) for played in range(len(turn) + 1)]
    assert [state.can_stop for state in states] == [True, *[False] * (len(turn) - 1), True]
    assert (states[0].leader, states[-1].leader) == (None, 0)


def test_the_second_seat_can_lead():
    assert after(QUICK, "roll 1", "target 0", "roll 6", "target 0").leader == 1


def test_nobody_leads_while_the_hearts_are_filled():
    state = games.new("hearts").apply("roll 4")
    assert (state.can_stop, state.leader) == (True, None)


def test_a_tournaments_leader_is_one_of_the_two_who_are_playing():
    state = after(filled(games.new("tournament", hearts=2), (1, 2), (3, 4)), "target 0", "roll 6", "target 1", "roll 1")
    state = filled(after(state, "target 1", "roll 6"), (3, 4), (1, 2))
    assert after(state, "target 0", "roll 6").leader == 3
