"""The sheet and column in which a teacher ticks each question. The projector, paper and marking page share it."""

from typing import NamedTuple

from numbersense.language import Message, msg

COLUMNS = 20


class Place(NamedTuple):
    sheet: int
    column: int

    @property
    def label(self) -> Message:
        return msg("class.question" if self.sheet == 1 else "class.question-on-sheet", **self._asdict())


def place_of(number: int) -> Place:
    sheet, column = divmod(number - 1, COLUMNS)
    return Place(sheet + 1, column + 1)
