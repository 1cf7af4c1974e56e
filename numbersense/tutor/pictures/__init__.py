"""A question's still picture, as marks on a small canvas."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import Any

from numbersense.pieces import trays
from numbersense.pieces.blocks import digits, heap
from numbersense.pieces.counters import FRAME, ROW, frames
from numbersense.pieces.marks import Box, Mark, mark, text

WIDTH, HEIGHT = 360, 170
CANVAS = Box(6, 6, WIDTH - 12, HEIGHT - 12)
UPRIGHT = CANVAS._replace(height=370)  # the canvas for a screen that is held upright
COLOURS = ("blue", "red", "green", "purple", "orange")
TINTS = ("sky", "rose")
MOST_IN_FRAMES, MOST_IN_BLOCKS = 30, 999


class Look(StrEnum):
    """How a level shows its numbers."""

    DOTS = "dots"
    BOTH = "both"
    NUMERALS = "numerals"


@dataclass
class Picture:
    marks: list[Mark]
    height: int = HEIGHT

    def as_details(self) -> dict[str, Any]:
        return {"marks": self.marks, "height": self.height}


def on(canvas: Box, marks: list[Mark]) -> Picture:
    return Picture(marks, round(canvas.height + 2 * canvas.y))


def in_pieces(number: int, box: Box, of: int = 0, beside: Sequence[int] = ()) -> list[Mark]:
    """Counters in frames, or blocks above thirty, in the colour of the question's number `of`.

    They are drawn to the same scale as the numbers `beside` them, or the smaller of two could look the bigger.
    """
    letter, most = list(trays.COLOURS)[of % len(COLOURS)], max((number, *beside))
    if most <= MOST_IN_FRAMES:
        part = frames("", letter * number, ROW if most <= ROW else FRAME * ceil(most / FRAME))
    else:
        room = [max(place) for place in zip(*map(digits, (number, *beside)), strict=True)]
        part = heap("", digits(number), room, letter)
    return [{**each, "of": of} if "of" in each else each for each in part.marks(box, 1.2)]


def amount(number: int, thing: str, look: Look, box: Box, of: int, beside: Sequence[int] = ()) -> list[Mark]:
    """Draws one number as the thing that it is on the table, in the look of the child's level."""
    x, y = box.x + box.width / 2, box.y + box.height / 2
    size = min(box.width, box.height, 124 if box.height < 200 else 300)
    shows = {"of": of, "worth": number}
    most = max((number, *beside))
    # Pips are used only if all the numbers can have them. Otherwise the one with pips would be the lower at a glance.
    if thing in ("die", "heart") and ((number >= 1 and most <= 6) or (look == Look.NUMERALS and size >= 80)):
        tint = TINTS[of % 2] if box.width < CANVAS.width else "white"
        if look != Look.BOTH or size < 80:
            return [mark(thing, x, y, size, pips=look == Look.DOTS, colour=tint, **shows)]
        return [
            mark(thing, x, y - 20, size * 0.86, pips=True, colour=tint, **shows),
            text(number, x, y + size * 0.43 + 5, 42),
        ]
    too_fine = box.width < (100 if most > MOST_IN_FRAMES else 70) or (
        most > MOST_IN_BLOCKS and box.width < CANVAS.width
    )
    if look == Look.NUMERALS or too_fine:
        size = min(box.height * 0.8, box.width * 1.5 / max(2, len(str(most))))
        return [text(number, x, y, size, colour=COLOURS[of % len(COLOURS)], **shows)]
    if thing == "hearts" and number and most <= MOST_IN_FRAMES:
        return [{**m, "kind": "token"} for m in in_pieces(number, box, of, beside) if m["kind"] == "dot"]
    if look == Look.DOTS and number and thing != "total":
        return in_pieces(number, box, of, beside)
    pieces = in_pieces(number, box._replace(height=box.height - 46), of, beside)
    bottom = max((each["y"] + each["size"] / 2 for each in pieces), default=y)
    return [*pieces, text(number, x, bottom + 26, 44)]


def _one_above_the_other(numbers: Sequence[int], things: Sequence[str], look: Look, sign: str, canvas: Box) -> Picture:
    gap, marks = 48, []
    tall = (canvas.height - gap * (len(numbers) - 1)) / len(numbers)
    for i, number in enumerate(numbers):
        box = Box(canvas.x + 1, canvas.y + i * (tall + gap), canvas.width - 2, tall)
        marks += amount(number, things[i] if things else "", look, box, i, numbers)
        marks += [text(sign, WIDTH / 2, box.y - gap / 2, 60)] if i and sign else []
    return on(canvas, marks)


def side_by_side(numbers: Sequence[int], things: Sequence[str], look: Look, sign: str, canvas: Box = CANVAS) -> Picture:
    if canvas.height > canvas.width and len(numbers) <= 2:
        return _one_above_the_other(numbers, things, look, sign, canvas)
    gap = 44 if len(numbers) < 4 else min(20, 140 / len(numbers))
    width = (CANVAS.width - gap * (len(numbers) - 1)) / len(numbers)
    marks = []
    for i, number in enumerate(numbers):
        left = CANVAS.x + i * (width + gap)
        box = CANVAS._replace(x=left, width=width)
        marks += (shown := amount(number, things[i] if things else "", look, box, i, numbers))
        has_numeral_below = look == Look.BOTH and shown[-1]["y"] > HEIGHT / 2
        if i and sign:
            marks.append(text(sign, left - gap / 2, HEIGHT / 2 - (23 if has_numeral_below else 0), gap * 1.4))
    return Picture(marks)
