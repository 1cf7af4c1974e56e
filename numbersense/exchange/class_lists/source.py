"""A class list's file: its encoding, and its sheets."""

import io
import re
from functools import partial

from numbersense.core.checks import InputError
from numbersense.exchange import sheets
from numbersense.exchange.formats import charsets, text
from numbersense.exchange.sheets import Row
from numbersense.language import msg

MOST_BYTES, MOST_CHILDREN = 5 * 2**20, 5000
MOST_ROWS = 4 * MOST_CHILDREN  # some systems give a child one row for each contact
_LONGEST_CELL = 200  # far more than a name, and little enough to search quickly


class Source:
    """Read once, however often the adult corrects the reading."""

    def __init__(self, data: bytes) -> None:
        sheets.refuse_if_too_large(len(data), MOST_BYTES)
        self._data = data
        self._read: tuple[str | None, list[tuple[str, list[Row]]]] | None = None
        self.encodings: list[str] = []  # the likeliest first; none for a workbook
        self.has_typed_commas = False
        if sheets.is_text(data):
            opener = partial(io.BytesIO, data)
            certain = text.unicode_encoding(opener)
            self.encodings = [certain] if certain else charsets.candidates(text.accented_lines(opener))
            # A person types a space after the comma, and a spreadsheet does not.
            typed = data.decode(self.encodings[0], "replace")
            self.has_typed_commas = ", " in typed and not re.search(r",\S|[\t;|]", typed)

    def sheets(self, encoding: str | None) -> list[tuple[str, list[Row]]]:
        if not self._read or self._read[0] != encoding:
            try:
                found = sheets.named(self._data, MOST_BYTES, MOST_ROWS, encoding)
            except sheets.TooManyRows:
                raise too_many() from None
            self._read = encoding, [(name, [_clipped(row) for row in rows]) for name, rows in found if rows]
        if not self._read[1]:
            raise InputError(msg("list-reading.empty"))
        return self._read[1]


def too_many() -> InputError:
    return InputError(msg("list-reading.too-many", most=MOST_CHILDREN))


def _clipped(row: Row) -> Row:
    if max(map(len, row.cells)) <= _LONGEST_CELL:
        return row
    return Row(row.number, [cell[:_LONGEST_CELL] for cell in row.cells])
