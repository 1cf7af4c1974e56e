"""What every reader gives: numbered rows of tidy text."""

import unicodedata
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from numbersense.core.checks import InputError, tidy
from numbersense.language import msg

WIDEST = 300  # columns that are read


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Sheet(NamedTuple):
    name: str
    rows: Iterator[Row]


class TooManyRows(InputError):
    def __init__(self, most: int) -> None:
        super().__init__(msg("sheet-file.too-many-rows", most=most))


def is_tidy(text: str) -> bool:
    """Far quicker than `tidy`, and true of nearly every cell."""
    return text.isprintable() and "  " not in text and text == text.strip() and unicodedata.is_normalized("NFC", text)


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value if is_tidy(value) else tidy(value)
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
