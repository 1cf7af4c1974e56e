"""Draws a picture's marks on paper, as web/art/picture.js does on screen."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from numbersense.language import Theme, Words
from numbersense.paper.games import PIPS
from numbersense.paper.sheet import INK, Colour, Shape, Sheet
from numbersense.paper.worksheets import art
from numbersense.paper.worksheets.art import PENCIL, WHITE, block, crayon, oval, rectangle
from numbersense.pieces.marks import Mark

THIN, LINE, THICK = 1.6, 2.6, 5
FLAT = "".join(f"M{at} -50v100M-50 {at}h100" for at in range(-40, 50, 10))
ROD = "".join(f"M-5 {at}h10" for at in range(-40, 50, 10))


@dataclass
class Pen:
    """For one picture. A mark with `pencil` is drawn as a child would add it."""

    sheet: Sheet
    words: Words
    x: float  # of the picture, on the page
    y: float
    width: float
    scale: float  # millimetres to one of the picture's units

    def draw(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            KINDS[mark["kind"]](self, mark)

    def _place(self, mark: Mark) -> tuple[float, float]:
        return self.sheet.left_of(self.x, self.width) + mark["x"] * self.scale, self.y + mark["y"] * self.scale

    def shape(self, mark: Mark, path: str, fill: Colour | None = None, width: float = LINE, zoom: float = 1) -> None:
        """The path's origin is put at the mark."""
        shape = Shape(path, fill, width / zoom, _ink(mark), bool(mark.get("faint")))
        self.sheet.trace(shape, *self._place(mark), self.scale * zoom)

    def drawing(self, mark: Mark, shapes: Iterable[Shape], side: float = 100) -> None:
        (x, y), size = self._place(mark), mark["size"] * self.scale
        for shape in shapes:
            self.sheet.trace(shape, x - size / 2, y - size / 2, size / side)

    def label(self, mark: Mark, text: object, size: float) -> None:
        self.sheet.figures(*self._place(mark), str(text), size * self.scale * self.sheet.k, _ink(mark))

    def space(self, mark: Mark) -> tuple[float, float]:
        """For words, which the sheet places from the edge where lines start: (x, width)."""
        width = mark["size"] * self.scale
        return self.sheet.left_of(self._place(mark)[0] - width / 2, width), width


def _ink(mark: Mark) -> Colour:
    return PENCIL if mark.get("pencil") else INK


def _fill(mark: Mark, strength: float = art.STRENGTH) -> Colour:
    return crayon(mark.get("colour") or "white", strength)


def _outline(mark: Mark, corner: float = 14) -> str:
    return block(mark["size"], mark["tall"], corner)


def _dot(pen: Pen, mark: Mark) -> None:
    """The second number's counters are square, so that a photocopy tells them apart."""
    path = block(92, 92, 26) if mark.get("of", 0) % 2 else oval(0, 0, 50)
    if mark.get("pencil"):
        pen.shape(mark, oval(0, 0, 44), None, THICK, mark["size"] / 100)
    else:
        pen.shape(mark, path, _fill(mark), LINE if mark["size"] > 24 else THIN, mark["size"] / 100)


def _base_ten(pen: Pen, mark: Mark) -> None:
    edge, lines = ("M-5-50h10v100h-10Z", ROD) if mark["kind"] == "rod" else ("M-50-50h100v100h-100Z", FLAT)
    pen.shape(mark, edge, _fill(mark, 0.3), 1.6, mark["size"] / 100)
    pen.shape(mark, lines, None, 0.5, mark["size"] / 100)


