"""OpenDocument's .ods and old Excel's .xls, through python-calamine.

It lays out a whole sheet in memory, and ends the process if it cannot. A tiny file can describe billions of cells,
so it runs in a process of its own. The site has none: there, such a file stops the worker, and the page starts again.
"""

import io
import json
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec

from numbersense.core.checks import InputError
from numbersense.exchange.formats.rows import WIDEST, Row, Sheet, TooManyRows, as_text
from numbersense.language import msg

_MOST_MEMORY, _MOST_SECONDS, _MOST_CELLS, _MOST_TEXT = 400 * 2**20, 20, 4_000_000, 2**25
_TOO_MANY_ROWS = 3  # an exit status
_UNREADABLE = msg("sheet-file.unreadable-workbook")


def sheets(data: bytes, most_rows: int) -> list[Sheet]:
    found = _read_in_place(data, most_rows) if sys.platform == "emscripten" else _read_apart(data, most_rows)
    return [Sheet(name, (Row(*row) for row in rows)) for name, rows in found]


def _read_in_place(data: bytes, most_rows: int) -> list[tuple[str, list[Row]]]:
    if not find_spec("python_calamine"):
        raise InputError(msg("site.no-workbook-reader"))
    from python_calamine import CalamineError

    try:
        return _convert(data, most_rows)
    except SystemExit:
        raise TooManyRows(most_rows) from None
    except (CalamineError, MemoryError, OSError):
        raise InputError(_UNREADABLE) from None


def _read_apart(data: bytes, most_rows: int) -> list[tuple[str, list[Row]]]:
    # -P: a file in the teacher's folder must not stand in for a module.
    command = [sys.executable, "-P", "-m", __name__, str(most_rows)]
    with suppress(subprocess.TimeoutExpired):
        done = subprocess.run(command, input=data, capture_output=True, timeout=_MOST_SECONDS, check=False)
        if done.returncode == _TOO_MANY_ROWS:
            raise TooManyRows(most_rows)
        if done.returncode == 0:
            return list(json.loads(done.stdout))
    raise InputError(_UNREADABLE)


def _convert(data: bytes, most_rows: int) -> list[tuple[str, list[Row]]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book, found, letters = CalamineWorkbook.from_filelike(io.BytesIO(data)), [], 0
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet, rows = book.get_sheet_by_name(about.name), []
        last_row, last_column = sheet.end or (0, 0)
        if (last_row + 1) * (last_column + 1) > _MOST_CELLS:
            raise MemoryError
        for number, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
            if values.count("") < len(values) and any(cells := [as_text(value) for value in values[:WIDEST]]):
                rows.append(Row(number, cells))
                most_rows, letters = most_rows - 1, letters + sum(map(len, cells))
                if most_rows < 0:
                    sys.exit(_TOO_MANY_ROWS)
                if letters > _MOST_TEXT:
                    raise MemoryError
        found.append((as_text(about.name), rows))
    return found


if __name__ == "__main__":
    with suppress(ImportError, ValueError, OSError):  # Windows and macOS have only the other limits
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    print(json.dumps(_convert(sys.stdin.buffer.read(), int(sys.argv[1]))))
