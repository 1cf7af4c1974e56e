"""The games in which the maths is the move. Each is a `Solitaire`, at which a `Duel` has two players take turns."""

from numbersense.games.thinking.big_hearts import BigHearts
from numbersense.games.thinking.race import Race
from numbersense.games.thinking.shields import Shields
from numbersense.games.thinking.solitaire import Solitaire
from numbersense.games.thinking.split import Split
from numbersense.games.thinking.wall import Wall

SOLITAIRES: dict[str, type[Solitaire]] = {kind.name: kind for kind in (Shields, Race, Wall, Split, BigHearts)}
