"""A class's term on one page: who needs what, then children by skills."""

from collections.abc import Collection, Sequence
from datetime import date
from functools import partial
from itertools import pairwise

from numbersense.core.checks import InputError
from numbersense.language import Text, msg, sentences
from numbersense.paper.sheet import INK, MARGIN, PALE, SOFT, Section, Sheet
from numbersense.records import classes
from numbersense.records.store import Store
from numbersense.reports import class_summary
from numbersense.reports.child import ChildReport
from numbersense.reports.grid import Column, Mark
from numbersense.reports.school import ClassReport, report_on
from numbersense.reports.scores import Period

CHILDREN_A_PAGE = 32
NAME_WIDTH, WIDEST_COLUMN, TITLES_HEIGHT, LEGEND_HEIGHT = 34, 20, 19, 5
LOWEST_ROW, TALLEST_ROW, ROOM_FOR_ROWS = 3.3, 6, 105
TEXT_SIZE, FIGURE_SIZE, NOTE_SIZE = 10, 7.5, 6.5
FILLS = {Mark.MEETS: (222, 243, 219), Mark.BELOW: (255, 199, 194)}


def _report_on(store: Store, name: str | None, period: Period, only: Collection[str] | None) -> ClassReport:
    if not name:
        raise InputError(msg("school.whose"))
    with store.reading() as db:
        report = report_on(db, classes.find(db, name).name, period, only)
    assert isinstance(report, ClassReport)
    if not report.children:
        raise InputError(msg("printing.empty-class", name=name))
    return report


def term_summary(
    sheet: Sheet, store: Store, name: str | None, period: Period, only: Collection[str] | None = None
) -> None:
    """A larger class's grid carries on over the page, and it starts there if many long names leave no room."""
    report = _report_on(store, name, period, only)
    dates = msg("family-page.dates", **period.values), msg("family-page.printed", day=date.today())
    note = sentences(msg("school.sheet-year", year=class_summary.year_of(report.room.year)), *dates)
    footnote = sentences(class_summary.about_the_grid(report), class_summary.who_is_named(report))
    start = partial(sheet.start, msg("school.sheet-title", room=report.title), note, until=MARGIN + 19)
    for first in range(0, len(report.children) if report.asked_columns else 1, CHILDREN_A_PAGE):
        children = report.children[first : first + CHILDREN_A_PAGE]
        start()
        rows = len(children) + (3 if report.room.year else 1)
        height = max(LOWEST_ROW, min(TALLEST_ROW, ROOM_FOR_ROWS / rows))
        grid = LEGEND_HEIGHT + TITLES_HEIGHT + rows * height + 3 + sheet.paragraph_height(footnote, NOTE_SIZE)
        if not first:
            sections = [
                Section(msg("progress.who-needs-help"), class_summary.who_needs_help(report)),
                Section(msg("school.whole-class"), class_summary.the_rest(report)),
            ]
            sheet.sections(sections, TEXT_SIZE, until=sheet.bottom - (grid if report.asked_columns else 0))
            if report.asked_columns and sheet.y > sheet.bottom - grid:
                start()
        if report.asked_columns:
            sheet.set_xy(MARGIN, _grid(sheet, report, children, sheet.y + 1, height) + 2)
            sheet.paragraph(footnote, NOTE_SIZE, SOFT)


def _grid(sheet: Sheet, report: ClassReport, children: Sequence[ChildReport], top: float, height: float) -> float:
    """Returns where it ends."""
    columns, top = report.asked_columns, top + LEGEND_HEIGHT
    width = min(WIDEST_COLUMN, (sheet.epw - NAME_WIDTH) / len(columns))
    for place, (mark, words) in enumerate(class_summary.legend(report).items()):
        x = MARGIN + place * sheet.epw / 2
        _box(sheet, x, top - 5, 4, 4, mark)
        sheet.write_at(x + 4, top - 4.8, words, 8, sheet.epw / 2 - 4)
    _titles(sheet, columns, top + TITLES_HEIGHT, width)
    rows: list[tuple[Text, list[tuple[object, Mark]]]] = []
    if report.room.year:
        rows.append((msg("school.standard"), [(c.standard.code if c.standard else "", Mark.PLAIN) for c in columns]))
        rows.append((msg("school.expected"), [(c.standard.reach if c.standard else "", Mark.PLAIN) for c in columns]))
    for child in children:
        cells = [column.cells[child.child.id] for column in columns]
        rows.append((child.child.name, [(cell.figure, cell.mark) for cell in cells]))
    rows.append((msg("school.middle"), [("–" if c.middle is None else c.middle, Mark.PLAIN) for c in columns]))
    y = top + TITLES_HEIGHT
    for label, figures in rows:
        _row(sheet, y, label, figures, width, height)
        y += height
    sheet.set_draw_color(INK)
    for rule in (y - height, y - height * (len(children) + 1)):
        sheet.stroke(MARGIN, rule, MARGIN + NAME_WIDTH + len(columns) * width, rule)
    return y


def _titles(sheet: Sheet, columns: Sequence[Column], bottom: float, width: float) -> None:
    """The titles run up the page. Each turns about its own middle, so that it stays in its column when mirrored."""
    for place, column in enumerate(columns):
        x, y = MARGIN + NAME_WIDTH + (place + 0.5) * width, bottom - TITLES_HEIGHT / 2
        with sheet.rotation(90, sheet.left_of(x, 0), y):
            sheet.write_at(x - TITLES_HEIGHT / 2, y - 1.7, column.skill.title, FIGURE_SIZE, TITLES_HEIGHT)


def _row(
    sheet: Sheet, y: float, label: Text, figures: Sequence[tuple[object, Mark]], width: float, height: float
) -> None:
    line = y + (height - FIGURE_SIZE * 0.45) / 2
    _box(sheet, MARGIN, y, NAME_WIDTH, height, Mark.PLAIN)
    sheet.write_at(MARGIN, line, label, FIGURE_SIZE, NAME_WIDTH)
    for place, (figure, mark) in enumerate(figures):
        x, sign = MARGIN + NAME_WIDTH + place * width, 0 if mark is Mark.PLAIN else 2.2
        _box(sheet, x, y, width, height, mark)
        sheet.write_at(x + sign - 0.6, line, str(figure), FIGURE_SIZE, width - sign + 1.2, centred=True)


def _box(sheet: Sheet, x: float, y: float, width: float, height: float, mark: Mark) -> None:
    """A tick or a triangle says what the colour does, for a printer that has only black."""
    if mark in FILLS:
        sheet.set_fill_color(FILLS[mark])
        sheet.oblong(x, y, width, height, filled=True)
        sheet.set_draw_color(INK)
        sheet.set_line_width(0.25 if mark is Mark.MEETS else 0.5)
        corners = (
            [(0, 0), (0.5, 0.7), (1.5, -0.8)] if mark is Mark.MEETS else [(0.2, -0.5), (1.4, -0.5), (0.8, 0.6)] * 2
        )
        for start, end in pairwise((x + 0.8 + across, y + height / 2 + down) for across, down in corners):
            sheet.stroke(*start, *end)
    sheet.set_draw_color(PALE)
    sheet.set_line_width(0.2)
    sheet.oblong(x, y, width, height)
