"""A rule's picture on paper: a row of dice, hearts, stones and signs."""

from numbersense.paper.games import PIPS
from numbersense.paper.sheet import INK, PALE, SOFT, Sheet
from numbersense.tutor.course.paper_games import Sign, signs_in

THING = 13  # the side of a die, where there is room


def _width(sign: Sign) -> float:
    """In sides of a die."""
    columns = {"b": sign.number / 2, "o": (sign.number + 1) // 2 * 0.4 + 0.2, "f": 1.75, "c": 0.75}
    return columns.get(sign.kind, 1) + 0.15 if sign.kind else 0.28 * len(sign.word) + 0.2


def draw(sheet: Sheet, picture: str, x: float, y: float, room: float) -> None:
    """It is centred on the height `y`, and runs from left to right in any language, as sums do."""
    signs, left = signs_in(picture), sheet.left_of(x, room)
    side = min(THING, room / sum(map(_width, signs)))
    for sign in signs:
        middle = left + side * _width(sign) / 2
        _sign(sheet, sign, sheet.left_of(middle), y, side)  # the sheet's shapes mirror their x, which this undoes
        left += side * _width(sign)


def _sign(sheet: Sheet, sign: Sign, x: float, y: float, side: float) -> None:
    (kind, number, word), middle = sign, sheet.left_of(x)
    if kind == "d":
        die(sheet, x, y, side, number)
    elif kind in ("h", "x"):
        heart(sheet, x, y, side * 1.08, number, is_broken=kind == "x")
    elif kind == "b":
        for brick in range(number):
            sheet.oblong(x + (brick - number / 2) * side / 2, y - side / 5, side / 2, side * 0.4)
    elif kind == "o":
        _dots(sheet, x, y, side * 0.4, number)
    elif kind == "f":
        frame(sheet, x - side * 0.875, y - side * 0.35, side * 0.35, number)
    elif kind == "c":
        sheet.box(x - side * 0.375, y - side / 2, side * 0.75, side)
        sheet.figures(middle, y, str(number), side * 1.4)
    elif kind:
        stone(sheet, x, y, side, number, kind)
    elif word == ">":
        for across, down in ((-0.35, 0), (-0.12, -0.12), (-0.12, 0.12)):
            sheet.line(middle + side * 0.17, y, middle + side * (0.17 + across), y + side * down)
    elif word != ",":
        sheet.figures(middle, y, word, side * 1.4)


def _dots(sheet: Sheet, x: float, y: float, pitch: float, count: int) -> None:
    sheet.set_fill_color(SOFT)
    for dot in range(count):
        across = dot // 2 - (count + 1) // 2 / 2
        sheet.oval(x + pitch * (across + 0.1), y + pitch * (dot % 2 - 0.9), pitch * 0.8, pitch * 0.8, filled=True)


def frame(sheet: Sheet, x: float, y: float, cell: float, count: int = 0, rows: int = 2) -> None:
    sheet.set_fill_color(SOFT)
    for place in range(5 * rows):
        left, top = x + cell * (place % 5), y + cell * (place // 5)
        sheet.oblong(left, top, cell, cell)
        if place < count:
            sheet.oval(left + cell * 0.15, top + cell * 0.15, cell * 0.7, cell * 0.7, filled=True)


def die(sheet: Sheet, x: float, y: float, side: float, face: int) -> None:
    sheet.box(x - side / 2, y - side / 2, side, side)
    sheet.set_fill_color(INK)
    for place in PIPS[face]:
        across, down = (side * (0.255 * along - 0.34) for along in (place % 3, place // 3))
        sheet.oval(x + across, y + down, side * 0.17, side * 0.17, filled=True)


def heart(sheet: Sheet, x: float, y: float, size: float, number: int, is_broken: bool = False) -> None:
    sheet.heart(x, y, size)
    sheet.figures(sheet.left_of(x), y + size * 0.02, str(number or ""), size * 1.05)
    if is_broken:
        sheet.set_draw_color(SOFT)
        for side in (-1, 1):  # the cross leaves the number clear
            for end in (-1, 1):
                sheet.stroke(x + side * size / 4, y + end * size / 4, x + side * size / 2, y + end * size / 2)
        sheet.set_draw_color(INK)


def stone(sheet: Sheet, x: float, y: float, size: float, number: int, kind: str = "s") -> None:
    """A spring has a zigzag under its number, and a puddle is shaded."""
    if kind == "~":
        sheet.set_fill_color(PALE)
        sheet.oval(x - size / 2, y - size / 2, size, size, filled=True)
    sheet.oval(x - size / 2, y - size / 2, size, size)
    sheet.figures(sheet.left_of(x), y - (size * 0.1 if kind == "^" else 0), str(number), size * 1.15)
    for bend in range(6) if kind == "^" else ():
        heights = (y + size * (0.18 + 0.16 * (each % 2)) for each in (bend, bend + 1))
        sheet.stroke(x + size * (bend - 3) / 12, next(heights), x + size * (bend - 2) / 12, next(heights))
