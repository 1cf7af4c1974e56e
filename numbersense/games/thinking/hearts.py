"""What the thinking games with hearts share."""

from dataclasses import dataclass

from numbersense.games.base import numbers_in
from numbersense.games.thinking.solitaire import Picks, Play, Solitaire, Standing


@dataclass(frozen=True, kw_only=True)
class OfHearts(Solitaire):
    """The standing is the other player's hearts, which are all different. "break 8" picks the heart worth 8."""

    def left(self, standing: Standing) -> int:
        return len(standing)


def breaking(hearts: Standing) -> Picks:
    return tuple(f"break {heart}" for heart in hearts)


def picked_hearts(play: Play) -> Standing:
    return tuple(numbers_in(pick)[0] for pick in play.picks if pick.startswith("break"))
