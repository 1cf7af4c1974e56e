"""Pictures of numbers as plain marks on a small canvas. The browser draws them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from enum import StrEnum
from math import ceil
from typing import Any, NamedTuple

WIDTH, HEIGHT = 360, 170
COLOURS = ("blue", "red", "green", "purple", "orange")
TINTS = ("sky", "rose")
MOST_IN_FRAMES, MOST_IN_BLOCKS = 30, 999
ONES_APART = 1.7  # the distance between columns of ones, in widths of a one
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
    # The marks that each touch adds; the child touches the first of them.
    steps: list[list[Mark]] = field(default_factory=list)
    counts: list[str] = field(default_factory=list)  # what is said on the first touch, the second…
    ordered: bool = False  # the steps only make sense in order
    height: int = HEIGHT

    def as_details(self) -> dict[str, Any]:
        """The fields that the browser needs to draw the picture."""
        return {own.name: getattr(self, own.name) for own in fields(Picture)}


@dataclass
class Hint(Picture):
    """A picture that works the question out."""

    strategy: str = ""  # picks the sentences that go with it, such as `hint-make-ten`
    values: dict[str, int] = field(default_factory=dict)  # the values that those sentences use
    jumps: tuple[int, ...] = ()  # the jumps that add up to the answer, which those sentences list


def mark(kind: str, x: float, y: float, size: float, **more: Any) -> Mark:
    """One shape. In `more`, `of` is the index of the question's number that it shows, and `worth` is how much of it."""
    return {"kind": kind, "x": round(x, 1), "y": round(y, 1), "size": round(size, 1), **more}


def gone_at(step: int, shown: Mark) -> Mark:
    """Takes the mark out of an ordered picture from that step on. Steps count from 0."""
    shown["until"] = step
    return shown


def moved(step: int, shown: Mark, x: float, y: float, **more: Any) -> Mark:
    """Hides the mark from that step on, and returns a copy that slides from it to a new place."""
    arrived = {**shown, "x": round(x, 1), "y": round(y, 1), "from": [shown["x"], shown["y"]], **more}
    gone_at(step, shown)
    return arrived


def around(shown: Sequence[Mark], margin: float) -> Mark:
    """A box that highlights these marks."""
    left = min(m["x"] - m["size"] / (20 if m["kind"] == "rod" else 2) for m in shown) - margin
    right = max(m["x"] + m["size"] / (20 if m["kind"] == "rod" else 2) for m in shown) + margin
    top, bottom = min(m["y"] - m["size"] / 2 for m in shown), max(m["y"] + m["size"] / 2 for m in shown)
    return mark("box", (left + right) / 2, (top + bottom) / 2, right - left, height=round(bottom - top + 2 * margin, 1))


def text(words: object, x: float, y: float, size: float, **more: Any) -> Mark:
    return mark("text", x, y, size, text=str(words), **more)


def signed(hop: int) -> str:
    return f"{hop:+}".replace("-", "−")


def dot(x: float, y: float, size: float, of: int, colour: str = "") -> Mark:
    return mark("dot", x, y, size, of=of, worth=1, colour=colour or COLOURS[of % len(COLOURS)])


def cells(count: int, box: Box, largest: float = 66) -> list[Mark]:
    """Empty squares laid out as ten-frames, as large as the box allows."""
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
    """Dots in ten-frames, or blocks above thirty.

    They are drawn to the scale of `largest`, because otherwise the smaller of two numbers could look the bigger.
    """
    if max(largest, number) <= MOST_IN_FRAMES:
        squares = cells(number, box, cells(max(largest, number, 1), box)[0]["size"])
        return squares + dots_in(squares, of)
    return blocks(digits(number), box, of, digits(largest))


def digits(number: int) -> tuple[int, int, int]:
    """The number's hundreds, tens and ones."""
    return number // 100, number // 10 % 10, number % 10


def _widths(hundreds: int, tens: int, ones: int) -> tuple[float, float, float]:
    """The width of each place's blocks, in widths of a one. Hundreds overlap, like a hand of cards."""
    return hundreds and 9.5 + 1.8 * hundreds, tens and 1.7 * tens + 0.6, ONES_APART * ceil(ones / 5)


