"""The only code that knows the Fluent library."""

import sys
from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale
from babel.dates import format_date
from fluent.runtime import FluentBundle, resolver
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser

# Fluent turns a longer value into "{???}", to guard against hostile files. Ours are our own, and a value can be a
# whole school's names.
resolver.MAX_PART_LENGTH = sys.maxsize


@cache
def _locale(tag: str) -> Locale:
    return Locale.parse(tag.partition("-")[0])


def is_right_to_left(tag: str) -> bool:
    return _locale(tag).text_direction == "rtl"


class FluentFile:
    def __init__(self, path: Path, tag: str) -> None:
        def day(value: str, pattern: str) -> str:
            return format_date(date.fromisoformat(value), pattern, _locale(tag))

        # The isolating marks keep a name or a sum from turning a right-to-left sentence round.
        functions: dict[str, Any] = {"DAY": day}
        self._bundle = FluentBundle([tag, str(_locale(tag))], functions, use_isolating=is_right_to_left(tag))
        self._bundle.add_resource(FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8-sig")))

    def has(self, id: str) -> bool:
        return self._bundle.has_message(id)

    def format(self, id: str, values: Mapping[str, object]) -> tuple[str, list[Exception]]:
        pattern = self._bundle.get_message(id).value
        if pattern is None:
            return "", [KeyError(id)]
        text, errors = self._bundle.format_pattern(pattern, {name: _plain(value) for name, value in values.items()})
        return str(text), errors


def _plain(value: object) -> object:
    """A number has no thousands separator, and a date is 2026-03-25, unless the message asks otherwise."""
    if isinstance(value, int | float):
        return fluent_number(value, useGrouping=False)
    return value.isoformat() if isinstance(value, date) else value
