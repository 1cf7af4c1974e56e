"""Where a question that everyone shows goes on paper. The projector, the sheet and the marking page all ask here."""

from typing import NamedTuple

COLUMNS = 20


class Place(NamedTuple):
    sheet: int
    column: int

    def __str__(self) -> str:
        return f"Question {self.column}" if self.sheet == 1 else f"Sheet {self.sheet}, question {self.column}"


def place_of(number: int) -> Place:
    sheet, column = divmod(number - 1, COLUMNS)
    return Place(sheet + 1, column + 1)
