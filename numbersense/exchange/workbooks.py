"""Converts the sheets of an .xlsx, .xls or .ods file to CSV, with calamine.

calamine lays a whole sheet out in memory, and ends the process if it cannot. A file of 1 KB can describe gigabytes of
cells, so this module runs as a script in a process of its own. To start quickly, it imports nothing of ours.
"""

import csv
import io
import pickle
import subprocess
import sys
from contextlib import suppress

_MB = 2**20


class UnreadableWorkbook(Exception):
    """It is damaged, has a password, or needs far more memory or time than its size explains."""


def as_csv(data: bytes) -> list[tuple[str, bytes]]:
    """Each visible sheet's name, and its cells in UTF-8."""
    command = [sys.executable, "-P", __file__]  # -P keeps this folder's modules from shadowing the standard ones
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=20 + 10 * len(data) / _MB, check=True)
    except subprocess.SubprocessError:
        raise UnreadableWorkbook from None
    except OSError:  # Python in a browser cannot start a process
        return _convert(data)
    return list(pickle.loads(done.stdout))


def _convert(data: bytes) -> list[tuple[str, bytes]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets = []
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
                sheet, text = book.get_sheet_by_name(about.name, load_merged_cells=False), io.StringIO()
                # calamine leaves out the empty columns on the left, which the adult counts.
                indent = [""] * (sheet.start[1] if sheet.start else 0)
                rows = sheet.iter_rows(preserve_errors=True)
                csv.writer(text).writerows([*indent, *map(_as_typed, row)] for row in rows)
                sheets.append((about.name, text.getvalue().encode()))
    except (CalamineError, MemoryError, OSError):
        raise UnreadableWorkbook from None
    return sheets


def _as_typed(value: object) -> object:
    """A workbook stores 7 as 7.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


if __name__ == "__main__":
    workbook = sys.stdin.buffer.read()
    with suppress(ImportError, ValueError, OSError):  # Windows and macOS have only the time limit
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (400 * _MB + 60 * len(workbook),) * 2)
    pickle.dump(_convert(workbook), sys.stdout.buffer)
