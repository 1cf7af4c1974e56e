"""One board for each kind of game state."""

from typing import Any

from numbersense.games import State
from numbersense.games.hearts import Hearts
from numbersense.screens.boards.base import Board
from numbersense.screens.boards.hearts import HeartsBoard

BOARDS: dict[type[State], type[Board[Any]]] = {
    Hearts: HeartsBoard,
}


def board_for(state: State) -> type[Board[Any]]:
    return next(BOARDS[kind] for kind in type(state).__mro__ if kind in BOARDS)
