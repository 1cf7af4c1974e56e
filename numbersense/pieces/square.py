"""A hundred square, or some of its rows, with a marker that uncovers each number that it lands on."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from numbersense.pieces.marks import Box, Mark, Panel, mark
from numbersense.pieces.mat import TrackMat
from numbersense.pieces.track import Track

TILE, ACROSS = 60, 10


@dataclass(frozen=True, kw_only=True)
class Square(TrackMat):
    covered: Collection[int] = ()

    def view(self, shape: float) -> Panel:
        numbers = range(self.model.low, self.model.high + 1)
        tiles = [
            mark("tile", TILE * (i % ACROSS + 0.5), TILE * (i // ACROSS + 0.5), TILE, **self._face(number))
            for i, number in enumerate(numbers)
        ]
        return Panel(TILE * ACROSS, TILE * len(numbers) / ACROSS, tiles)

    def _face(self, number: int) -> dict[str, str]:
        if number in self.covered:
            return {"text": "", "colour": "lilac"}
        return {"text": str(number), "colour": "cream" if (number - 1) % ACROSS < 5 else "white"}

    def marks(self, box: Box, largest: float = 1.1) -> list[Mark]:
        return self.view(1).fitted(box, largest)

    def _details(self, views: list[Panel]) -> dict[str, Any]:
        sent = [{**view._asdict(), "first": [TILE / 2, TILE / 2, TILE]} for view in views]
        return self._track_details() | {"across": ACROSS, "views": sent}


def rows_around(numbers: Collection[int], start: int | None, covered: Collection[int] = (), spare: int = 1) -> Square:
    """The rows that hold these numbers, with `spare` rows above and below them."""
    first, last = ((number - 1) // ACROSS for number in (min(numbers), max(numbers)))
    low, high = ACROSS * max(0, first - spare) + 1, ACROSS * (last + spare + 1)
    return Square(model=Track(low, high, () if start is None else (start,), (1, ACROSS)), covered=covered)
