"""A character: a template with parts, a photo, or a blank page, and whatever is drawn on top."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from math import ceil, dist
from typing import Any, Self

from numbersense.core.checks import InputError
from numbersense.core.looks import look_for
from numbersense.language import msg

BODIES = ("monster", "cat", "dino", "alien", "robot", "owl")
COLOURS = ("green", "orange", "blue", "purple", "red", "yellow", "pink", "brown", "black", "white")
PARTS = ("heads", "sword", "boots", "armour", "shield", "wings", "hat", "fire")
SIDE = 200
ERASER = 11  # its radius
MOST_POINTS = 20_000
Point = tuple[int, int]
Stroke = tuple[str, tuple[Point, ...]]  # a colour and its points


@dataclass(frozen=True)
class Design:
    body: str = ""
    colour: str = "green"
    parts: tuple[str, ...] = ()
    strokes: tuple[Stroke, ...] = ()
    photo: str = ""  # a data: URL
    name: str = ""
    power: str = ""

    @classmethod
    def default(cls, name: str, look: int | None = None) -> Self:
        """`look` is the number that the records keep for a child, so that no classmate has the same."""
        number = look_for(name) if look is None else look
        parts = ((), ("hat",), ("wings",), ("boots",))[number // 32 % 4]
        return cls(BODIES[number % 4], COLOURS[number // 4 % 8], parts)

    @classmethod
    def load(cls, saved: dict[str, Any]) -> Self:
        strokes = tuple((colour, tuple(map(tuple, points))) for colour, points in saved["strokes"])
        return cls(**{**saved, "parts": tuple(saved["parts"]), "strokes": strokes})

    @property
    def is_blank(self) -> bool:
        """Nothing of it would show on the paper."""
        return not (self.body or self.photo or self.parts or any(colour != "white" for colour, _ in self.strokes))

    def toggled(self, part: str) -> Self:
        return replace(
            self, parts=tuple(p for p in self.parts if p != part) if part in self.parts else (*self.parts, part)
        )

    def drawn(self, colour: str, points: Sequence[Sequence[float]]) -> Self:
        line = _traced(points)
        if len(line) + sum(len(stroke) for _, stroke in self.strokes) > MOST_POINTS:
            raise InputError(msg("studio.page-full"))
        return replace(self, strokes=(*self.strokes, (colour, line)))

    def erased(self, points: Sequence[Sequence[float]]) -> Self:
        reach = range(-ERASER, ERASER + 1)
        disc = [(dx, dy) for dx in reach for dy in reach if dx * dx + dy * dy <= ERASER**2]
        rubbed = {(x + dx, y + dy) for x, y in set(_traced(points)) for dx, dy in disc}
        kept = (
            (colour, tuple(run))
            for colour, line in self.strokes
            for gone, run in groupby(line, rubbed.__contains__)
            if not gone
        )
        return replace(self, strokes=tuple(kept))


def _traced(points: Sequence[Sequence[float]]) -> tuple[Point, ...]:
    """On the page, and close enough together for the eraser to cut a fast stroke anywhere."""
    corners = [(round(min(max(x, 0), SIDE)), round(min(max(y, 0), SIDE))) for x, y in points]
    line = corners[:1]
    for (x0, y0), (x1, y1) in pairwise(corners):
        pieces = ceil(dist((x0, y0), (x1, y1)) / 6)
        line += [(x0 + (x1 - x0) * i // pieces, y0 + (y1 - y0) * i // pieces) for i in range(1, pieces + 1)]
    return tuple(line)
