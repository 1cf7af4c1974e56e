"""The games' rules, as immutable states with no randomness and no widgets."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Any

from numbersense.core.checks import one_of
from numbersense.games.base import IllegalAction, State
from numbersense.games.coin import Coin
from numbersense.games.double_trouble import DoubleTrouble
from numbersense.games.hearts import Hearts
from numbersense.games.paper_ball import PaperBall
from numbersense.games.quick import Quick
from numbersense.games.thinking import SOLITAIRES
from numbersense.games.thinking.duel import Duel
from numbersense.games.tournament import Tournament

__all__ = ["IllegalAction", "State", "new"]

GAMES: dict[str, Callable[..., State]] = {
    "hearts": Hearts.new,
    "quick": Quick.new,
    "coin": Coin.new,
    "tournament": Tournament.new,
    "double-trouble": DoubleTrouble.new,
    "paper-ball": PaperBall.new,
    **{name: partial(Duel.new, kind) for name, kind in SOLITAIRES.items()},
}
OPTIONS = {name: tuple(inspect.signature(start).parameters) for name, start in GAMES.items()}


def new(game: str = "hearts", **options: Any) -> State:
    """The state before the first move of a game."""
    one_of("unknown.game", game, GAMES)
    for option in options:
        one_of("unknown.game-option", option, OPTIONS[game], game=game)
    return GAMES[game](**options)
