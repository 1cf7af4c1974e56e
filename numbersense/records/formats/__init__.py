"""The formats of the records file. A released migration must never change what it makes: add a new one instead."""

from numbersense.records.formats import (
    format_1,
    format_2,
    format_3,
    format_4,
    format_5,
    format_6,
    format_7,
    format_8,
    format_9,
    format_10,
)

APPLICATION_ID = 0x4E53_4E53  # "NSNS", so that another program's database is not taken for ours
_FORMATS = (format_1, format_2, format_3, format_4, format_5, format_6, format_7, format_8, format_9, format_10)
MIGRATIONS = tuple(each.migrate for each in _FORMATS)
