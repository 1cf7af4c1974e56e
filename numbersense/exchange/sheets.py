"""Rows of cells from a file, however a school's system or a spreadsheet saved it."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO
from zipfile import BadZipFile, ZipFile

from numbersense.core.checks import InputError
from numbersense.exchange.formats import calamine, text, xlsx
from numbersense.exchange.formats.rows import WIDEST, Row, Sheet, TooManyRows
from numbersense.language import msg

__all__ = ["WIDEST", "Row", "TooManyRows", "is_text", "named", "read", "refuse_if_too_large", "rows_by_sheet"]

MOST_UNPACKED = 6  # times a workbook's size limit
MOST_SQUEEZED = 100  # times its own size. Real workbooks unpack to about 10 times.
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SQLITE = b"SQLite format 3\0"


def rows_by_sheet(path: Path, most_bytes: int, most_rows: int) -> Iterator[Iterator[Row]]:
    """The filled rows of each visible sheet, read as they are asked for. Headings count as rows.

    An outsized file is refused before the first sheet is given. A workbook's rows may end short of its headings.
    """
    refuse_if_too_large(path.stat().st_size, most_bytes)
    return (_at_most(most_rows, sheet.rows) for sheet in _sheets(path, most_bytes, most_rows))


def read(data: bytes, most_bytes: int, most_rows: int) -> list[list[Row]]:
    return [rows for _, rows in named(data, most_bytes, most_rows)]


def named(data: bytes, most_bytes: int, most_rows: int, encoding: str | None = None) -> list[tuple[str, list[Row]]]:
    """Each visible sheet's name and filled rows, for a file that is small enough to hold."""
    refuse_if_too_large(len(data), most_bytes)
    return [(name, list(_at_most(most_rows, rows))) for name, rows in _sheets(data, most_bytes, most_rows, encoding)]


def is_text(data: bytes) -> bool:
    return not data.startswith((_ZIP, _OLD_EXCEL))


def refuse_if_too_large(size: int, most_bytes: int) -> None:
    if size > most_bytes:
        raise InputError(msg("sheet-file.too-large", megabytes=most_bytes // 2**20))


def _sheets(source: Path | bytes, most_bytes: int, most_rows: int, encoding: str | None = None) -> list[Sheet]:
    def opener() -> BinaryIO:
        return source.open("rb") if isinstance(source, Path) else io.BytesIO(source)

    with opener() as file:
        start = file.read(len(_SQLITE))
        if start == _SQLITE:
            raise InputError(msg("sheet-file.a-backup"))
        if is_text(start):
            return [Sheet("", text.rows(opener, most_rows, encoding))]
        if start.startswith(_ZIP):
            try:
                archive = ZipFile(source if isinstance(source, Path) else opener())  # closes with its last sheet
            except (BadZipFile, NotImplementedError, ValueError):
                raise InputError(xlsx.UNREADABLE) from None
            _refuse_if_it_swells(archive, most_bytes)
            if "content.xml" not in archive.namelist():
                return xlsx.sheets(archive, most_rows)
        return calamine.sheets(start + file.read(), most_rows)


def _refuse_if_it_swells(archive: ZipFile, most_bytes: int) -> None:
    packed = sum(part.compress_size for part in archive.infolist())
    unpacked = sum(part.file_size for part in archive.infolist())
    if unpacked > min(MOST_UNPACKED * most_bytes, max(MOST_SQUEEZED * packed, 2**23)):
        raise InputError(msg("sheet-file.swells", megabytes=unpacked // 2**20))


def _at_most(most: int, rows: Iterator[Row]) -> Iterator[Row]:
    """The readers' quick counts can fall short, as when a stray quote hides the ends of lines."""
    for count, row in enumerate(rows, 1):
        if count > most:
            raise TooManyRows(most)
        yield row
