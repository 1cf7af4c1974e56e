"""The questions about a class list, and the controls that correct its reading."""

from collections.abc import Iterable

from numbersense.core.checks import counted, sort_key
from numbersense.exchange.class_lists import choices as asking
from numbersense.exchange.class_lists.choices import NO_COLUMN, NO_HEADINGS, Choices, NameColumns, Order
from numbersense.exchange.class_lists.grid import Column
from numbersense.exchange.class_lists.groups import MOST_CLASSES
from numbersense.exchange.class_lists.membership import ANOTHER_CLASS, Entry
from numbersense.exchange.class_lists.names import Name, split
from numbersense.exchange.formats.charsets import CHARSETS
from numbersense.exchange.roster_reader import Roster
from numbersense.ui.controls import figures, select, tool
from numbersense.ui.tree import Node, el

MOST_LISTED = 200
_PARTS = NameColumns._fields
_PART_LABELS = ("First name", "Last name", "Second last name", "Or the whole name")
_ORDERS = {
    "": "Work it out",
    Order.GIVEN_FIRST: "First name, then last name",
    Order.FAMILY_FIRST: "Last name, then first name",
    Order.TWO_FAMILY_LAST: "First name, then two last names",
    Order.TWO_FAMILY_FIRST: "Two last names, then first name",
}


def children(count: int) -> str:
    return counted(count, "child", "children")


def name_of(name: Name) -> Node:
    return el("bdi", el("strong", name.given), f" {name.family}")


def question(roster: Roster) -> Node:
    return el(".card.list-question", el("h3", str(roster.question)), *_answers(roster), key=str(roster.question))


def corrections(roster: Roster, choices: Choices) -> Node:
    # What has been ticked stays on screen until the element is replaced, so each reading gets its own.
    reading = hash((roster.sheet, roster.reader, roster.encoding, len(roster.entries), str(roster.class_sizes)))
    people = [entry for entry in roster.entries if entry.can_be_added and entry.left_out != ANOTHER_CLASS]
    ticks = (_row_tick(entry, entry.left_out, not entry.left_out, "rows") for entry in people[:MOST_LISTED])
    order = select("Whole names are written", "order", _ORDERS.items(), choices.order or "", data_change="order")
    return el(
        "details.card.list-corrections",
        el("summary", "Something not right? Change how the list is read"),
        _section("The names", *_column_choices(roster, "columns"), roster.reader.splits and order),
        _section("The file", _sheet_choice(roster), _heading_choice(roster), _encoding_choice(roster, choices)),
        _class_choices(roster, reading),
        bool(people)
        and el("fieldset", el("legend", "Who to add"), el(".chips", *ticks), key=f"{reading}/{sorted(roster.classes)}"),
        open=bool(roster.problem) or None,
    )


def _answers(roster: Roster) -> list[Node]:
    match roster.question:
        case asking.WhichEncoding(samples=samples):
            return [_buttons(tool("encoding", "plain", el("bdi", text), value=name) for name, text in samples.items())]
        case asking.WhichSheet():
            sheets = enumerate(roster.sheets[:MOST_LISTED])
            return [_buttons(tool("sheet", "plain", el("bdi", name), value=str(at)) for at, name in sheets)]
        case asking.WhichClass():
            each = (
                tool("one-class", "go" if label in roster.classes else "plain", *_sized(roster, label), value=label)
                for label in _classes(roster)
            )
            return [_buttons([*each, tool("every-class", "plain", "Add everyone")])]
        case asking.WhichOrder(example=example):
            orders = (Order.FAMILY_FIRST, Order.GIVEN_FIRST)
            return [_buttons(tool("order", "plain", el("bdi", split(example, o).given), value=o) for o in orders)]
        case asking.WhichRows():
            unsure = [entry for entry in roster.children if entry.doubt][:MOST_LISTED]
            return [
                el("p", "Tick any that should be added."),
                el(".chips", *(_row_tick(entry, entry.doubt, False) for entry in unsure), key=unsure[0].row.number),
                _buttons([tool("rows", "go", "Preview")]),
            ]
    return [
        _first_rows(roster),
        el(".list-fields", *_column_choices(roster), _heading_choice(roster)),
        _buttons([tool("columns", "go", "Preview")]),
    ]


