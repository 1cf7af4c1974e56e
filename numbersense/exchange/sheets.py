"""Numbered rows of tidy text, from a text file or a workbook."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from numbersense.core.checks import InputError, tidy
from numbersense.exchange import workbooks
from numbersense.language import msg

WIDEST = 300  # columns that are read
_LONGEST_LINE = 2**18
_ZIP, _OLD_EXCEL, _SQLITE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"SQLite format 3\0"
_DOCUMENTS = ("%PDF", "{\\rtf", "<?xml", "<!DOCTYPE", "<html")
_UNREADABLE = msg("sheet-file.unreadable-workbook")
# A few names are too little for chardet to tell code pages apart: offered others, it often misreads Spanish and
# English names. So it is offered only the Western one, and the adult confirms the spelling or picks another.
_DETECTED = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "ascii", "cp1252")


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Sheet(NamedTuple):
    name: str
    rows: Iterator[Row]  # only those that are filled


class TooManyRows(InputError):
    def __init__(self, most: int) -> None:
        super().__init__(msg("sheet-file.too-many-rows", most=most))


def refuse_if_too_large(size: int, most_bytes: int) -> None:
    if size > most_bytes:
        raise InputError(msg("sheet-file.too-large", megabytes=most_bytes // 2**20))


def encoding_of(data: bytes, stated: str | None = None) -> str | None:
    """The one that the adult has stated, or else the one that is detected. A workbook has none."""
    if data.startswith((_ZIP, _OLD_EXCEL)):
        return None
    if data.startswith(_SQLITE):
        raise InputError(msg("sheet-file.a-backup"))
    if stated:
        return stated
    import chardet  # the site fetches it on first use

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_DETECTED, compat_names=False)
    if not found["encoding"]:
        raise InputError(msg("sheet-file.other-format"))
    return found["encoding"]


def is_a_guess(encoding: str | None) -> bool:
    """Unicode can be recognised for certain, but a code page cannot."""
    return encoding == "cp1252"


def read(data: bytes, encoding: str | None, most_rows: int) -> list[Sheet]:
    """The visible sheets. Too many rows are refused at once, and the rest are split into cells as they are used."""
    if encoding:
        return [Sheet("", _rows(data, encoding, _delimiter(data, encoding), most_rows))]
    return [Sheet(tidy(name), _rows(text, "utf-8", ",", most_rows)) for name, text in _workbook(data)]


def _workbook(data: bytes) -> list[tuple[str, bytes]]:
    try:
        if data.startswith(_ZIP):
            unpacked = sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist())
            if unpacked > max(100 * len(data), 2**23):  # a real workbook unpacks to about 10 times its size
                raise InputError(msg("sheet-file.swells", megabytes=unpacked // 2**20))
        return workbooks.as_csv(data)
    except (BadZipFile, NotImplementedError, UnicodeError, workbooks.UnreadableWorkbook):
        raise InputError(_UNREADABLE) from None
    except ModuleNotFoundError:
        raise InputError(msg("site.no-workbook-reader")) from None


def _delimiter(data: bytes, encoding: str) -> str:
    """The one that gives most lines the same width. `csv.Sniffer` is misled by a title above the headings."""
    start = list(islice(filter(str.strip, _lines(data, encoding)), 60))
    if "".join(start).startswith(_DOCUMENTS):
        raise InputError(msg("sheet-file.other-format"))

    def regularity(delimiter: str) -> tuple[int, int]:
        widths = Counter(len(cells) for cells in _split(start, delimiter) if len(cells) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    declared = re.fullmatch(r'"?sep=([^"\n])"?\s*', start[0]) if start else None
    return declared[1] if declared else max("\t;|,", key=regularity)


def _rows(data: bytes, encoding: str, delimiter: str, most_rows: int) -> Iterator[Row]:
    if sum(map(any, _split(_lines(data, encoding), delimiter))) > most_rows:
        raise TooManyRows(most_rows)
    numbered = enumerate(_split(_lines(data, encoding), delimiter), 1)
    rows = (Row(number, _tidied(cells[:WIDEST])) for number, cells in numbered if any(cells))
    return (row for row in rows if any(row.cells))


def _lines(data: bytes, encoding: str) -> Iterator[str]:
    text = io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace")
    while line := text.readline(_LONGEST_LINE):
        if len(line) == _LONGEST_LINE:
            raise InputError(msg("sheet-file.long-line"))
        yield line


def _split(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    try:
        yield from csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ")
    except csv.Error as error:
        raise InputError(msg("sheet-file.unreadable-text", cause=str(error))) from None


def _tidied(cells: list[str]) -> list[str]:
    """`tidy` is slow, and nearly every cell is tidy already."""
    return [cell if _is_tidy(cell) else tidy(cell) for cell in cells]


def _is_tidy(text: str) -> bool:
    return text.isprintable() and "  " not in text and text == text.strip() and unicodedata.is_normalized("NFC", text)
