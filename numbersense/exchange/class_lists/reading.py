"""Children's names from a class list: read right, or asked about. Nothing else in the file is kept."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from numbersense.core.checks import InputError, name_key
from numbersense.exchange.class_lists import columns, groups, marks
from numbersense.exchange.class_lists.choices import (
    NO_COLUMN,
    NO_HEADINGS,
    Choices,
    Question,
    WhichClass,
    WhichRows,
    WhichSheet,
)
from numbersense.exchange.class_lists.columns import NameReader
from numbersense.exchange.class_lists.entries import NO_CLASS, Entry, Reason, drop_repeats, leave_out, raise_doubts
from numbersense.exchange.class_lists.grid import TOP_ROWS, Grid, arranged, heading_index
from numbersense.exchange.class_lists.groups import Groups
from numbersense.exchange.class_lists.headings import meaning
from numbersense.exchange.class_lists.names import Name, order_question
from numbersense.exchange.class_lists.source import MOST_CHILDREN, Source, too_many
from numbersense.exchange.sheets import Row
from numbersense.language import Text, msg

MOST_NAMESAKES, MOST_SHEETS = 50, 100


class IgnoredRow(NamedTuple):
    number: int
    reason: Reason


@dataclass
class Roster:
    """One reading of a class list: who is in it, what was ignored, and how that was decided."""

    encoding: str | None
    sheets: list[str]
    sheet: int
    top_rows: list[Row]  # the adult can pick any of them as the headings
    grid: Grid
    reader: NameReader
    entries: list[Entry]  # one for each row of the grid's body
    groups: Groups | None = None
    by_class: dict[str, list[str]] = field(default_factory=dict)  # the children's names in each class
    classes: frozenset[str] = frozenset()  # those that are kept, or none for all
    question: Question | None = None
    problem: InputError | None = None  # why nobody can be added

    @property
    def children(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.left_out]

    @property
    def names(self) -> list[Name]:
        return [entry.name for entry in self.children]

    @property
    def ignored_rows(self) -> list[IgnoredRow]:
        above = [IgnoredRow(row.number, Reason.ABOVE_HEADINGS) for row in self.grid.above]
        return above + [IgnoredRow(entry.row.number, entry.left_out) for entry in self.entries if entry.left_out]

    @property
    def ignored_columns(self) -> list[Text]:
        return [c.title for c in self.grid.columns if c.index not in self.reader.used and (c.heading or c.counts)]

    @property
    def ignored_notes(self) -> int:
        return sum(self.reader.has_a_note(entry.row) for entry in self.children)

    @property
    def ignored_sheets(self) -> list[str]:
        return [name for at, name in enumerate(self.sheets) if at != self.sheet]


def interpret(source: Source, class_name: str, choices: Choices) -> Roster:
    """The best reading, even if it is in doubt or of no use, so that the adult can see it and correct it."""
    encoding = source.encoding and (choices.encoding or source.encoding)
    sheets = source.sheets(encoding)
    sheet, which_sheet = _sheet(sheets, class_name) if choices.sheet is None else (choices.sheet, None)
    grid = arranged(sheets[sheet][1], choices.heading_row, source.has_typed_commas)
    name_columns, which_columns = (choices.columns, None) if choices.columns else columns.find(grid)
    reader = columns.reader(grid, name_columns, choices.order)
    entries = [Entry(row, reader.name(row), reader.as_written(row)) for row in grid.body]
    roster = Roster(encoding, [name for name, _ in sheets], sheet, sheets[sheet][1][:TOP_ROWS], grid, reader, entries)
    leave_out(grid, entries, reader.used)
    marks.leave_out(grid, entries, reader.used)
    raise_doubts(roster.children, grid)
    which_class = _keep_to_the_class(roster, class_name, choices)
    drop_repeats(grid, entries)
    for entry in entries:
        _overrule(entry, choices)
    roster.problem = _problem(roster.names)
    # Until the names' columns are known, any cell may be a name.
    name_cells = (cell for row in grid.body for at, cell in enumerate(row.cells) if which_columns or at in reader.used)
    which_encoding = None if choices.encoding else source.question(name_cells)
    roster.question = next(filter(None, (which_encoding, which_sheet, which_columns, which_class)), None)
    if not roster.question and not roster.problem:
        roster.question = _question_about_names(roster, choices)
    return roster


def _overrule(entry: Entry, choices: Choices) -> None:
    """What the adult has said about a row overrules its reading."""
    if choices.heading_row == NO_HEADINGS and entry.doubt and entry.doubt.is_about_headings:
        entry.doubt = None
    is_child = choices.is_child.get(entry.row.number)
    if is_child is None or not entry.can_be_added:
        return
    entry.doubt = None
    if is_child:
        entry.left_out = None
    elif not entry.left_out:
        entry.left_out = Reason.BY_CHOICE


def _question_about_names(roster: Roster, choices: Choices) -> Question | None:
    reader, grid = roster.reader, roster.grid
    if unsure := [entry.row.number for entry in roster.children if entry.doubt]:
        return WhichRows(unsure)
    unsaid = [entry for entry in roster.children if entry.row.number not in choices.is_child]
    if which_marks := marks.question(grid, unsaid, {*reader.used, roster.groups.column if roster.groups else None}):
        return which_marks
    if not reader.splits or reader.order:
        return None
    heading = grid.heading.cell(reader.columns.full) if grid.heading else ""
    return order_question([reader.whole(entry.row) for entry in roster.children[:200]], meaning(heading).order)


def _sheet(sheets: list[tuple[str, list[Row]]], class_name: str) -> tuple[int, Question | None]:
    named = [at for at, (name, _) in enumerate(sheets) if name and name_key(name) == name_key(class_name)]
    headed = [at for at, (_, rows) in enumerate(sheets[:MOST_SHEETS]) if heading_index(rows) is not None]
    possible = [at for at in named if at in headed or len(sheets[at][1]) > 1]
    if not possible:
        possible = headed if headed else list(range(len(sheets)))
    if len(possible) > 1 or len(sheets) > MOST_SHEETS:
        return possible[0], WhichSheet(msg("list-reading.which-sheet", count=len(sheets)))
    return possible[0], None


def _keep_to_the_class(roster: Roster, class_name: str, choices: Choices) -> Question | None:
    if choices.class_column is None:
        named = (class_name, *sorted(choices.classes or ()))
        found = next(filter(None, (groups.find(roster.grid, roster.reader.used, name) for name in named)), None)
    elif not NO_COLUMN < choices.class_column < len(roster.grid.columns):
        return None
    else:
        found = groups.in_column(roster.grid, choices.class_column, class_name)
    if not found:
        return None
    drop_repeats(roster.grid, roster.entries, found.column)  # so that the classes' sizes are true
    cells = [(entry, cell) for entry, cell in zip(roster.entries, found.cells, strict=True) if not entry.left_out]
    roster.groups, roster.by_class = found, found.by_class((str(entry.name), cell) for entry, cell in cells)
    wanted, question = choices.classes or found.matching(class_name), None
    if not wanted and len(roster.by_class) > 1:
        heading = roster.grid.heading.cell(found.column)[:40] if roster.grid.heading else ""
        key = "list-reading.which-group" if heading else "list-reading.which-class"
        question = WhichClass(msg(key, count=len(roster.by_class), column=heading))
    roster.classes, keys = wanted, set(map(name_key, wanted))
    for entry, cell in cells if wanted else ():
        if not cell and len(roster.by_class) > 1:
            entry.doubt = NO_CLASS
        elif cell and keys.isdisjoint(map(name_key, groups.labels_in(cell))):
            entry.left_out = Reason.ANOTHER_CLASS
    return question


def _problem(found: list[Name]) -> InputError | None:
    if not found:
        return InputError(msg("list-reading.no-names"))
    if len(found) > MOST_CHILDREN:
        return too_many()
    ((name, count),) = Counter(name_key(str(name)) for name in found).most_common(1)
    if count > MOST_NAMESAKES:
        return InputError(msg("list-reading.one-name", count=count, name=name))
    return None
