"""Holding a class list while the adult answers questions about it, and corrects how it is read."""

from dataclasses import replace
from typing import Any

from numbersense.core.checks import InputError, name_key, one_of, tidy
from numbersense.exchange.class_lists.choices import NO_COLUMN, Choices, NameColumns, Order, WhichColumns, WhichMarks
from numbersense.exchange.class_lists.reading import Roster, interpret
from numbersense.exchange.class_lists.source import ENCODINGS, Source
from numbersense.language import msg
from numbersense.screens.adult.roster.controls import Tick
from numbersense.ui.screen import Screen
from numbersense.ui.taps import Tap, on


class CorrectingScreen(Screen):
    """Takes the taps from `controls`. Each reads the list afresh."""

    def __init__(self, class_name: str) -> None:
        self.class_name = class_name
        self.roster: Roster | None = None
        self.choices = Choices()
        self._source: Source | None = None

    def open(self, tap: Tap, data: bytes, encoding: str | None = None) -> None:
        self.close()
        self._source = Source(data, encoding)
        self.correct(tap)

    def close(self) -> None:
        self.roster, self.choices, self._source = None, Choices(), None

    def correct(self, tap: Tap, **changes: Any) -> None:
        """Reads the list again, with the class name that came with the tap and these changes to its `Choices`."""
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
        self.correct(tap)

    @on("encoding")
    def on_encoding(self, tap: Tap) -> None:
        encoding = one_of("unknown.alphabet", tap.value, ENCODINGS) if tap.value else None
        self.correct(tap, encoding=encoding, classes=None)

    @on("sheet")
    def on_sheet(self, tap: Tap) -> None:
        self.choices = Choices()
        self.correct(tap, sheet=int(tap.value))

    @on("heading-row")
    def on_heading_row(self, tap: Tap) -> None:
        self.correct(tap, heading_row=int(tap.value))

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
            raise InputError(msg("list.columns-needed"))
        self.correct(tap, columns=chosen)

    @on("order")
    def on_order(self, tap: Tap) -> None:
        self.correct(tap, order=Order(tap.value) if tap.value else None)

    @on("class-column")
    def on_class_column(self, tap: Tap) -> None:
        self.correct(tap, class_column=int(tap.value) if tap.value else None, classes=None)

    @on("one-class")
    def on_one_class(self, tap: Tap) -> None:
        self.correct(tap, classes=frozenset([tap.value]))
        if not self.class_name:
            self.class_name = tap.value

    @on("every-class")
    def on_every_class(self, tap: Tap) -> None:
        self.correct(tap, class_column=NO_COLUMN, classes=None)

    @on("classes")
    def on_classes(self, tap: Tap) -> None:
        ticked = frozenset(label for label, is_ticked in _ticks(tap, Tick.CLASS).items() if is_ticked)
        self.correct(tap, classes=ticked if ticked else None)

    @on("keep")
    def on_keep(self, tap: Tap) -> None:
        self._say(tap, {int(tap.value): True})

    @on("skip")
    def on_skip(self, tap: Tap) -> None:
        self._say(tap, {int(tap.value): False})

    @on("marks")
    def on_marks(self, tap: Tap) -> None:
        if self.roster and isinstance(asked := self.roster.question, WhichMarks):
            unticked = [asked.marks[int(place)] for place, is_ticked in _ticks(tap, Tick.MARK).items() if not is_ticked]
            gone = {row for mark in unticked for row in mark.names}
            self._say(tap, {row: row not in gone for mark in asked.marks for row in mark.names})

    @on("rows")
    def on_rows(self, tap: Tap) -> None:
        assert self.roster
        ticks = {int(number): is_ticked for number, is_ticked in _ticks(tap, Tick.ROW).items()}
        # A tick that only repeats the reading must not outlast a change of class or columns.
        changed = {
            entry.row.number: ticks[entry.row.number]
            for entry in self.roster.entries
            if entry.row.number in ticks and (entry.doubt or ticks[entry.row.number] == bool(entry.left_out))
        }
        self._say(tap, changed)

    def _say(self, tap: Tap, is_child: dict[int, bool]) -> None:
        self.correct(tap, is_child={**self.choices.is_child, **is_child})


def _ticks(tap: Tap, kind: Tick) -> dict[str, bool]:
    return {name.partition("/")[2]: bool(value) for name, value in tap.fields.items() if name.startswith(f"{kind}/")}
