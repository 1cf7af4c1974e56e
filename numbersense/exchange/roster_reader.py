"""Children's names from a class list: read right, or asked about. Nothing else in the file is kept."""

from collections import Counter

from numbersense.core.checks import InputError, name_key
from numbersense.exchange.class_lists import columns, groups, membership, names
from numbersense.exchange.class_lists.choices import (
    NO_COLUMN,
    NO_HEADINGS,
    Choices,
    Question,
    WhichColumns,
    WhichEncoding,
    WhichOrder,
    WhichRows,
    WhichSheet,
)
from numbersense.exchange.class_lists.grid import TOP_ROWS, arranged, names_its_columns
from numbersense.exchange.class_lists.membership import Entry
from numbersense.exchange.class_lists.names import Name, split
from numbersense.exchange.class_lists.roster import Roster
from numbersense.exchange.class_lists.source import MOST_BYTES, MOST_CHILDREN, Source, too_many
from numbersense.exchange.class_lists.vocabulary import mentions
from numbersense.exchange.sheets import Row

__all__ = ["MOST_BYTES", "Name", "Roster", "Source", "WhichColumns", "interpret", "read", "split"]

MOST_NAMESAKES, MOST_SHEETS = 50, 100


def read(data: bytes, class_name: str = "", choices: Choices | None = None) -> Roster:
    """Raises the first Question that `choices` leaves open."""
    roster = interpret(Source(data), class_name, choices or Choices())
    if trouble := roster.question or roster.problem:
        raise trouble
    return roster


def interpret(source: Source, class_name: str, choices: Choices) -> Roster:
    """The best reading, even if it is in doubt or of no use, so that the adult can see it and correct it."""
    encoding = choices.encoding or next(iter(source.encodings), None)
    sheets = source.sheets(encoding)
    sheet, which_sheet = _sheet(sheets, class_name) if choices.sheet is None else (choices.sheet, None)
    table = arranged(sheets[sheet][1], choices.heading_row, source.has_typed_commas)
    name_columns, which_columns = (choices.columns, None) if choices.columns else columns.find(table)
    reader = columns.reader(table, name_columns, choices.order)
    entries = [Entry(row, reader.name(row), reader.as_written(row)) for row in table.body]
    roster = Roster(encoding, [name for name, _ in sheets], sheet, sheets[sheet][1][:TOP_ROWS], table, reader, entries)
    membership.judge(table, entries, reader.used)
    which_class = _keep_to_the_class(roster, class_name, choices)
    membership.drop_repeats(table, entries)
    for entry in entries:
        if choices.heading_row == NO_HEADINGS and entry.doubt == membership.MAYBE_A_HEADING:
            entry.doubt = ""
        if (is_child := choices.is_child.get(entry.row.number)) is not None and entry.can_be_added:
            entry.left_out, entry.doubt = "" if is_child else entry.left_out or "left out by you", ""
    unsure = [entry.row.number for entry in roster.children if entry.doubt]
    roster.problem = _problem(roster.names)
    roster.question = (
        (None if choices.encoding else _which_encoding(roster, source.encodings))
        or which_sheet
        or which_columns
        or which_class
        or (None if choices.order or roster.problem else _which_order(roster))
        or (WhichRows(unsure) if unsure and not roster.problem else None)
    )
    return roster


def _sheet(sheets: list[tuple[str, list[Row]]], class_name: str) -> tuple[int, Question | None]:
    named = [at for at, (name, _) in enumerate(sheets) if name and name_key(name) == name_key(class_name)]
    headed = [at for at, (_, rows) in enumerate(sheets[:MOST_SHEETS]) if names_its_columns(rows)]
    possible = [at for at in named if at in headed or len(sheets[at][1]) > 1] or headed or range(len(sheets))
    which = WhichSheet(f"Which of that workbook's {len(sheets)} sheets is this class?")
    return possible[0], which if len(possible) > 1 or len(sheets) > MOST_SHEETS else None


def _keep_to_the_class(roster: Roster, class_name: str, choices: Choices) -> Question | None:
    if choices.class_column is None:
        named = (class_name, *sorted(choices.classes or ()))
        found = next(filter(None, (groups.find(roster.table, roster.reader.used, name) for name in named)), None)
    elif not NO_COLUMN < choices.class_column < len(roster.table.columns):
        return None
    else:
        found = groups.in_column(roster.table, choices.class_column, class_name)
    if not found:
        return None
    membership.drop_repeats(roster.table, roster.entries, found.column)  # so that the classes' sizes are true
    cells = [(entry, cell) for entry, cell in zip(roster.entries, found.cells, strict=True) if not entry.left_out]
    roster.groups, roster.class_sizes = found, found.sizes(cell for _, cell in cells)
    wanted, question = choices.classes or found.matching(class_name), None
    if not wanted and len(roster.class_sizes) > 1:
        near = found.near(class_name)
        wanted, question = frozenset([near] if near else []), groups.question(roster.class_sizes, near, class_name)
    roster.classes, keys = wanted, set(map(name_key, wanted))
    for entry, cell in cells if wanted else ():
        if not cell and len(roster.class_sizes) > 1:
            entry.doubt = "it has no class"
        elif cell and keys.isdisjoint(map(name_key, groups.labels_in(cell))):
            entry.left_out = membership.ANOTHER_CLASS
    return question


def _which_encoding(roster: Roster, encodings: list[str]) -> Question | None:
    """Only a difference in the names is worth a question."""
    if len(encodings) < 2:
        return None
    accented = [text for entry in roster.entries if not (text := str(entry.name)).isascii()][:200]
    spelt = [text.encode(encodings[0], "replace") for text in accented]
    readings = {tuple(text.decode(encoding, "replace") for text in spelt): encoding for encoding in reversed(encodings)}
    differing = [at for at in range(len(spelt)) if len({reading[at] for reading in readings}) > 1][:3]
    samples = {encoding: ", ".join(reading[at] for at in differing) for reading, encoding in readings.items()}
    return WhichEncoding({e: samples[e] for e in encodings if e in samples}) if differing else None


def _which_order(roster: Roster) -> Question | None:
    reader = roster.reader
    if not reader.splits or reader.order:
        return None
    children = [
        e for e in roster.children[:200] if "," in (whole := reader.whole(e.row)) or not names.shown_order(whole)
    ]
    heading = roster.table.heading.cell(reader.columns.full) if roster.table.heading else ""
    has_commas = any("," in reader.whole(entry.row) for entry in children)
    if has_commas and sum(names.leaning(entry.name) < 0 for entry in children) < 2:
        return None  # one "Robert, Marine" is not enough to doubt a comma
    in_capitals = all(str(e.name).isupper() for e in children) and any(len(e.name.family) > 2 for e in children)
    is_suspect = not has_commas and (in_capitals or mentions(heading, "often_family_first"))
    if not names.seem_swapped([entry.name for entry in children], is_suspect):
        return None
    example = min((entry for entry in children if entry.name.family), key=lambda entry: names.leaning(entry.name))
    return WhichOrder(reader.whole(example.row))


def _problem(found: list[Name]) -> InputError | None:
    if not found:
        return InputError("No children's names were found there. Check that it is the class list, or paste the names.")
    if len(found) > MOST_CHILDREN:
        return too_many()
    ((name, count),) = Counter(name_key(str(name)) for name in found).most_common(1)
    if count > MOST_NAMESAKES:
        return InputError(f'{count:,} children there are called "{name}". Check which column holds the names.')
    return None
