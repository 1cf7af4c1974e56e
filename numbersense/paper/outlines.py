"""SVG's path data as a PDF's, so that paper can have the very shapes that the screen has."""

from functools import lru_cache

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

Point = tuple[float, float]


class _Operators(BasePen):  # type: ignore[misc]
    """The base class turns arcs and quadratic curves into cubic ones."""

    def __init__(self) -> None:
        super().__init__()
        self.written: list[str] = []

    def _write(self, operator: str, *points: Point) -> None:
        self.written += [*(f"{x:.2f} {y:.2f}" for x, y in points), operator]

    def _moveTo(self, to: Point) -> None:
        self._write("m", to)

    def _lineTo(self, to: Point) -> None:
        self._write("l", to)

    def _curveToOne(self, first: Point, second: Point, to: Point) -> None:
        self._write("c", first, second, to)

    def _closePath(self) -> None:
        self._write("h")


@lru_cache(2048)
def as_pdf(path: str) -> str:
    parse_path(path, operators := _Operators())
    return " ".join(operators.written)
