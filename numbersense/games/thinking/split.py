"""Split: take one die or both together, and break up to three hearts that make exactly that."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, permutations
from typing import Self

from numbersense.core.facts import Fact, Numbers, Step
from numbersense.games.thinking.hearts import OfHearts, breaking, picked_hearts
from numbersense.games.thinking.solitaire import SMALL_DIE, Picks, Play, Standing, Telling, adding

WHOLES = ("take 0", "add 0 1", "take 1")
MOST_PARTS = 3


@lru_cache(4096)
def _ways_to_make(whole: int, hearts: Standing) -> dict[Picks, Standing]:
    sets = (parts for count in range(MOST_PARTS) for parts in combinations(hearts, count + 1) if sum(parts) == whole)
    return {
        breaking(order): tuple(heart for heart in hearts if heart not in parts)
        for parts in sets
        for order in permutations(parts)
    }


@dataclass(frozen=True, kw_only=True)
class Split(OfHearts):
    name, skill, care = "split", "bond", 0.86

    start: Standing = (1, 2, 3, 4, 5, 6, 7)

    @classmethod
    def levels(cls) -> dict[int, Self]:
        return {
            0: cls(start=(1, 2, 3, 4, 5), faces=SMALL_DIE),
            7: cls(),
            14: cls(start=(4, 5, 6, 7, 8, 9, 10), faces=(4, 5, 6, 7, 8, 9)),
            22: cls(start=(3, 6, 9, 12, 15, 18, 21), faces=(3, 6, 9, 12, 15, 18)),
            36: cls(start=(5, 10, 15, 20, 25, 30, 35), faces=(5, 10, 15, 20, 25, 30)),
            60: cls(start=(10, 20, 30, 40, 50, 60, 70), faces=(10, 20, 30, 40, 50, 60)),
        }

    def offered(self, play: Play) -> Picks:
        if not play.picks:
            return WHOLES
        return breaking(tuple(heart for heart in play.standing if heart not in picked_hearts(play)))

    def moves(self, standing: Standing, roll: Numbers) -> dict[Picks, Standing]:
        return {
            (pick, *parts): left
            for pick, whole in zip(WHOLES, (roll[0], sum(roll), roll[1]), strict=True)
            for parts, left in _ways_to_make(whole, standing).items()
        }

    def steps(self, play: Play) -> tuple[Step, ...]:
        if not (parts := picked_hearts(play)):
            return ((adding(play.dice()),),) if len(play.dice()) > 1 else ()
        rest = sum(play.dice()) - sum(parts[:-1])
        return ((Fact("bond", (rest, parts[-1])),),) if parts[-1] < rest else ()

    def telling(self, play: Play, works: bool) -> Telling:
        dice, parts = play.dice(), picked_hearts(play)
        if not parts:
            numbers = {"a": dice[0], "b": dice[-1], "total": sum(dice)}
            return Telling("added" if len(dice) > 1 else "", "" if works else "split-none", numbers)
        whole = sum(dice) - sum(parts[:-1])
        numbers = {"whole": whole, "part": parts[-1], "rest": whole - parts[-1], "total": sum(dice)}
        if parts[-1] < whole:
            return Telling("split", "" if works else "split-no-rest", numbers)
        return Telling("", "split-exactly" if works else "split-too-big", numbers)
