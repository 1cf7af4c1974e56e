"""A class list's file: its sheets, and the question about its encoding."""

import re
import unicodedata
from collections.abc import Iterable

from numbersense.core.checks import InputError, tidy
from numbersense.exchange import sheets
from numbersense.exchange.class_lists.choices import WhichEncoding
from numbersense.exchange.sheets import Row
from numbersense.language import listed, msg

MOST_BYTES, MOST_CHILDREN = 5 * 2**20, 5000
_MOST_ROWS = 4 * MOST_CHILDREN  # some systems give a child one row for each contact
_LONGEST_CELL = 200  # far more than a name, and little enough to search quickly
_SEPARATORS = '[\t,;|"\r\n]'
_IN_NAMES = ("Lu", "Ll", "Lo", "Lm", "Mn", "Mc", "Pf")  # Unicode's categories for letters, marks and the apostrophe
# The encodings that an adult is offered.
ENCODINGS = {
    "cp1252": msg("sheet-file.western"),
    "cp1250": msg("sheet-file.central"),
    "cp1254": msg("sheet-file.turkish"),
    "cp1257": msg("sheet-file.baltic"),
    "cp1251": msg("sheet-file.cyrillic"),
    "cp1253": msg("sheet-file.greek"),
    "cp1255": msg("sheet-file.hebrew"),
    "cp1256": msg("sheet-file.arabic"),
    "cp874": msg("sheet-file.thai"),
    "gb18030": msg("sheet-file.simplified-chinese"),
    "cp950": msg("sheet-file.traditional-chinese"),
    "cp932": msg("sheet-file.japanese"),
    "cp949": msg("sheet-file.korean"),
    "mac_roman": msg("sheet-file.western-mac"),
    "cp850": msg("sheet-file.western-dos"),
    "iso8859_2": msg("sheet-file.central-iso"),
    "cp852": msg("sheet-file.central-dos"),
    "koi8_r": msg("sheet-file.cyrillic-koi8"),
    "cp866": msg("sheet-file.cyrillic-dos"),
    "utf-8": msg("sheet-file.unicode"),
}


class Source:
    """Keeps the rows, so that a correction does not read the file again."""

    def __init__(self, data: bytes, encoding: str | None = None) -> None:
        sheets.refuse_if_too_large(len(data), MOST_BYTES)
        self._data = data
        self._read: tuple[str | None, list[tuple[str, list[Row]]]] | None = None
        self.encoding = sheets.encoding_of(data, encoding)  # None for a workbook
        # A person types a space after the comma, and a spreadsheet does not.
        text = data.decode(self.encoding, "replace") if self.encoding else ""
        self.has_typed_commas = ", " in text and not re.search(r",\S|[\t;|]", text)

    def sheets(self, encoding: str | None) -> list[tuple[str, list[Row]]]:
        """The name and rows of each sheet that is not empty."""
        if not self._read or self._read[0] != encoding:
            try:
                found = sheets.read(self._data, encoding, _MOST_ROWS)
            except sheets.TooManyRows:
                raise too_many() from None
            self._read = encoding, [(sheet.name, rows) for sheet in found if (rows := list(map(_clipped, sheet.rows)))]
        if not self._read[1]:
            raise InputError(msg("list-reading.empty"))
        return self._read[1]

    def question(self, cells: Iterable[str]) -> WhichEncoding | None:
        """Asks about a guessed encoding, by showing just enough of these cells to tell the spellings apart."""
        if not self.encoding or not sheets.is_a_guess(self.encoding):
            return None
        spellings = {encoding: tuple[str, ...]() for encoding in ENCODINGS}
        for piece in self._accented_bytes(cells, self.encoding)[:200]:
            longer = {name: (*shown, tidy(piece.decode(name, "replace"))) for name, shown in spellings.items()}
            if len(set(longer.values())) > len(set(spellings.values())):
                spellings = longer
        samples = {spellings[self.encoding]: self.encoding}
        for encoding, shown in spellings.items():
            if all(letter.isascii() or unicodedata.category(letter) in _IN_NAMES for letter in "".join(shown)):
                samples.setdefault(shown, encoding)
        if not spellings[self.encoding]:
            return None
        return WhichEncoding({encoding: listed(shown) for shown, encoding in samples.items()})

    def _accented_bytes(self, cells: Iterable[str], encoding: str) -> list[bytes]:
        """Taken from the file, because decoding with the wrong encoding loses some bytes."""
        wanted = {part.strip() for cell in cells for part in re.split(_SEPARATORS, cell) if not part.isascii()}
        pieces = dict.fromkeys(piece for piece in re.split(_SEPARATORS.encode(), self._data) if not piece.isascii())
        return [piece for piece in pieces if tidy(piece.decode(encoding, "replace"))[:_LONGEST_CELL] in wanted]


def too_many() -> InputError:
    return InputError(msg("list-reading.too-many", most=MOST_CHILDREN))


def _clipped(row: Row) -> Row:
    if max(map(len, row.cells)) <= _LONGEST_CELL:
        return row
    return Row(row.number, [cell[:_LONGEST_CELL] for cell in row.cells])
