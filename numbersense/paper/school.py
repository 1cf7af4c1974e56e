"""The sheet on which a teacher notes who missed each question."""

from collections.abc import Sequence

from numbersense.core.tick_sheets import COLUMNS
from numbersense.language import msg
from numbersense.paper.sheet import MARGIN, Sheet

ROWS_A_PAGE, NAME_WIDTH = 32, 46


def tick_sheet(sheet: Sheet, class_name: str, names: Sequence[str]) -> None:
    names = names or [""] * ROWS_A_PAGE
    title = msg("tick-sheet.title-for", room=class_name) if class_name else msg("tick-sheet.title")
    for first in range(0, len(names), ROWS_A_PAGE):
        rows, top = ["", *names[first : first + ROWS_A_PAGE]], 38
        sheet.start(title, msg("tick-sheet.note", last=COLUMNS), until=top)
        height, width = min(9, (sheet.h - top - MARGIN) / len(rows)), (sheet.epw - NAME_WIDTH) / COLUMNS
        sheet.set_line_width(0.2)
        for row, name in enumerate(rows):
            y = top + row * height
            sheet.oblong(MARGIN, y, NAME_WIDTH, height)
            sheet.write_at(MARGIN, y + height / 2 - 2.2, name, 10, NAME_WIDTH)
            for column in range(COLUMNS):
                sheet.oblong(MARGIN + NAME_WIDTH + column * width, y, width, height)
                if not row:
                    sheet.write_at(MARGIN + NAME_WIDTH + column * width, y + 2, str(column + 1), 9, width, centred=True)
