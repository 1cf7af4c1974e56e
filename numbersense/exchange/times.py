"""Reading a time with `fromisoformat` or dateutil, and refusing one that dateutil would have to guess."""

import re
import warnings
from collections.abc import Iterable
from datetime import datetime, timedelta

from numbersense.core.checks import InputError
from numbersense.language import msg

NUMERIC = re.compile(r"(\d{1,2})([/.-])(\d{1,2})\2(\d{4}|\d{2})\b")
_NAMED_OFFSET = re.compile(r"(?:GMT|UTC?)\s*([+-][\d:]+)(?:\s*\(.*\))?", re.IGNORECASE)
_SPREADSHEET_DAY_ZERO = datetime(1899, 12, 30)


def day_comes_first(cells: Iterable[str]) -> bool | None:
    """Whether dates such as 25/03/2026 show that the day comes first. None if they do not show it either way."""
    evidence = set()
    for match in filter(None, map(NUMERIC.match, cells)):
        if int(match[1]) > 12 or match[2] == ".":
            evidence.add(True)
        if int(match[3]) > 12:
            evidence.add(False)
    return evidence.pop() if len(evidence) == 1 else None


def parse(cell: str, day_first: bool | None) -> datetime:
    """A time with no offset is taken to be in this computer's zone."""
    match = NUMERIC.match(cell)
    if match and day_first is None and int(match[1]) != int(match[3]):
        raise InputError(msg("import.day-or-month", cell=cell))
    try:
        time = _parsed(cell, bool(match and day_first))
        if 2000 <= time.year < 2200:
            return time if time.tzinfo else time.astimezone()
    except (ValueError, OverflowError):
        pass
    except RuntimeWarning:
        raise InputError(msg("import.unclear-zone", cell=cell)) from None
    raise InputError(msg("import.not-a-time", cell=cell))


def _parsed(cell: str, day_first: bool) -> datetime:
    if re.fullmatch(r"\d{5}([.,]\d+)?", cell):  # a spreadsheet's count of days, in a cell that lost its format
        return _SPREADSHEET_DAY_ZERO + timedelta(seconds=round(float(cell.replace(",", ".")) * 86_400))
    try:
        return datetime.fromisoformat(cell)
    except ValueError:
        from dateutil import parser

        cell = _NAMED_OFFSET.sub(r"\1", cell)  # dateutil reads GMT+1 as POSIX does, an hour behind
        # Whatever the cell leaves out comes from the default, so two defaults show a missing day or year.
        with warnings.catch_warnings(action="error", category=parser.UnknownTimezoneWarning):
            one, other = (parser.parse(cell, dayfirst=day_first, default=datetime(2000 + n, n, n)) for n in (1, 3))
        if one != other:
            raise
        return one