def _pips(pen: Pen, mark: Mark, spread: float, radius: float) -> None:
    spots = (oval(spread * (place % 3 - 1), spread * (place // 3 - 1), radius) for place in PIPS[mark["worth"]])
    pen.shape(mark, "".join(spots), INK, 0, mark["size"] / 100)


def _die(pen: Pen, mark: Mark) -> None:
    pen.shape(mark, block(90, 90, 17), _fill(mark, 0.4), 3.5, mark["size"] / 100)
    _pips(pen, mark, 23, 8.5)


def _thing(pen: Pen, mark: Mark) -> None:
    """With a colour of its own, it is only its main shape, in that colour."""
    name: str = mark["thing"]
    shapes = art.THINGS[art.GENTLE.get(name, name) if pen.words.theme == Theme.GENTLE else name]
    if "colour" in mark:
        shapes = [shapes[0]._replace(fill=_fill(mark, 0.5), width=100 * LINE / mark["size"])]
    pen.drawing(mark, shapes)


def _heart(pen: Pen, mark: Mark) -> None:
    _thing(pen, {**mark, "thing": "hearts", "colour": "pink"})
    share, drop = ((0.46, 0.02), (0.4, -0.01), (0.31, -0.05))[len(mark["text"]) - 1]
    pen.label({**mark, "y": mark["y"] + drop * mark["size"]}, mark["text"], share * mark["size"])


def _stone(pen: Pen, mark: Mark) -> None:
    pen.shape(mark, oval(0, 0, mark["size"] / 2), _fill(mark, 0.4))
    pen.label(mark, mark["text"], mark["size"] * min(0.6, 1.32 / len(mark["text"])))


def _sack(pen: Pen, mark: Mark) -> None:
    pen.drawing(mark, art.THINGS["sack"])
    inside = {"x": mark["x"], "y": mark["y"] + 0.11 * mark["size"], "size": 0.56 * mark["size"], "thing": mark["thing"]}
    if mark["colour"]:
        pen.label(inside, "?", inside["size"])
    else:
        _thing(pen, inside)


def _actor(pen: Pen, mark: Mark) -> None:
    figure, colour = (art.owl, "brown") if mark.get("friend") else (art.monster, "green")
    pen.drawing(mark, figure(crayon(mark.get("colour", colour), 0.5)), 200)


def _arrow(pen: Pen, mark: Mark) -> None:
    back = -10 if mark["size"] > 0 else 10
    pen.shape(mark, f"M{-mark['size'] / 2} 0h{mark['size']}m{back} -9l{-back} 9l{back} 9", None, 4)


def _loop(pen: Pen, mark: Mark) -> None:
    corner, width = (36, THICK) if mark.get("pencil") else (22, LINE)
    pen.shape(mark, _outline(mark, corner), None, width)


def _word(pen: Pen, mark: Mark) -> None:
    (x, width), size = pen.space(mark), mark["tall"] * pen.scale
    pen.sheet.write_at(x, pen.y + mark["y"] * pen.scale - size * 0.64, mark["text"], size * pen.sheet.k, width, True)


def _sentence(pen: Pen, mark: Mark) -> None:
    (x, width), height = pen.space(mark), mark["tall"] * pen.scale
    said = pen.words(mark["key"], **mark["values"])
    pen.sheet.write_in(x, pen.y + mark["y"] * pen.scale - height / 2, said, 30 * pen.scale * pen.sheet.k, width, height)


KINDS: dict[str, Callable[[Pen, Mark], None]] = {
    "text": lambda pen, m: pen.label(m, m["text"], m["size"]),
    "word": _word,
    "sentence": _sentence,
    "dot": _dot,
    "cell": lambda pen, m: pen.shape(m, "M-50-50h100v100h-100Z", _fill(m), THIN, m["size"] / 100),
    "cube": lambda pen, m: pen.shape(m, "M-50-50h100v100h-100Z", _fill(m, 0.3), 1.6, m["size"] / 100),
    "bar": lambda pen, m: pen.shape(m, rectangle(m["size"], m["tall"]), INK, 0),
    "rod": _base_ten,
    "flat": _base_ten,
    "die": _die,
    "thing": _thing,
    "heart": _heart,
    "stone": _stone,
    "sack": _sack,
    "actor": _actor,
    "arrow": _arrow,
    "blank": lambda pen, m: pen.shape(m, _outline(m), WHITE, 3.6),
    "tray": lambda pen, m: pen.shape(m, _outline(m), _fill(m, 0.3)),
    "brick": lambda pen, m: pen.shape(m, _outline(m, 2), _fill(m), THIN),
    "plate": lambda pen, m: pen.shape(m, oval(0, 0, m["size"] / 2), WHITE),
    "loop": _loop,
    "cross": lambda pen, m: pen.shape(m, "M-46-46L46 46M46-46L-46 46", None, THICK, m["size"] / 100),
    "dashes": lambda pen, m: pen.shape({**m, "faint": True}, f"M0 {-m['size'] / 2}v{m['size']}"),
    # Its size is the width of its line.
    "path": lambda pen, m: pen.shape(m, m["path"], _fill(m, 0.4) if "colour" in m else None, m["size"]),
}
