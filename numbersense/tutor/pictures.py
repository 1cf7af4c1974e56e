"""Pictures of numbers as plain marks on a small canvas. The browser draws them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from math import ceil
from typing import Any, NamedTuple

WIDTH, HEIGHT = 360, 170
COLOURS = ("blue", "red", "green", "purple", "orange")
TINTS = ("sky", "rose")
Mark = dict[str, Any]


class Look(StrEnum):
    """How a level shows its numbers."""

    DOTS = "dots"
    BOTH = "both"
    NUMERALS = "numerals"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


CANVAS = Box(6, 6, WIDTH - 12, HEIGHT - 12)


@dataclass
class Picture:
    marks: list[Mark]
    steps: list[list[Mark]] = field(default_factory=list)  # what each touch adds, at its first mark
    counts: list[str] = field(default_factory=list)  # what is said on the first touch, the second…
    ordered: bool = False  # the steps only make sense in order
    height: int = HEIGHT


def mark(kind: str, x: float, y: float, size: float, **more: Any) -> Mark:
    """`of` says which of the question's numbers a mark shows, and `worth` how much of it."""
    return {"kind": kind, "x": round(x, 1), "y": round(y, 1), "size": round(size, 1), **more}


def text(words: object, x: float, y: float, size: float, **more: Any) -> Mark:
    return mark("text", x, y, size, text=str(words), **more)


def dot(x: float, y: float, size: float, of: int, colour: str = "") -> Mark:
    return mark("dot", x, y, size, of=of, worth=1, colour=colour or COLOURS[of % len(COLOURS)])


def cells(count: int, box: Box, largest: float = 66) -> list[Mark]:
    """Empty squares in tens of two rows of five, as large as the box allows."""
    frames, columns, rows = max(1, ceil(count / 10)), max(1, min(count, 5)), 2 if count > 5 else 1

    def extent(across: int) -> tuple[float, float]:
        return across * (columns + 0.3) - 0.3, ceil(frames / across) * (rows + 0.3) - 0.3

    def fit(across: int) -> float:
        return min(largest, box.width / extent(across)[0], box.height / extent(across)[1])

    across = max(range(1, frames + 1), key=fit)
    size, (wide, high) = fit(across), extent(across)
    left, top = box.x + (box.width - wide * size) / 2, box.y + (box.height - high * size) / 2
    return [
        mark(
            "cell",
            left + size * (i // 10 % across * 5.3 + i % 5 + 0.5),
            top + size * (i // 10 // across * 2.3 + i % 10 // 5 + 0.5),
            size,
        )
        for i in range(count)
    ]


def dots_in(squares: Sequence[Mark], of: int, colour: str = "") -> list[Mark]:
    return [dot(cell["x"], cell["y"], cell["size"] * 0.78, of, colour) for cell in squares]


def counters(number: int, box: Box, of: int, largest: int = 0) -> list[Mark]:
    """Dots in ten frames; past thirty, rods of ten and loose ones.

    They are drawn to the scale of `largest`, or else the smaller of two numbers could look the bigger.
    """
    largest = max(largest, number, 1)
    if largest <= 30:
        squares = cells(number, box, cells(largest, box)[0]["size"])
        return squares + dots_in(squares, of)
    tens, ones = divmod(number, 10)
    step = min(box.width / (largest // 10 + 2), box.height / 6)
    left, middle = box.x + (box.width - step * (tens + 1)) / 2, box.y + box.height / 2
    rods = [
        mark("rod", left + step * i, middle, min(box.height, step * 8), of=of, worth=10, colour=COLOURS[of])
        for i in range(tens)
    ]
    return rods + [
        dot(left + step * (tens + i // 5), middle + step * (i % 5 - 2), step * 0.85, of) for i in range(ones)
    ]


def amount(number: int, thing: str, look: Look, box: Box, of: int, largest: int = 0) -> list[Mark]:
    """One number, as the thing it is on the table and as the child's level shows it."""
    x, y = box.x + box.width / 2, box.y + box.height / 2
    size = min(box.width, box.height, 124)
    shows = {"of": of, "worth": number}
    if thing in ("die", "heart") and 1 <= number <= 6:
        tint = TINTS[of % 2] if box.width < CANVAS.width else "white"
        if look != Look.BOTH or size < 80:
            return [mark(thing, x, y, size, pips=look == Look.DOTS, colour=tint, **shows)]
        return [mark(thing, x, y - 20, size * 0.86, pips=True, colour=tint, **shows), text(number, x, y + 58, 42)]
    if look == Look.NUMERALS or box.width < 70:
        return [text(number, x, y, min(84, box.width * 1.5 / max(2, len(str(number)))), colour=COLOURS[of], **shows)]
    if thing == "hearts" and number:
        return [{**m, "kind": "token"} for m in counters(number, box, of, largest) if m["kind"] == "dot"]
    if look == Look.DOTS and number and thing != "total":
        return counters(number, box, of, largest)
    return [
        *counters(number, box._replace(height=box.height - 46), of, largest),
        text(number, x, box.y + box.height - 20, 44),
    ]


def side_by_side(numbers: Sequence[int], things: Sequence[str], look: Look, sign: str) -> Picture:
    gap = 44 if len(numbers) < 4 else 20
    width = (CANVAS.width - gap * (len(numbers) - 1)) / len(numbers)
    marks = []
    for i, number in enumerate(numbers):
        left = CANVAS.x + i * (width + gap)
        marks += amount(
            number, things[i] if things else "", look, CANVAS._replace(x=left, width=width), i, max(numbers)
        )
        if i and sign:
            marks.append(text(sign, left - gap / 2, HEIGHT / 2 - (20 if look == Look.BOTH else 0), gap * 1.4))
    return Picture(marks)
