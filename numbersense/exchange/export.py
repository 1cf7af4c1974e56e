"""Every answer as a spreadsheet: one row for each question put to a child."""

import csv
import io
import re
from collections.abc import Iterator
from datetime import datetime, timedelta, timezone

from numbersense.records import children, classes, log
from numbersense.records.store import Db

COLUMNS = ("id", "time", "child", "class", "game", "skill", "level", "numbers", "expected", "given", "right", "seconds")
MORE_COLUMNS = ("retries", "with_help", "child_id", "first_name", "last_name")
FORMATS = ("csv", "xlsx")
_FORMULA = re.compile(r"'*[=+\-@]")


def as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from running a name as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def from_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def export(db: Db, kind: str, class_name: str | None = None) -> bytes:
    rows = _rows(db, class_name)
    if kind == "xlsx":
        return _workbook(rows)
    text = io.StringIO()
    csv.writer(text).writerows([as_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    # Excel needs the byte-order mark to read accents; other programs are happier without it.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")


def _rows(db: Db, class_name: str | None) -> Iterator[tuple[object, ...]]:
    chosen = children.everyone(db) if class_name is None else classes.members(db, classes.find(db, class_name))
    by_id = {child.id: child for child in chosen}
    yield COLUMNS + MORE_COLUMNS
    for a in log.everything(db):
        if child := by_id.get(a.child):
            time = datetime.fromtimestamp(a.at, timezone(timedelta(minutes=a.offset))).isoformat(timespec="seconds")
            yield (
                *(a.id, time, child.name, child.class_name, a.game, a.skill, a.level, a.numbers, a.expected, a.given),
                *(int(a.right), a.seconds, a.retries, int(a.helped), child.id, child.given, child.family),
            )


def _workbook(rows: Iterator[tuple[object, ...]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book, output = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet("Answers")
    sheet.freeze_panes = "A2"
    for column in "BCD":
        sheet.column_dimensions[column].width = 25

    def cell(value: object) -> object:
        if not isinstance(value, str) or not (_FORMULA.match(value) or value.startswith("#")):
            return value
        text = WriteOnlyCell(sheet, as_text(value) if value.startswith("'") else value)
        text.data_type, text.quotePrefix = "s", True
        return text

    for row in rows:
        sheet.append([cell(value) for value in row])
    book.save(output)
    return output.getvalue()
