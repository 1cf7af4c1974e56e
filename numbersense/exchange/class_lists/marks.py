"""Columns that set some rows apart, as leavers or adults. Plain words are believed, and the rest is asked about."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from numbersense.core.checks import name_key
from numbersense.exchange.class_lists.choices import Mark, WhichMarks
from numbersense.exchange.class_lists.entries import Doubt, Entry, Reason, about_a_cell
from numbersense.exchange.class_lists.grid import Column, Grid
from numbersense.exchange.class_lists.vocabulary import Kind, is_one, mentions

_MOST_MARKS, _MOST_CODES = 200, 4
_DATE = re.compile(r"\d+[-/.]\w+[-/.]\d+|\w \d{4}$")
_ABOUT_THE_ROLL = (Kind.ROLE, Kind.STATUS, Kind.LEAVING, Kind.STAFF)
_YES_OR_NO = {Kind.STATUS: ("no", Reason.GONE), Kind.LEAVING: ("yes", Reason.GONE), Kind.STAFF: ("yes", Reason.ADULT)}


def leave_out(grid: Grid, entries: Sequence[Entry], used: Collection[int | None]) -> None:
    for column in grid.columns:
        if column.index in used:
            continue
        reasons, hints = _reasons(column), _hints(column)
        for entry in entries if reasons or hints else ():
            cell = entry.row.cell(column.index)
            entry.left_out = entry.left_out or reasons.get(cell)
            if cell in hints:
                entry.doubt = Doubt(about_a_cell(column.title, cell))


def question(grid: Grid, children: Sequence[Entry], used: Collection[int | None]) -> WhichMarks | None:
    """One question for all the columns in which these children differ, in a way that could matter."""
    marks = []
    for column in grid.columns:
        may_set_apart = column.meaning.kind in (Kind.UNKNOWN, *_ABOUT_THE_ROLL) or any(map(_says_pupil, column.sample))
        if column.index in used or not may_set_apart:
            continue
        by_cell = defaultdict(list)
        for entry in children:
            by_cell[name_key(entry.row.cell(column.index))].append(entry)
        if len(by_cell) > 1 and _could_matter(column, {cell: len(group) for cell, group in by_cell.items()}):
            for group in by_cell.values():
                names = {entry.row.number: str(entry.name) for entry in group}
                marks.append(Mark(column.title, group[0].row.cell(column.index), names))
    return WhichMarks(marks[:_MOST_MARKS]) if marks else None


def _says_pupil(cell: str) -> bool:
    return is_one(cell, "child")


def _reasons(column: Column) -> dict[str, Reason]:
    """The cells that plainly say that their row is no child on the roll."""
    kind, found = column.meaning.kind, dict[str, Reason]()
    if kind in _YES_OR_NO and all(is_one(cell, "yes", "no") for cell in column.counts):
        word, reason = _YES_OR_NO[kind]
        return {cell: reason for cell in column.counts if is_one(cell, word)}
    if kind in _ABOUT_THE_ROLL:
        found |= {cell: Reason.GONE for cell in column.counts if is_one(cell, "gone")}
    if kind == Kind.ROLE:
        found |= {cell: Reason.ADULT for cell in column.counts if mentions(cell, "teacher", "adult")}
    return found


def _hints(column: Column) -> set[str]:
    """Cells such as "left in May". A full column about something else is passed over, since "Left" may be a hand."""
    is_sparse = 2 * column.counts.total() <= len(column.cells)
    is_free = column.meaning.kind == Kind.UNKNOWN or (column.meaning.kind == Kind.OTHER and is_sparse)
    return {cell for cell in column.counts if mentions(cell, "gone")} if is_free else set()


def _could_matter(column: Column, sizes: dict[str, int]) -> bool:
    """`sizes` is the number of children who have each value."""
    kind, filled = column.meaning.kind, [cell for cell in sizes if cell]
    if kind == Kind.ROLE or any(mentions(cell, "child", "teacher", "staff") for cell in filled):
        return not all(mentions(cell, "child") for cell in sizes)
    if kind in _ABOUT_THE_ROLL:
        return kind == Kind.STATUS or not all(is_one(cell, "no") for cell in filled)
    if all(cell in ("0", "1") or is_one(cell, "yes", "no") for cell in filled):
        return True
    # In any language, a column of leavers has one value, or none, for most of the class.
    is_lopsided = 2 * max(sizes.values()) + ("" in sizes) > sum(sizes.values())
    return is_lopsided and (len(sizes) <= _MOST_CODES or all(map(_DATE.search, filled)))
