"""Where a question that everyone shows goes on paper. The projector, the sheet and the marking page all ask here."""

from typing import NamedTuple

from numbersense.language import Message, msg

COLUMNS = 20


class Place(NamedTuple):
    sheet: int
    column: int

    @property
    def label(self) -> Message:
        return msg("class.question" if self.sheet == 1 else "class.question-on-sheet", **self._asdict())

    def __str__(self) -> str:
        return str(self.label)


def place_of(number: int) -> Place:
    sheet, column = divmod(number - 1, COLUMNS)
    return Place(sheet + 1, column + 1)
