"""A kit to cut out: frames and counters, digit cards, and boards for the child's numbers."""

from numbersense.language import msg
from numbersense.paper import pictures
from numbersense.paper.players import Players
from numbersense.paper.sheet import INK, MARGIN, PALE, Sheet
from numbersense.tutor.choosing.planning import year_for

TOP = 42
BLUE, RED = (169, 214, 247), (251, 185, 182)
CARDS = (*"0123456789", *"0123456789", "10", "+", "−", "=", "?")
LINES = ((10, 20), (20, 100), (100, 1000))  # for each year


def draw(sheet: Sheet, players: Players | None) -> None:
    """With nobody's level to go by, it has every board."""
    year = year_for(players.learner).stage if players else None
    _frames(sheet)
    _cards(sheet)
    _parts(sheet, LINES[1 if year is None else year])
    if not year:
        _path(sheet)
    if year != 0:
        _square(sheet)
        _places(sheet, ("tens", "ones") if year == 1 else ("hundreds", "tens", "ones"))


def _start(sheet: Sheet, page: str, title: str = "") -> None:
    sheet.start(msg(f"keepsake.{title or page}"), msg(f"keepsake.{page}-about"), until=TOP)


def _frames(sheet: Sheet) -> None:
    _start(sheet, "frames")
    cell = (sheet.bottom - TOP - 18) / 8
    left = (sheet.w - 5 * cell) / 2
    for number in range(2):
        pictures.frame(sheet, left, TOP + number * (2 * cell + 6), cell)
    for counter in range(20):
        row, column = divmod(counter, 5)
        x, y, side = left + cell * (column + 0.06), TOP + 16 + cell * (4 + row), cell * 0.88
        sheet.set_fill_color(BLUE if row < 2 else RED)
        sheet.oval(x, y, side, side, filled=True)
        sheet.oval(x, y, side, side)
        if row >= 2:  # a red counter has a ring, as on the screen, so that it needs no colour
            sheet.oval(x + side / 4, y + side / 4, side / 2, side / 2)


def _cards(sheet: Sheet) -> None:
    _start(sheet, "digits")
    wide, tall = sheet.epw / 5, (sheet.bottom - TOP) / 5
    for place, card in enumerate(CARDS):
        x, y = MARGIN + wide * (place % 5), TOP + tall * (place // 5)
        sheet.oblong(x, y, wide, tall)
        sheet.figures(sheet.left_of(x + wide / 2), y + tall * (0.36 if card.isdecimal() else 0.5), card, 64)
        if card.isdecimal():  # the frame also tells a 6 from a 9
            with sheet.local_context(line_width=0.2):
                pictures.frame(sheet, x + wide / 2 - 12.5, y + tall - 14, 5, int(card))


def _parts(sheet: Sheet, tops: tuple[int, ...]) -> None:
    _start(sheet, "parts")
    middle, side = sheet.w / 2, 70
    for across in (-1, 1):
        sheet.stroke(middle + across * 18, TOP + 65, middle + across * 30, TOP + 84)
        sheet.oval(middle + across * 48 - side / 2, TOP + 79, side, side)
    sheet.oval(middle - side / 2, TOP, side, side)
    for number, top in enumerate(tops):
        y, step = sheet.bottom - 46 + 34 * number, top // 10 if top > 20 else 1
        sheet.line(MARGIN, y, sheet.w - MARGIN, y)
        for place in range(0, top + 1, step):
            x = MARGIN + 3 + (sheet.epw - 6) * place / top
            sheet.line(x, y - 3, x, y + 3)
            sheet.figures(x, y + 8, str(place), 14)


def _path(sheet: Sheet) -> None:
    _start(sheet, "path")
    pitch = sheet.epw / 5
    for stone in range(20):
        row, column = divmod(stone, 5)
        x = sheet.left_of(MARGIN + pitch * (column + 0.5))
        y, middle = TOP + (pitch + 14) * (row + 0.5), sheet.left_of(x)
        pictures.stone(sheet, x, y, pitch - 5, stone + 1)
        if column < 4:
            sheet.line(middle + pitch / 2 - 2.5, y, middle + pitch / 2 + 2.5, y)
        elif row < 3:  # the path runs back between the rows, so that each reads from the left
            start, between = middle - 4 * pitch, y + pitch / 2 + 7
            sheet.polyline([(middle, between - 9.5), (middle, between), (start, between), (start, between + 9.5)])


def _square(sheet: Sheet) -> None:
    _start(sheet, "square")
    cell = sheet.epw / 10
    sheet.set_fill_color(PALE)
    for number in range(100):
        x, y = MARGIN + cell * (number % 10), TOP + cell * (number // 10)
        sheet.rect(x, y, cell, cell, "DF" if number % 10 == 9 else "D")
        sheet.figures(x + cell / 2, y + cell / 2, str(number + 1), 22, INK)


def _places(sheet: Sheet, places: tuple[str, ...]) -> None:
    _start(sheet, "places", "places-hundreds" if "hundreds" in places else "")
    wide = sheet.epw / len(places)
    for number, place in enumerate(places):
        x = sheet.left_of(MARGIN + wide * number, wide)  # the places keep their order in any language
        sheet.write_at(x, TOP + 3, msg(f"keepsake.{place}"), 20, wide, centred=True)
        sheet.oblong(x, TOP, wide, sheet.bottom - TOP - 56)
        sheet.box(x + wide / 2 - 19, sheet.bottom - 50, 38, 50)
