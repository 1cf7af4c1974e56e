"""One board for each kind of game state."""

from typing import Any

from numbersense.games import State
from numbersense.games.coin import Coin
from numbersense.games.double_trouble import DoubleTrouble
from numbersense.games.hearts import Hearts
from numbersense.games.paper_ball import PaperBall
from numbersense.games.thinking.duel import Duel
from numbersense.games.tournament import Tournament
from numbersense.playing.activities.stages import Trail
from numbersense.screens.child.boards.base import Board
from numbersense.screens.child.boards.coin import CoinBoard
from numbersense.screens.child.boards.double_trouble import DoubleTroubleBoard
from numbersense.screens.child.boards.hearts import HeartsBoard
from numbersense.screens.child.boards.paper_ball import PaperBallBoard
from numbersense.screens.child.boards.thinking.hearts import BigHeartsBoard, ShieldsBoard, SplitBoard
from numbersense.screens.child.boards.thinking.race import RaceBoard
from numbersense.screens.child.boards.thinking.wall import WallBoard
from numbersense.screens.child.boards.tournament import TournamentBoard
from numbersense.screens.child.boards.trail import TrailBoard

BOARDS: dict[type[State], type[Board[Any]]] = {
    Hearts: HeartsBoard,
    Tournament: TournamentBoard,
    Coin: CoinBoard,
    DoubleTrouble: DoubleTroubleBoard,
    PaperBall: PaperBallBoard,
    Trail: TrailBoard,
}
THINKING_BOARDS: dict[str, type[Board[Any]]] = {
    "shields": ShieldsBoard,
    "race": RaceBoard,
    "wall": WallBoard,
    "split": SplitBoard,
    "big-hearts": BigHeartsBoard,
}


def board_for(state: State) -> type[Board[Any]]:
    if isinstance(state, Duel):
        return THINKING_BOARDS[state.side.name]
    return next(BOARDS[kind] for kind in type(state).__mro__ if kind in BOARDS)
