"""A number line, marked or open, with a ball that jumps along it or is placed on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from numbersense.pieces.marks import Box, Mark, Panel, bar, mark, text
from numbersense.pieces.mat import TrackMat
from numbersense.pieces.track import Track, is_easy

END, BELOW, NUMERAL = 34, 84, 30
MOST_MARKED = 20


@dataclass(frozen=True, kw_only=True)
class Line(TrackMat):
    ticks: tuple[int, ...] = ()
    numbered: tuple[int, ...] = ()  # on a short line, those between the fives are left out if there is no room
    title: str = ""  # written above the jumps
    flags: tuple[int, ...] = ()  # places to jump to

    def view(self, shape: float) -> Panel:
        wide = 760 if shape > 2.5 else 560 if shape > 1.2 else 400
        tall = wide / max(shape, 1.15) if self.model.steps else 180
        return self._panel(wide, tall, tall - (BELOW if self.model.steps else 60))

    @property
    def stretches(self) -> tuple[float, float]:
        return 1.6, 1

    def _panel(self, wide: float, tall: float, y: float) -> Panel:
        low, high = self.model.low, self.model.high
        pitch = (wide - 2 * END) / (high - low)

        def x(number: int) -> float:
            return END + pitch * (number - low)

        apart = min((pitch * (b - a) for a, b in zip(self.numbered, self.numbered[1:], strict=False)), default=wide)
        size = min(NUMERAL, 1.35 * apart / len(str(high)))
        every = self.numbered if size >= 20 else _thinned(self.numbered)
        marks = [mark("rail", wide / 2, y, wide - 2 * END), bar(wide / 2, y, wide - END, 5)]
        marks += (bar(x(n), y, 4 if n in every else 2.5, 26 if n in every else 16) for n in {*self.ticks, *every})
        marks += (text(n, x(n), y + 36, size if size >= 20 else NUMERAL - 4) for n in every)
        marks += (mark("flag", x(n), y, 44) for n in self.flags)
        marks += [text(self.title, wide / 2, 24, 48)] if self.title else []
        return Panel(wide, tall, marks)

    def marks(self, box: Box, largest: float = 1.1) -> list[Mark]:
        tall = 84
        panel = self._panel(tall * box.width / box.height, tall, 30)
        rail, *marks = panel.marks
        for stop in self.model.stops[-1:]:
            x = END + rail["size"] * (stop - self.model.low) / (self.model.high - self.model.low)
            marks.append(mark("stone", x, 26, 42, text=self.ball, colour="yellow"))
        return panel._replace(marks=marks).fitted(box, largest)

    def _details(self, views: list[Panel]) -> dict[str, Any]:
        sent = []
        for view in views:
            rail, *marks = view.marks
            pitch = rail["size"] / (self.model.high - self.model.low)
            sent.append({"width": view.width, "height": view.height, "marks": marks, "first": [END, rail["y"], pitch]})
        return self._track_details() | {"views": sent}


def _thinned(numbers: Sequence[int]) -> list[int]:
    step = 5 * (numbers[1] - numbers[0])
    return [number for number in numbers if number % step == 0]


def marked(low: int, high: int, start: int) -> Line:
    """A line with every number on it, for hopping by ones."""
    numbers = tuple(range(low, high + 1))
    return Line(model=Track(low, high, (start,), (1,)), ticks=numbers, numbered=numbers)


def open_line(start: int, jumps: Sequence[int], flags: Iterable[int] = (), steps: tuple[int, ...] = ()) -> Line:
    """A line with room for these jumps, and for some wrong ones. Only the places that are landed on get a numeral."""
    stops = list(accumulate(jumps, initial=start))
    length = max(stops) - min(stops)
    unit = 100 if length > 300 else 10 if length > 25 else 5 if length > 8 else 1
    spare = max(2, length // 8)
    low, high = (
        max(0, (min(stops) - spare * (start > min(stops))) // unit * unit),
        max(stops) + spare * (start < max(stops)),
    )
    high = max(high + -high % unit, low + 4)
    steps = steps or tuple(step for step in (1, 10, 100) if step <= max(1, *map(abs, jumps), length))
    ticks = range(low + -low % 10, high + 1, 10) if MOST_MARKED < high - low <= 200 else ()
    ticks = range(low, high + 1) if high - low <= MOST_MARKED else ticks
    track = Track(low, high, (start,), steps, only_easy=all(map(is_easy, jumps)))
    return Line(model=track, ticks=tuple(ticks), flags=tuple(flags))


def to_place_on(top: int, parts: int = 1, numbered: Iterable[int] = (), ball: str = "", at: int | None = None) -> Line:
    """A line from 0 with ticks that divide it into so many parts, where they fall on whole numbers."""
    ticks = tuple(top * i // parts for i in range(parts + 1) if top * i % parts == 0)
    track = Track(0, top, () if at is None else (at,))
    return Line(model=track, ticks=ticks, numbered=tuple(sorted({0, *numbered, top})), ball=ball, names_stops=False)
