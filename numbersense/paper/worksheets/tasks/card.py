"""One question as marks, in the units of the tutor's pictures, and the pieces that many questions share."""

from collections.abc import Iterable
from typing import NamedTuple

from numbersense.language import Text
from numbersense.pieces.marks import Mark, mark, shifted, text
from numbersense.tutor.pictures import HEIGHT, WIDTH

BLANK, NUMERAL, GAP = 110, 60, 14
ROW = BLANK + 6


class Card(NamedTuple):
    marks: list[Mark]  # those with `pencil` are drawn only in a worked example
    width: float
    height: float
    answer: Text  # for the answer page
    along: float | None = None  # how far, where the answer is a place on a line
    place: int | None = None  # which of the things in its row is the answer


def pencilled(marks: Iterable[Mark]) -> list[Mark]:
    return [{**each, "pencil": True} for each in marks]


def to_draw(marks: Iterable[Mark], of: int | None = None) -> list[Mark]:
    """The marks, with the counters left for the child to draw: all of them, or those of one colour."""
    return [{**m, "pencil": True} if m["kind"] == "dot" and of in (None, m["of"]) else m for m in marks]


def as_things(marks: Iterable[Mark], thing: str) -> list[Mark]:
    """Only the counters among the marks, each drawn as that thing."""
    return [mark("thing", m["x"], m["y"], m["size"] * 1.15, thing=thing) for m in marks if m["kind"] == "dot"]


def spot(x: float, y: float, size: float, colour: str = "blue") -> Mark:
    """A dot that is part of a drawing, and no counter."""
    return mark("dot", x, y, size, of=0, worth=1, colour=colour)


def path(data: str, x: float = 0, y: float = 0, width: float = 3, **more: object) -> Mark:
    return mark("path", x, y, width, path=data, **more)


def ring(x: float, y: float, wide: float, tall: float) -> Mark:
    return mark("loop", x, y, wide, tall=tall, pencil=True)


def blank_width(largest: int) -> float:
    return 120 if largest < 100 else 156


def blank(answer: object, x: float, y: float, wide: float = BLANK + 6) -> list[Mark]:
    return [mark("blank", x, y, wide, tall=BLANK), text(answer, x, y, NUMERAL + 6, pencil=True)]


def _length(figures: str) -> float:
    return NUMERAL * sum(0.27 if sign == " " else 0.59 for sign in figures) + GAP if figures else 0


def written(answer: int | str, largest: int, before: str = "", after: str = "") -> Card:
    """A box, with the rest of its sum on either side."""
    left, wide, right, y = _length(before), blank_width(largest), _length(after), ROW / 2
    marks = [
        text(before, (left - GAP) / 2, y, NUMERAL),
        *blank(answer, left + wide / 2, y, wide),
        text(after, left + wide + (right + GAP) / 2, y, NUMERAL),
    ]
    return Card([each for each in marks if each.get("text") != ""], left + wide + right, ROW, str(answer))


def under(picture: list[Mark], row: Card, height: float = HEIGHT, width: float = WIDTH) -> Card:
    wide = max(width, row.width)
    marks = shifted(picture, (wide - width) / 2) + shifted(row.marks, (wide - row.width) / 2, height + 4)
    return row._replace(marks=marks, width=wide, height=height + 4 + row.height)
