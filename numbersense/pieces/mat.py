"""A mat: some pieces, their rules, and the number sentence that follows them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from numbersense.pieces.marks import Box, Mark, Panel
from numbersense.pieces.track import Track
from numbersense.pieces.trays import ImpossibleMove, Trays

Model = TypeVar("Model", Trays, Track)
Moves = Sequence[Sequence[int]]
# Widths for a height of 1, of a projector's, a tablet's and a phone's room. The browser takes the view that fits best.
SHAPES = (3.4, 1.6, 0.8)
MOST_MOVES = 1000
_TERM = re.compile(r"([+-]?)([\w.]+)")


def moves_in(sent: object) -> Moves:
    """Checks the form of the moves that a browser has sent."""
    if not isinstance(sent, list) or len(sent) > MOST_MOVES:
        raise ImpossibleMove
    if not all(isinstance(move, list) and all(type(number) is int for number in move) for move in sent):
        raise ImpossibleMove
    return sent


@dataclass(frozen=True, kw_only=True)
class Mat(ABC, Generic[Model]):
    """An *amount* is a sum of numbers and of the model's values, such as "left+right" or "gone-5".

    Each side of the `sentence` is amounts with spaces between them, so ("8 6", "left right", "left+right") can read
    8 + 6 = 10 + 4 = 14. On a track, the word "jumps" stands for each of the jumps.
    """

    model: Model
    sentence: tuple[str, ...] = ()
    is_secret: bool = False  # the sentence's last side is a "?"
    compares: str = ""  # "sign" or "scales", where the sentence's two sides may differ

    def value(self, amount: str) -> int:
        terms = _TERM.findall(amount)
        return sum(int(f"{sign}{name if name.isdecimal() else self.model.value(name)}") for sign, name in terms)

    def after(self, moves: Moves) -> Self:
        model = self.model
        for move in moves:
            model = model.after(move)
        return replace(self, model=model)

    def asking(self, *sentence: str, compares: str = "") -> Self:
        return replace(self, sentence=sentence, is_secret=True, compares=compares)

    def showing(self, *sentence: str) -> Self:
        return replace(self, sentence=sentence or self.sentence, is_secret=False)

    @abstractmethod
    def view(self, shape: float) -> Panel:
        """The mat laid out for a room of that shape, with no piece on it that can move."""

    @abstractmethod
    def marks(self, box: Box, largest: float = 1.1) -> list[Mark]:
        """A still picture of the mat with its pieces, for a question or for paper."""

    @abstractmethod
    def _details(self, views: list[Panel]) -> dict[str, Any]: ...

    @property
    def stretches(self) -> tuple[float, float]:
        """How far the browser may spread a view across and down, to fill its room."""
        return 1, 1

    @cached_property
    def _views(self) -> list[Panel]:
        """A question's mat is drawn again for each try, and for the praise."""
        return list({(view.width, view.height): view for view in map(self.view, SHAPES)}.values())

    def details(self) -> dict[str, Any]:
        """What `web/pieces` needs to draw the mat and move its pieces."""
        told = {"sentence": self.sentence, "isSecret": self.is_secret, "compares": self.compares}
        return told | {"stretches": self.stretches} | self._details(self._views)


@dataclass(frozen=True, kw_only=True)
class TrackMat(Mat[Track]):
    ball: str = ""  # what is written on the marker, if not its place; a "?" is there only while the mat is secret
    names_stops: bool = True  # the places that the marker has left keep their numerals

    def _track_details(self) -> dict[str, Any]:
        track = self.model
        own = {"low": track.low, "high": track.high, "stops": track.stops, "steps": track.steps}
        return {"track": own | {"onlyEasy": track.only_easy}, "ball": self.ball, "namesStops": self.names_stops}


AnyMat = Mat[Trays] | Mat[Track]
