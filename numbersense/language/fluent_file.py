"""The only code that knows the Fluent library."""

import re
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
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from numbersense.language.marks import AS_TYPED

SAID = "said"  # the attribute that a built-in voice says in place of the message
_HAS_A_MARK = re.compile(r"^[^#\n].*[|#]", re.MULTILINE)

# Fluent turns a long value into "{???}", to guard against hostile files. Our files are trusted, and a value can list a
# whole school's names, so the limit is lifted.
resolver.MAX_PART_LENGTH = sys.maxsize


@cache
def _locale(tag: str) -> Locale:
    return Locale.parse(tag.partition("-")[0])


def is_right_to_left(tag: str) -> bool:
    return _locale(tag).text_direction == "rtl"


class _VariableFinder(Visitor):
    def __init__(self) -> None:
        self.names: set[str] = set()
        self.selectors: dict[str, set[str]] = {}

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.names.add(node.id.name)

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:
        if isinstance(node.selector, ast.VariableReference):
            keys = (v.key.name if isinstance(v.key, ast.Identifier) else v.key.value for v in node.variants)
            self.selectors.setdefault(node.selector.id.name, set()).update(keys)
        self.generic_visit(node)


class _Marker(Visitor):
    """Turns each | and # that a translator typed into its mark from marks.py."""

    def visit_TextElement(self, node: ast.TextElement) -> None:
        node.value = node.value.translate(AS_TYPED)


class FluentFile:
    def __init__(self, path: Path, tag: str) -> None:
        def day(value: str, pattern: str) -> str:
            return format_date(date.fromisoformat(value), pattern, _locale(tag))

        # The isolating marks keep a name or a sum from turning a right-to-left sentence round.
        functions: dict[str, Any] = {"DAY": day}
        self._bundle = FluentBundle([tag, str(_locale(tag))], functions, use_isolating=is_right_to_left(tag))
        source = path.read_text(encoding="utf-8-sig")
        resource = FluentParser(with_spans=False).parse(source)
        if _HAS_A_MARK.search(source):
            _Marker().visit(resource)
        self._bundle.add_resource(resource)
        self._messages = {entry.id.name: entry for entry in resource.body if isinstance(entry, ast.Message)}

    def has(self, id: str) -> bool:
        return id in self._messages

    @property
    def ids(self) -> list[str]:
        return list(self._messages)

    def _found_in(self, id: str) -> _VariableFinder:
        finder = _VariableFinder()
        finder.visit(self._messages[id])
        return finder

    def variables(self, id: str) -> frozenset[str]:
        return frozenset(self._found_in(id).names)

    def selectors(self, id: str) -> dict[str, set[str]]:
        return self._found_in(id).selectors

    def format(self, id: str, values: Mapping[str, object], is_recorded: bool) -> tuple[str, list[Exception]]:
        message = self._bundle.get_message(id)
        pattern = message.attributes.get(SAID, message.value) if is_recorded else message.value
        if pattern is None:
            return "", [KeyError(id)]
        text, errors = self._bundle.format_pattern(pattern, {name: _plain(value) for name, value in values.items()})
        return str(text), errors


def _plain(value: object) -> object:
    """Prepares a value for Fluent: a number gets no thousands separator, and a date is written as 2026-03-25."""
    if isinstance(value, int | float):
        return fluent_number(value, useGrouping=False)
    return value.isoformat() if isinstance(value, date) else value