def widest(numbers: Sequence[int]) -> int:
    """The number that takes most room, which sets the scale for all. In blocks, 98 takes more than 102."""
    in_blocks = [number for number in numbers if number > MOST_IN_FRAMES]
    return max(in_blocks, key=lambda number: sum(_widths(*digits(number))), default=max(numbers))


def stacked(ones: int) -> list[tuple[float, float]]:
    """The positions of ones in columns of five, as (across, down) from a rod's middle, in widths of a one."""
    return [(ONES_APART * (i // 5 + 0.5), 4.5 - i % 5) for i in range(ones)]


def blocks(places: Sequence[int], box: Box, of: int, scale_of: Sequence[int] = (0, 0, 0)) -> list[Mark]:
    """Squares of a hundred, rods of ten and loose ones, no larger than `scale_of` could be drawn in the box."""
    (hundreds, tens, ones), colour = places, COLOURS[of % len(COLOURS)]
    unit = min(box.height / 10.4, box.width / max(sum(_widths(*places)), sum(_widths(*scale_of)), 1))
    wide = [unit * width for width in _widths(*places)]
    left, y = box.x + (box.width - sum(wide)) / 2, box.y + box.height / 2
    shows = {"of": of, "colour": colour}
    return [
        *(mark("flat", left + unit * (5 + 1.8 * i), y, unit * 10, worth=100, **shows) for i in range(hundreds)),
        *(mark("rod", left + wide[0] + unit * (0.8 + 1.7 * i), y, unit * 10, worth=10, **shows) for i in range(tens)),
        *(dot(left + wide[0] + wide[1] + unit * across, y + unit * down, unit, of) for across, down in stacked(ones)),
    ]


def amount(number: int, thing: str, look: Look, box: Box, of: int, largest: int = 0) -> list[Mark]:
    """Draws one number as the thing that it is on the table, in the look of the child's level."""
    x, y = box.x + box.width / 2, box.y + box.height / 2
    size = min(box.width, box.height, 124)
    shows = {"of": of, "worth": number}
    most = max(number, largest)
    # Pips are used only if all the numbers can have them. Otherwise the one with pips would be the lower at a glance.
    if thing in ("die", "heart") and ((number >= 1 and most <= 6) or (look == Look.NUMERALS and size >= 80)):
        tint = TINTS[of % 2] if box.width < CANVAS.width else "white"
        if look != Look.BOTH or size < 80:
            return [mark(thing, x, y, size, pips=look == Look.DOTS, colour=tint, **shows)]
        return [mark(thing, x, y - 20, size * 0.86, pips=True, colour=tint, **shows), text(number, x, y + 58, 42)]
    too_fine = box.width < (100 if most > MOST_IN_FRAMES else 70) or (
        most > MOST_IN_BLOCKS and box.width < CANVAS.width
    )
    if look == Look.NUMERALS or too_fine:
        size = min(84, box.width * 1.5 / max(2, len(str(most))))
        return [text(number, x, y, size, colour=COLOURS[of % len(COLOURS)], **shows)]
    if thing == "hearts" and number and most <= MOST_IN_FRAMES:
        return [{**m, "kind": "token"} for m in counters(number, box, of, largest) if m["kind"] == "dot"]
    if look == Look.DOTS and number and thing != "total":
        return counters(number, box, of, largest)
    return [
        *counters(number, box._replace(height=box.height - 46), of, largest),
        text(number, x, box.y + box.height - 20, 44),
    ]


def side_by_side(numbers: Sequence[int], things: Sequence[str], look: Look, sign: str) -> Picture:
    gap = 44 if len(numbers) < 4 else min(20, 140 / len(numbers))
    width = (CANVAS.width - gap * (len(numbers) - 1)) / len(numbers)
    marks = []
    for i, number in enumerate(numbers):
        left = CANVAS.x + i * (width + gap)
        box = CANVAS._replace(x=left, width=width)
        marks += (shown := amount(number, things[i] if things else "", look, box, i, widest(numbers)))
        has_numeral_below = look == Look.BOTH and shown[-1]["y"] > HEIGHT / 2
        if i and sign:
            marks.append(text(sign, left - gap / 2, HEIGHT / 2 - (20 if has_numeral_below else 0), gap * 1.4))
    return Picture(marks)
