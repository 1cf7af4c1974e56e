"""A grid of a class's children by skill, marked against the curriculum's standards."""

from numbersense.core.years import Year
from numbersense.language import Text, listed, msg, sentences
from numbersense.records.classes import Class
from numbersense.reports import class_summary
from numbersense.reports.grid import Cell, Mark
from numbersense.reports.school import ClassReport
from numbersense.screens.adult.report_parts import link
from numbersense.ui.controls import select
from numbersense.ui.tree import Content, Node, el

SIGNS = {Mark.MEETS: "✓", Mark.BELOW: "▼"}


def year_picker(room: Class) -> Node:
    years = [(each or "", class_summary.year_of(each)) for each in (None, *Year)]
    return select(msg("school.year"), "year", years, room.year or "", data_change="year")


def grid_card(report: ClassReport) -> Node:
    legend, heading = class_summary.legend(report), el("h3", msg("school.grid"))
    offer = None if report.room.year else el("p", msg("school.set-the-year"))
    unasked = listed(column.skill.title for column in report.columns if not column.is_asked)
    keys = (el(f"span.reach-key.{mark}", SIGNS[mark], " ", words) for mark, words in legend.items())
    grid = el(".scrolls.sideways", _grid(report, legend), tabindex=0, role="group", aria_label=msg("school.grid"))
    notes = sentences(class_summary.about_the_grid(report), unasked and msg("progress.not-asked", skills=unasked))
    return el(".card", heading, offer, el(".links", *keys), grid, el("p.note", notes))


def _grid(report: ClassReport, legend: dict[Mark, Text]) -> Node:
    columns = report.asked_columns
    titles = (el("th", el("span.upright", column.skill.title), scope="col") for column in columns)
    head = [el("tr", el("th", msg("progress.child"), scope="col"), *titles)]
    foot = [_row(msg("school.middle"), ["–" if column.middle is None else column.middle for column in columns])]
    if report.room.year:
        codes: list[Content] = [c.standard and el("span.code", c.standard.code) for c in columns]
        head.append(_row(msg("school.standard"), codes))
        head.append(_row(msg("school.expected"), [c.standard and c.standard.reach for c in columns]))
        met: list[Content] = [c.marked(Mark.MEETS) if c.standard and c.known else "" for c in columns]
        foot.append(_row(msg("school.meeting-it"), met))
    body = (
        el("tr", el("th", link(child), scope="row"), *(_cell(c.cells[child.child.id], legend) for c in columns))
        for child in report.children
    )
    return el("table.class-grid", el("thead", *head), el("tbody", *body), el("tfoot", *foot))


def _row(label: Text, cells: list[Content]) -> Node:
    return el("tr", el("th", label, scope="row"), *(el("td", cell) for cell in cells))


def _cell(cell: Cell, legend: dict[Mark, Text]) -> Node:
    sign = (
        el("span.reach-sign", SIGNS[cell.mark], role="img", aria_label=legend[cell.mark])
        if cell.mark in SIGNS
        else None
    )
    return el(f"td.{cell.mark}", sign, el("bdi", cell.figure), marks={"unknown": cell.reach is None})
