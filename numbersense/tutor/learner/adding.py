"""How a child adds, from the strategies that their moves have shown."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from numbersense.tutor.strategies.reading import Strategy

LATEST = 12  # how many of the latest strategies count
USUAL, BEGUN = 3, 2  # how often one must have been seen to be the child's way, and to have been begun
IN_ORDER = list(Strategy)


class WayOfAdding(NamedTuple):
    usual: Strategy
    begun: Strategy | None  # a later one that they use now and then

    @property
    def to_learn(self) -> Strategy | None:
        return self.begun or next(iter(IN_ORDER[IN_ORDER.index(self.usual) + 1 :]), None)


def way_of_adding(strategies: Iterable[str]) -> WayOfAdding | None:
    """Takes the strategy of each answer, the oldest first. Of two that are equally common, the later one is theirs."""
    seen = Counter([Strategy(name) for name in strategies if name in IN_ORDER][-LATEST:])
    usual = max(reversed(IN_ORDER), key=seen.__getitem__)
    if seen[usual] < USUAL:
        return None
    later = IN_ORDER[IN_ORDER.index(usual) + 1 :]
    return WayOfAdding(usual, next((strategy for strategy in later if seen[strategy] >= BEGUN), None))
