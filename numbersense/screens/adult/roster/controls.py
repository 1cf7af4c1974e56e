"""The questions about a class list, and the controls that correct its reading."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import groupby, starmap

from numbersense.core.checks import sort_key
from numbersense.exchange.class_lists import choices as asking
from numbersense.exchange.class_lists.choices import NO_COLUMN, NO_HEADINGS, Choices, NameColumns, Order
from numbersense.exchange.class_lists.entries import Entry, Reason, a_few, about_a_cell
from numbersense.exchange.class_lists.grid import Column
from numbersense.exchange.class_lists.groups import MOST_CLASSES
from numbersense.exchange.class_lists.names import first_names
from numbersense.exchange.class_lists.reading import Roster
from numbersense.exchange.class_lists.source import ENCODINGS
from numbersense.exchange.class_lists.vocabulary import Kind
from numbersense.language import Text, msg
from numbersense.ui.controls import figures, select, tool
from numbersense.ui.tree import Content, Node, el

MOST_LISTED = 200
_PARTS = NameColumns._fields
_PART_LABELS = (
    msg("list.given-column"),
    msg("list.family-column"),
    msg("list.second-family-column"),
    msg("list.full-column"),
)
_ORDERS = {
    "": msg("list.automatic"),
    Order.GIVEN_FIRST: msg("list.given-first"),
    Order.FAMILY_FIRST: msg("list.family-first"),
    Order.TWO_FAMILY_LAST: msg("list.two-family-last"),
    Order.TWO_FAMILY_FIRST: msg("list.two-family-first"),
}


class Tick(StrEnum):
    """What a tick box stands for. Its name is this, a slash, and the row's number, the class or the mark's place."""

    ROW = "row"
    CLASS = "class"
    MARK = "mark"


def question(roster: Roster) -> Node:
    assert roster.question
    asked = roster.question.message
    return el(".card.list-question", el("h3", asked), *_answers(roster), key=hash(asked))


def corrections(roster: Roster, choices: Choices) -> Node:
    # What has been ticked stays on screen until the element is replaced, so each reading gets its own.
    reading = hash((roster.sheet, roster.reader, roster.encoding, len(roster.entries), tuple(roster.by_class)))
    people = [entry for entry in roster.entries if entry.can_be_added and entry.left_out != Reason.ANOTHER_CLASS]
    key = f"{reading}/{sorted(roster.classes)}"
    order = select(msg("list.order"), "order", _ORDERS.items(), choices.order or "", data_change="order")
    return el(
        "details.card.list-corrections",
        el("summary", msg("list.corrections")),
        _section(
            msg("list.names-section"), *_column_choices(roster, "columns"), order if roster.reader.splits else None
        ),
        _section(
            msg("list.file-section"), _sheet_choice(roster), _heading_choice(roster), _encoding_choice(roster, choices)
        ),
        _class_choices(roster, key),
        _row_choices(people[:MOST_LISTED], key) if people else None,
        open=roster.problem is not None,
    )


def _answers(roster: Roster) -> list[Node]:
    match roster.question:
        case asking.WhichEncoding(samples=samples):
            best, *others = samples
            spellings = _buttons(tool("encoding", "plain", el("bdi", samples[name]), value=name) for name in others)
            return [
                _buttons([tool("encoding", "go", msg("list.spelt-right"), value=best)]),
                el("details", el("summary", msg("list.other-spellings")), spellings),
            ]
        case asking.WhichSheet():
            sheets = enumerate(roster.sheets[:MOST_LISTED])
            return [_buttons(tool("sheet", "plain", el("bdi", name), value=str(at)) for at, name in sheets)]
        case asking.WhichClass():
            each = (tool("one-class", "plain", *_class_label(roster, label), value=label) for label in _classes(roster))
            return [_buttons([*each, tool("every-class", "plain", msg("list.every-class"))])]
        case asking.WhichOrder(example=example, orders=orders):
            offered = first_names(example, orders).items()
            return [_buttons(tool("order", "plain", el("bdi", name), value=order) for name, order in offered)]
        case asking.WhichMarks(marks=marks):
            columns = groupby(enumerate(marks), lambda placed: placed[1].column)
            return [
                el("p", msg("list.untick-marks")),
                *(el(".chips", *starmap(_mark_tick, placed)) for _, placed in columns),
                _buttons([tool("marks", "go", msg("list.preview"))]),
            ]
        case asking.WhichRows(numbers=[number]):
            ((entry, doubt),) = ((entry, entry.doubt) for entry in roster.children if entry.doubt)
            yes = tool("keep", "plain", msg("list.keep-row"), value=number)
            no = tool("skip", "plain", msg("list.skip-row"), value=number)
            return [
                el("p", el("bdi", el("strong", entry.as_written)), el("span.note", doubt.note)),
                _buttons([yes, no]),
            ]
        case asking.WhichRows():
            unsure = [entry for entry in roster.children if entry.doubt][:MOST_LISTED]
            ticks = (_row_tick(entry, entry.doubt.note, False) for entry in unsure if entry.doubt)
            return [
                el("p", msg("list.tick-rows")),
                el(".chips", *ticks, key=unsure[0].row.number),
                _buttons([tool("rows", "go", msg("list.preview"))]),
            ]
    return [
        _first_rows(roster),
        el(".list-fields", *_column_choices(roster), _heading_choice(roster)),
        _buttons([tool("columns", "go", msg("list.preview"))]),
    ]


def _buttons(buttons: Iterable[Node]) -> Node:
    return el(".row", *buttons)


def _section(title: Text, *fields: Node | None) -> Node:
    return el("fieldset", el("legend", title), el(".list-fields", *fields))


def _tick(name: str, is_ticked: bool, act: str | None, *label: Content) -> Node:
    return el(
        "label.chip", el("input", type="checkbox", name=name, checked=is_ticked, data_change=act), el("span", *label)
    )


def _row_tick(entry: Entry, note: "Text | None", is_ticked: bool, act: str | None = None) -> Node:
    remark = el("span.note", note) if note else None
    return _tick(f"{Tick.ROW}/{entry.row.number}", is_ticked, act, el("bdi", entry.as_written), remark)


def _mark_tick(place: int, mark: asking.Mark) -> Node:
    names = el("bdi", a_few(list(mark.names.values())))
    return _tick(f"{Tick.MARK}/{place}", True, None, names, el("span.note", about_a_cell(mark.column, mark.cell)))


def _row_choices(people: list[Entry], key: str) -> Node:
    ticks = (_row_tick(e, e.left_out.note if e.left_out else None, not e.left_out, "rows") for e in people)
    return el("fieldset", el("legend", msg("list.rows-section")), el(".chips", *ticks), key=key)


def _classes(roster: Roster) -> list[str]:
    return sorted(roster.by_class, key=sort_key)[:MOST_CLASSES]


def _class_label(roster: Roster, label: str) -> list[Node]:
    return [el("bdi", label), el("span.note", a_few(roster.by_class[label]))]


def _filled(roster: Roster) -> list[Column]:
    return [column for column in roster.grid.columns if column.counts]


def _is_private(column: Column) -> bool:
    """Whether it may hold passwords or addresses. Those are hidden, because the screen may be on a projector."""
    return column.meaning.kind in (Kind.OTHER, Kind.LOGIN)


def _first_rows(roster: Roster) -> Node:
    columns = _filled(roster)
    rows: Iterable[list[Content]] = (
        [row.number, *("…" if _is_private(c) else row.cell(c.index)[:30] for c in columns)]
        for row in roster.grid.body[:3]
    )
    return el(".scrolls", figures([msg("list.row"), *(c.title for c in columns)], rows, "list-start"), tabindex=0)


def _column_options(roster: Roster) -> list[tuple[object, Text]]:
    return [(column.index, _column_label(column)) for column in _filled(roster)]


def _column_label(column: Column) -> Text:
    if _is_private(column):
        return column.title
    return msg("list.column-option", column=column.title, sample=column.sample[0][:18])


def _column_choices(roster: Roster, act: str | None = None) -> list[Node]:
    options = [("", msg("list.no-column")), *_column_options(roster)]
    return [
        select(label, part, options, "" if chosen is None else chosen, data_change=act)
        for part, label, chosen in zip(_PARTS, _PART_LABELS, roster.reader.columns, strict=True)
    ]


def _heading_choice(roster: Roster) -> Node:
    heading = roster.grid.heading
    rows = (
        (row.number, msg("list.row-option", row=row.number, sample=next(filter(None, row.cells))[:24]))
        for row in roster.top_rows
    )
    chosen = heading.number if heading else NO_HEADINGS
    options = [(NO_HEADINGS, msg("list.no-headings")), *rows]
    return select(msg("list.headings"), "heading-row", options, chosen, data_change="heading-row")


def _sheet_choice(roster: Roster) -> Node | None:
    if len(roster.sheets) < 2:
        return None
    return select(msg("list.sheet"), "sheet", enumerate(roster.sheets[:MOST_LISTED]), roster.sheet, data_change="sheet")


def _encoding_choice(roster: Roster, choices: Choices) -> Node | None:
    if not roster.encoding:
        return None
    options = [("", msg("list.automatic")), *ENCODINGS.items()]
    return select(msg("list.encoding"), "encoding", options, choices.encoding or "", data_change="encoding")


def _class_choices(roster: Roster, key: str) -> Node:
    options = [(NO_COLUMN, msg("list.no-class-column")), *_column_options(roster)]
    chosen: int | str
    if not roster.groups:
        chosen = NO_COLUMN
    elif roster.groups.column is None:
        chosen = ""
        options.insert(0, (chosen, msg("list.class-titles")))
    else:
        chosen = roster.groups.column
    column = select(msg("list.class-column"), "class-column", options, chosen, data_change="class-column")
    ticks = (
        _tick(f"{Tick.CLASS}/{c}", c in roster.classes, "classes", *_class_label(roster, c)) for c in _classes(roster)
    )
    chips = el(".chips", *ticks, key=key) if len(roster.by_class) > 1 else None
    return el("fieldset", el("legend", msg("list.class-section")), el(".list-fields", column), chips)