def _buttons(buttons: Iterable[Node]) -> Node:
    return el(".row", *buttons)


def _section(title: str, *fields: object) -> Node:
    return el("fieldset", el("legend", title), el(".list-fields", *fields))


def _tick(name: str, is_ticked: bool, act: str | None, *label: object) -> Node:
    return el(
        "label.chip", el("input", type="checkbox", name=name, checked=is_ticked, data_change=act), el("span", *label)
    )


def _row_tick(entry: Entry, note: str, is_ticked: bool, act: str | None = None) -> Node:
    return _tick(f"row/{entry.row.number}", is_ticked, act, el("bdi", entry.as_written), note and el("span.note", note))


def _classes(roster: Roster) -> list[str]:
    return sorted(roster.class_sizes, key=sort_key)[:MOST_CLASSES]


def _sized(roster: Roster, label: str) -> list[Node]:
    return [el("bdi", label), el("span.note", children(roster.class_sizes[label]))]


def _filled(roster: Roster) -> list[Column]:
    return [column for column in roster.table.columns if column.counts]


def _is_private(column: Column) -> bool:
    """A laptop may be on the projector, and such a column may hold passwords or addresses."""
    return column.meaning.kind in ("other", "login")


def _first_rows(roster: Roster) -> Node:
    columns = _filled(roster)
    rows = (
        [row.number, *("…" if _is_private(c) else row.cell(c.index)[:30] for c in columns)]
        for row in roster.table.body[:3]
    )
    return el(".scrolls", figures(["Row", *(c.title for c in columns)], rows, "list-start"), tabindex=0)


def _column_options(roster: Roster) -> list[tuple[object, str]]:
    return [(c.index, c.title if _is_private(c) else f"{c.title} ({c.sample[0][:18]}…)") for c in _filled(roster)]


def _column_choices(roster: Roster, act: str | None = None) -> list[Node]:
    options = [("", "None"), *_column_options(roster)]
    return [
        select(label, part, options, "" if chosen is None else chosen, data_change=act)
        for part, label, chosen in zip(_PARTS, _PART_LABELS, roster.reader.columns, strict=True)
    ]


def _heading_choice(roster: Roster) -> Node:
    heading = roster.table.heading
    rows = ((row.number, f"Row {row.number}: {next(filter(None, row.cells))[:24]}…") for row in roster.top_rows)
    chosen = heading.number if heading else NO_HEADINGS
    return select(
        "Headings", "heading-row", [(NO_HEADINGS, "There are none"), *rows], chosen, data_change="heading-row"
    )


def _sheet_choice(roster: Roster) -> Node | None:
    sheets = enumerate(roster.sheets[:MOST_LISTED])
    return select("Sheet", "sheet", sheets, roster.sheet, data_change="sheet") if len(roster.sheets) > 1 else None


def _encoding_choice(roster: Roster, choices: Choices) -> Node | None:
    options = [("", "Work it out"), *((name, charset.title) for name, charset in CHARSETS.items())]
    label = "Alphabet, if letters look wrong"
    return (
        select(label, "encoding", options, choices.encoding or "", data_change="encoding") if roster.encoding else None
    )


def _class_choices(roster: Roster, reading: int) -> Node:
    groups = roster.groups
    options = [(NO_COLUMN, "None: add everyone"), *_column_options(roster)]
    if groups and groups.column is None:
        options.insert(0, ("", "The titles between the names"))
    chosen = NO_COLUMN if not groups else "" if groups.column is None else groups.column
    ticks = (_tick(f"class/{c}", c in roster.classes, "classes", *_sized(roster, c)) for c in _classes(roster))
    return el(
        "fieldset",
        el("legend", "The class"),
        el(".list-fields", select("Column of classes", "class-column", options, chosen, data_change="class-column")),
        len(roster.class_sizes) > 1 and el(".chips", *ticks, key=f"{reading}/{sorted(roster.classes)}"),
    )
