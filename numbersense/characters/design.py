"""A child's character: a template with parts, a photo or a blank page, and whatever is drawn on top."""

from collections.abc import Iterator, Sequence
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
ERASER = 11  # the radius, in the page's units
MOST_POINTS = 20_000
Point = tuple[int, int]
Line = tuple[Point, ...]
Stroke = tuple[str, Line]  # a colour, and the line drawn in it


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
        """The character of a child who has made none. `look` is stored, so that no two classmates look alike."""
        number = look_for(name) if look is None else look
        parts = ((), ("hat",), ("wings",), ("boots",))[number // 32 % 4]
        return cls(BODIES[number % 4], COLOURS[number // 4 % 8], parts)

    @classmethod
    def load(cls, saved: dict[str, Any]) -> Self:
        strokes = tuple((colour, tuple(map(tuple, points))) for colour, points in saved["strokes"])
        return cls(**{**saved, "parts": tuple(saved["parts"]), "strokes": strokes})

    @property
    def is_blank(self) -> bool:
        """Whether nothing would show on white paper."""
        return not (self.body or self.photo or self.parts or any(colour != "white" for colour, _ in self.strokes))

    def toggled(self, part: str) -> Self:
        return replace(
            self, parts=tuple(p for p in self.parts if p != part) if part in self.parts else (*self.parts, part)
        )

    def drawn(self, colour: str, points: Sequence[Sequence[float]]) -> Self:
        """Adds a stroke. The one that passes MOST_POINTS is kept, and the next is refused."""
        if sum(len(line) for _, line in self.strokes) >= MOST_POINTS:
            raise InputError(msg("studio.page-full"))
        line = _on_the_page(points)
        return replace(self, strokes=(*self.strokes, (colour, line))) if line else self

    def erased(self, points: Sequence[Sequence[float]]) -> Self:
        reach = range(-ERASER, ERASER + 1)
        disc = [(dx, dy) for dx in reach for dy in reach if dx * dx + dy * dy <= ERASER**2]
        rubbed = {(x + dx, y + dy) for x, y in set(_traced(_on_the_page(points))) for dx, dy in disc}
        kept = ((colour, piece) for colour, line in self.strokes for piece in _outside(rubbed, line))
        return replace(self, strokes=tuple(kept))


def _on_the_page(points: Sequence[Sequence[float]]) -> Line:
    return tuple((round(min(max(x, 0), SIDE)), round(min(max(y, 0), SIDE))) for x, y in points[:MOST_POINTS])


def _traced(line: Line) -> Iterator[Point]:
    """The line's points, with more between them so that the eraser can cut a fast stroke anywhere."""
    yield from line[:1]
    for (x0, y0), (x1, y1) in pairwise(line):
        pieces = ceil(dist((x0, y0), (x1, y1)) / 6)
        yield from ((x0 + (x1 - x0) * i // pieces, y0 + (y1 - y0) * i // pieces) for i in range(1, pieces + 1))


def _outside(rubbed: set[Point], line: Line) -> Iterator[Line]:
    """The pieces of a line that were not rubbed out. They gain new points only at the cuts."""
    corners = set(line)
    for is_gone, run in groupby(_traced(line), rubbed.__contains__):
        if not is_gone:
            first, *rest = run
            yield first, *filter(corners.__contains__, rest[:-1]), *rest[-1:]
