"""Wall: knock down one die, their total or their difference. The first to exactly 0 wins."""

from dataclasses import dataclass
from typing import Self

from numbersense.core.facts import Fact, Numbers, Step
from numbersense.games.thinking.solitaire import SMALL_DIE, Picks, Play, Solitaire, Standing, Telling, adding


@dataclass(frozen=True, kw_only=True)
class Wall(Solitaire):
    """More bricks than are left knocks down none. Leaving only whole rows earns another roll.

    Without that, the largest blow would be the best until the last few bricks, and there would be nothing to choose.
    """

    name, skill, care = "wall", "subtract", 0.77

    start: Standing = (30,)
    row: int = 10  # bricks
    has_tens: bool = False  # the dice may also make a two-digit number

    @classmethod
    def levels(cls) -> dict[int, Self]:
        return {
            0: cls(start=(18,), row=5, faces=SMALL_DIE),
            11: cls(start=(26,)),
            18: cls(),
            27: cls(start=(40,)),
            45: cls(start=(70,), faces=SMALL_DIE, has_tens=True),
            # Ordinary dice can bring this down in two blows, so it is kept for real ones. Small dice take longer.
            64: cls(start=(100,), has_tens=True),
            65: cls(start=(100,), faces=SMALL_DIE, has_tens=True),
        }

    def left(self, standing: Standing) -> int:
        return standing[0]

    def rolls_again(self, standing: Standing) -> bool:
        return standing[0] > 0 and standing[0] % self.row == 0

    def blows(self, roll: Numbers) -> dict[str, int]:
        """How many bricks each pick knocks down. It names the larger die, or the tens, first. A double has fewer."""
        (a, b), larger = roll, int(roll[1] > roll[0])
        blows = {"take 0": a, "take 1": b, "add 0 1": a + b, f"subtract {larger} {1 - larger}": abs(a - b)}
        blows |= {"join 0 1": 10 * a + b, "join 1 0": 10 * b + a} if self.has_tens else {}
        return {pick: blow for pick, blow in blows.items() if a != b or pick in ("take 0", "add 0 1", "join 0 1")}

    def offered(self, play: Play) -> Picks:
        return tuple(self.blows(play.roll))

    def moves(self, standing: Standing, roll: Numbers) -> dict[Picks, Standing]:
        return {(pick,): (standing[0] - blow,) for pick, blow in self.blows(roll).items() if blow <= standing[0]}

    def steps(self, play: Play) -> tuple[Step, ...]:
        (bricks,), blow, dice = play.standing, self.blows(play.roll)[play.picks[0]], play.dice()
        making = {"add": adding(dice), "subtract": Fact("subtract", dice), "join": Fact("place-value", (0, *dice))}
        first = making.get(play.picks[0].split()[0])
        then = Fact("subtract", (bricks, blow), "bricks") if blow < bricks else Fact("compare", (blow, bricks))
        return ((first,), (then,)) if first else ((then,),)

    def telling(self, play: Play, works: bool) -> Telling:
        (bricks,), blow = play.standing, self.blows(play.roll)[play.picks[0]]
        numbers = {"bricks": bricks, "blow": blow, "rest": bricks - blow}
        if blow < bricks:
            return Telling("knocked", "wall-star" if self.rolls_again((bricks - blow,)) else "", numbers)
        return Telling("", "wall-down" if works else "wall-too-many", numbers)
