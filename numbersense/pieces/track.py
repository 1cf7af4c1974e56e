"""The rules for a marker on a number line or a hundred square. `web/pieces/track.js` follows the same rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

from numbersense.pieces.trays import ImpossibleMove


def is_easy(jump: int) -> bool:
    """Whether the jump is only ones, only tens or only hundreds."""
    return len(str(abs(jump)).rstrip("0")) == 1


@dataclass(frozen=True)
class Track:
    """A move is a list of one number, the place that the marker goes to."""

    low: int
    high: int
    stops: tuple[int, ...] = ()  # where the marker has stood; it is off the track until there is one
    steps: tuple[
        int, ...
    ] = ()  # the lengths of the jumps that have a button; with none, it is placed and does not jump
    only_easy: bool = False  # a jump such as 25 must be split

    @property
    def jumps(self) -> list[int]:
        return [to - start for start, to in pairwise(self.stops)]

    def value(self, name: str) -> int:
        """The marker's `place`, its `start`, or how far it has `jumped` from there."""
        start, place = (self.stops[0], self.stops[-1]) if self.stops else (0, 0)
        return {"start": start, "place": place, "jumped": abs(place - start)}[name]

    def after(self, numbers: Sequence[int]) -> Self:
        if len(numbers) != 1 or not self.low <= numbers[0] <= self.high:
            raise ImpossibleMove
        if self.only_easy and not is_easy(numbers[0] - self.stops[-1]):
            raise ImpossibleMove
        return replace(self, stops=(*self.stops, numbers[0]))
