"""Keeping a CSV's cells as they are, in a spreadsheet that runs formulas and sees dates in "7 8" and "March 4"."""

import re

from numbersense.core.checks import name_key, unaccented
from numbersense.exchange import times

_MONTHS = """january february march april may june july august september october november december
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
    januar februar marz mrz mai juni juli oktober dezember
    janvier fevrier mars avril juin juillet aout septembre octobre novembre decembre"""
_MONTH_WORDS = {month[:length] for month in _MONTHS.split() for length in range(3, len(month) + 1)}
_VALUE_WORDS = _MONTH_WORDS | {"a", "p", "m", "am", "pm", "de", "e", "t", "z"}  # as in "4 pm" and "12e34"
_TRUTHS = {"true", "false", "verdadero", "falso", "wahr", "falsch", "vrai", "faux"}
_WORD = re.compile(r"[^\W\d_]+")
_SHORT_WHOLE = re.compile(r"0|[1-9][0-9]{0,8}")
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d(T00:00:00)?")
_DAY_AND_MONTH = re.compile(r"\d\d?(?:-|\. )(\w{3,4})\.?|(\w{3,4})\.?-\d\d")


def protected(text: str) -> str:
    """A spreadsheet takes whatever follows an apostrophe as text."""
    return f"'{text}" if _is_at_risk(text.lstrip("'")) else text


def unprotected(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _is_at_risk(cell.lstrip("'")) else cell


def spaced(numbers: str) -> str:
    """Adds spaces, so that a spreadsheet does not take "7 8" for a date or "1 000" for one number."""
    numbers = re.sub(r"\.\d{3}$", r"\g<0>0", numbers)  # in German, 1.125 is over a thousand
    return f" {numbers.replace(' ', '  ')}" if " " in numbers or "." in numbers else numbers


def is_altered(cell: str) -> bool:
    """Whether it looks like what a spreadsheet makes of text: a date, or a rounded number."""
    return is_a_date(cell) or bool(_ROUNDED.fullmatch(cell))


def is_a_date(cell: str) -> bool:
    if short := _DAY_AND_MONTH.fullmatch(cell):
        return unaccented((short[1] or short[2]).lower()) in _MONTH_WORDS
    return bool(_ISO_DATE.fullmatch(cell) or times.NUMERIC.fullmatch(cell))


def _is_at_risk(text: str) -> bool:
    if text.startswith(("=", "+", "-", "@")):
        return True
    plain = text.lower() if text.isascii() else unaccented(name_key(text))
    if not all(word[0] in _VALUE_WORDS for word in _WORD.finditer(plain)):
        return plain in _TRUTHS
    return any(map(str.isdigit, plain)) and not _SHORT_WHOLE.fullmatch(text)
