"""Rows of cells from a file, however a school's system or a spreadsheet saved it."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple

from numbersense.checks import InputError, tidy

WIDEST = 300  # columns that are read
MOST_UNPACKED = 40  # times an xlsx file's size limit
_BOMS = ((codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"))
_LIKELY_LETTERS = "àáâãäåæçèéêëíîïñóôõöøúùûüßÉÁÓÖÜÅØÇ’"


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def read(data: bytes, most_bytes: int, most_rows: int) -> list[list[Row]]:
    """The filled rows of each sheet. Reading stops one row past `most_rows`."""
    refuse_if_too_large(len(data), most_bytes)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("That is an old Excel file, or one with a password. Save it as .xlsx or .csv with none.")
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data, most_bytes, most_rows)
    try:
        return [_filled(_delimited(decode(data)), most_rows)]
    except csv.Error as error:
        raise InputError(f"That file cannot be read as a table ({error}). Save it again as .csv or .xlsx.") from None


def refuse_if_too_large(size: int, most_bytes: int) -> None:
    if size > most_bytes:
        raise InputError(f"That file is over {most_bytes // 2**20} MB. Export one class at a time.")


def decode(data: bytes) -> str:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return data.decode(encoding, "replace")
    if data[:200].count(0) * 3 > len(data[:200]):
        text = data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = _legacy(data)
    if text.startswith(("%PDF", "{\\rtf", "<?xml", "<!DOCTYPE", "<html")) or re.search(
        r"[\x00-\x08]", text[:2000].rstrip("\0")
    ):
        raise InputError("That file is not a table or a list. Use a .csv, .tsv, .txt or .xlsx file.")
    return text


def _legacy(data: bytes) -> str:
    """Accents among Latin letters are too few for a detector, so pick the reading that looks most like names."""
    if sum(map(len, re.findall(rb"[\x80-\xff]{3,}", data))) * 2 > len(re.findall(rb"[\x80-\xff]", data)):
        from charset_normalizer import from_bytes

        if best := from_bytes(
            data, cp_isolation=["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gbk", "big5", "cp949"]
        ).best():
            return str(best)

    def likeliness(text: str) -> int:
        found = Counter(re.findall(r"[^\x00-\x7f]", text))
        misplaced = len(re.findall(r"[a-z][À-ÞŠŽŒŸ]", text))
        letters = sum(n * (2 if c in _LIKELY_LETTERS else 1 if c.isalpha() else -3) for c, n in found.items())
        return letters - 3 * misplaced

    return max((data.decode(name, "replace") for name in ("cp1252", "mac_roman", "cp1250", "cp850")), key=likeliness)


def _delimited(text: str) -> Iterator[list[str]]:
    def rows(delimiter: str) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)

    def regularity(delimiter: str) -> tuple[int, int]:
        widths = Counter(len(row) for row in islice(rows(delimiter), 60) if len(row) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    if declared := re.match(r'"?sep=(.)"?\s*\n', text):
        return rows(declared[1])
    return rows(max("\t;|,", key=regularity))


def _workbook(data: bytes, most_bytes: int, most_rows: int) -> list[list[Row]]:
    from openpyxl import load_workbook

    try:
        unpacked = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
        refuse_if_too_large(unpacked // MOST_UNPACKED, most_bytes)
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in sheets:
                sheet.reset_dimensions()  # some exporters declare too small a range
            return [_filled(sheet.iter_rows(values_only=True), most_rows) for sheet in sheets]
    except InputError:
        raise
    except Exception:  # openpyxl has no one error for a broken file
        raise InputError("That file cannot be opened as a workbook. Save it again as .xlsx or .csv.") from None


def _filled(rows: Iterable[Iterable[object]], most: int) -> list[Row]:
    numbered = (Row(n, [_text(cell) for cell in islice(cells, WIDEST)]) for n, cells in enumerate(rows, 1))
    return list(islice((row for row in numbered if any(row.cells)), most + 1))


def _text(cell: object) -> str:
    if isinstance(cell, date):
        return cell.isoformat()
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return "" if cell is None else tidy(str(cell))
