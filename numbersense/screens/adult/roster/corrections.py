"""Holding a class list while the adult answers questions about it, and corrects how it is read."""

from dataclasses import replace
from typing import Any

from numbersense.core.checks import InputError, name_key, one_of, tidy
from numbersense.exchange.class_lists.choices import NO_COLUMN, Choices, NameColumns, Order, WhichColumns
from numbersense.exchange.formats.charsets import CHARSETS
from numbersense.exchange.roster_reader import Roster, Source, interpret
from numbersense.ui.screen import Screen
from numbersense.ui.taps import Tap, on


class CorrectingScreen(Screen):
    """Takes the taps from `roster_controls`. Each reads the list afresh."""

    def __init__(self, class_name: str) -> None:
        self.class_name = class_name
        self.roster: Roster | None = None
        self.choices = Choices()
        self._source: Source | None = None

    def open(self, tap: Tap, data: bytes) -> None:
        self.close()
        self._source = Source(data)
        self._correct(tap)

    def close(self) -> None:
        self.roster, self.choices, self._source = None, Choices(), None

    def _correct(self, tap: Tap, **changes: Any) -> None:
        typed = tidy(str(tap.fields.get("class", self.class_name)))
        choices = self._after_renaming(typed) if typed != self.class_name else self.choices
        choices, self.class_name = replace(choices, **changes), typed
        if not self._source:
            return
        roster = interpret(self._source, typed, choices)
        if self.roster and roster.classes != self.roster.classes and any(choices.is_child.values()):
            # Those who were ticked into one class must not follow into another.
            choices = replace(choices, is_child={row: False for row, kept in choices.is_child.items() if not kept})
            roster = interpret(self._source, typed, choices)
        self.roster, self.choices = roster, choices

    def _after_renaming(self, class_name: str) -> Choices:
        """Typing one of the file's own classes is choosing it."""
        if not self.roster or not class_name:
            return self.choices
        if name_key(class_name) in map(name_key, self.roster.ignored_sheets):
            return Choices()
        if self.roster.groups and self.roster.groups.matching(class_name):
            return replace(self.choices, classes=None)
        return self.choices

    @on("class-name")
    def on_class_name(self, tap: Tap) -> None:
        self._correct(tap)

    @on("encoding")
    def on_encoding(self, tap: Tap) -> None:
        self._correct(
            tap, encoding=one_of("unknown.alphabet", tap.value, CHARSETS) if tap.value else None, classes=None
        )

    @on("sheet")
    def on_sheet(self, tap: Tap) -> None:
        self.choices = Choices()
        self._correct(tap, sheet=int(tap.value))

    @on("heading-row")
    def on_heading_row(self, tap: Tap) -> None:
        self._correct(tap, heading_row=int(tap.value))

    @on("columns")
    def on_columns(self, tap: Tap) -> None:
        assert self.roster
        before = self.roster.reader.columns
        chosen = NameColumns(*(int(tap.text(part)) if tap.text(part) else None for part in NameColumns._fields))
        # The whole name and its parts are alternatives, so the one that was just chosen clears the other.
        if chosen.full is not None and chosen._replace(full=before.full) == before != chosen:
            chosen = NameColumns(full=chosen.full)
        elif chosen.given is not None and chosen.family is not None:
            chosen = chosen._replace(full=None)
        if not chosen.are_enough and isinstance(self.roster.question, WhichColumns):
            raise InputError("Choose the column with the first name, or the one with the whole name.")
        self._correct(tap, columns=chosen)

    @on("order")
    def on_order(self, tap: Tap) -> None:
        self._correct(tap, order=Order(tap.value) if tap.value else None)

    @on("class-column")
    def on_class_column(self, tap: Tap) -> None:
        self._correct(tap, class_column=int(tap.value) if tap.value else None, classes=None)

    @on("one-class")
    def on_one_class(self, tap: Tap) -> None:
        self._correct(tap, classes=frozenset([tap.value]))
        self.class_name = self.class_name or tap.value

    @on("every-class")
    def on_every_class(self, tap: Tap) -> None:
        self._correct(tap, class_column=NO_COLUMN, classes=None)

    @on("classes")
    def on_classes(self, tap: Tap) -> None:
        ticked = frozenset(label for label, is_ticked in _ticks(tap, "class").items() if is_ticked)
        self._correct(tap, classes=ticked or None)

    @on("rows")
    def on_rows(self, tap: Tap) -> None:
        assert self.roster
        ticks = {int(number): is_ticked for number, is_ticked in _ticks(tap, "row").items()}
        # A tick that only repeats the reading must not outlast a change of class or columns.
        changed = {
            entry.row.number: ticks[entry.row.number]
            for entry in self.roster.entries
            if entry.row.number in ticks and (entry.doubt or ticks[entry.row.number] == bool(entry.left_out))
        }
        self._correct(tap, is_child={**self.choices.is_child, **changed})


def _ticks(tap: Tap, kind: str) -> dict[str, bool]:
    return {name.partition("/")[2]: bool(value) for name, value in tap.fields.items() if name.startswith(f"{kind}/")}
