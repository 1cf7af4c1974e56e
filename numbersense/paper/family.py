"""The parts of a child's page for their family. Each is told where its top is, and most have a set height."""

from collections.abc import Sequence

from numbersense.language import Text, msg
from numbersense.paper.sheet import INK, MARGIN, PALE, SMALLEST_SIZE, Section, Sheet
from numbersense.reports.child import SkillReport
from numbersense.reports.facts import FactsReport, Knowing
from numbersense.reports.timeline import Timeline

GUTTER, HEADING, HEADING_SIZE, TEXT_SIZE, SMALL_SIZE = 6, 7, 13, 11, 8
CHARTS, CHARTS_HEIGHT, CHART_SIDE = 4, 35, 9
FACT_ROW, FACTS_HEIGHT = 3.9, 49
SKILL_ROW, SKILLS_HEIGHT = 4.3, 45
SKILL_COLUMNS = (0.28, 0.29, 0.11, 0.1, 0.22)  # shares of the width


def _half(sheet: Sheet, second: bool) -> tuple[float, float]:
    """Where one of the page's two columns starts, and its width."""
    width = (sheet.epw - GUTTER) / 2
    return MARGIN + second * (width + GUTTER), width


def columns(sheet: Sheet, both: Sequence[Sequence[Section]], until: float) -> float:
    """Writes two columns, in type that is small enough to end by `until`. Returns where they end."""
    top, size, halves = sheet.y, float(TEXT_SIZE), [_half(sheet, second) for second in (False, True)]

    def keep_to(x: float, width: float) -> None:
        left = sheet.left_of(x, width)
        sheet.set_margins(left, MARGIN, sheet.w - left - width)
        sheet.set_xy(left, top)

    keep_to(*halves[0])
    while (end := top + max(sheet.height_of(each, size) for each in both)) > until and size > SMALLEST_SIZE:
        size -= 0.5
    for half, sections in zip(halves, both, strict=True):
        keep_to(*half)
        sheet.write_sections(sections, size)
    sheet.set_margin(MARGIN)
    return end


def charts(sheet: Sheet, top: float, timelines: Sequence[Timeline]) -> None:
    sheet.write_at(MARGIN, top, msg("chart.reach"), HEADING_SIZE, sheet.epw)
    step = (sheet.epw + GUTTER) / CHARTS
    for place, timeline in enumerate(timelines):
        _chart(sheet, MARGIN + place * step, top + HEADING, step - GUTTER, timeline)


def _chart(sheet: Sheet, left: float, top: float, width: float, timeline: Timeline) -> None:
    floor, has_grown = top + 21, timeline.growth.has_grown
    sheet.write_at(left, top - 1, timeline.growth.skill.title, 10, width)
    sheet.write_at(left, top + 3, timeline.verdict, SMALL_SIZE, width)
    line = timeline.line(left + CHART_SIDE, floor, width - 2 * CHART_SIDE, 13)
    points = [(sheet.left_of(x, 0), y) for x, y in line]
    if has_grown:
        sheet.set_fill_color(PALE)
        sheet.polygon([(points[0][0], floor), *points, (points[-1][0], floor)], style="F")
    sheet.set_line_width(0.6 if has_grown else 0.3)
    sheet.polyline(points)
    sheet.set_line_width(0.2)
    sheet.stroke(left + 1, floor, left + width, floor)
    for end, label_x in ((0, left - 1), (-1, left + width - CHART_SIDE + 1)):
        (x, y), point = line[end], timeline.points[end]
        sheet.set_fill_color(INK)
        sheet.oval(x - 0.8, y - 0.8, 1.6, 1.6, filled=True)
        sheet.write_at(label_x, min(y - 2.5, floor - 5), str(point.reach), 11, CHART_SIDE, centred=True)
        day = msg("chart.day", day=point.day)
        sheet.write_at(x - CHART_SIDE, floor + 0.5, day, SMALL_SIZE, 2 * CHART_SIDE, centred=True)


def facts_grids(sheet: Sheet, top: float, facts: FactsReport) -> None:
    """The key stands in the corner that the triangle of sums leaves empty."""
    sheet.write_at(MARGIN, top, msg("facts.title"), HEADING_SIZE, sheet.epw)
    for second, grid in ((False, facts.adding), (True, facts.taking_away)):
        left, width = _half(sheet, second)
        step = width / len(grid.rows)
        for row, cells in enumerate(grid.rows):
            for column, cell in enumerate(cells):
                _fact(sheet, left + column * step, top + HEADING + row * FACT_ROW, step, cell.knowing, cell.written)
    for row, (knowing, label) in enumerate(facts.legend.items()):
        x, y = MARGIN + width / 2, top + HEADING + row * FACT_ROW
        _fact(sheet, x, y, step, knowing)
        sheet.write_at(x + step, y - 0.2, label, SMALL_SIZE, width / 2 - step)


def _fact(sheet: Sheet, x: float, y: float, step: float, knowing: Knowing, written: str = "") -> None:
    """Known is shaded, worked out is boxed, right so far is underlined, and not yet is boxed with dashes."""
    box = x + 0.6, y + 0.2, step - 0.8, FACT_ROW - 0.7
    if knowing is Knowing.KNOWN:
        sheet.set_fill_color(PALE)
        sheet.oblong(*box, filled=True)
    if knowing is Knowing.RIGHT:
        sheet.set_line_width(0.25)
        sheet.stroke(x + 0.6, y + FACT_ROW - 0.5, x + step - 0.2, y + FACT_ROW - 0.5)
    elif knowing is not Knowing.UNASKED:
        dash = 0.6 if knowing is Knowing.NOT_YET else 0
        sheet.set_line_width(0.25)
        sheet.set_dash_pattern(dash, dash)
        sheet.oblong(*box)
        sheet.set_dash_pattern()
    if written:
        sheet.write_at(x + 0.2, y + 0.4, written, 6.5, step, centred=True)


def skills_table(sheet: Sheet, top: float, skills: Sequence[SkillReport]) -> None:
    sheet.write_at(MARGIN, top, msg("family-page.skills"), HEADING_SIZE, sheet.epw)
    heads = ("", msg("progress.right-first-time"), msg("progress.reach"), msg("progress.level"), "")
    middle = (len(skills) + 1) // 2
    sheet.set_line_width(0.1)
    for second, own in ((False, skills[:middle]), (True, skills[middle:])):
        left, width = _half(sheet, second)
        for row, cells in enumerate([heads, *map(_cells, own)]):
            x, y = left, top + HEADING - 1 + row * SKILL_ROW
            sheet.stroke(left + 1, y + SKILL_ROW - 0.4, left + width, y + SKILL_ROW - 0.4)
            for cell, share in zip(cells, SKILL_COLUMNS, strict=False):
                sheet.write_at(x, y, cell, SMALL_SIZE, share * width)
                x += share * width


def _cells(own: SkillReport) -> tuple[Text, ...]:
    details = (str(own.reach or "–"), str(own.level), own.status.label) if own.attempts else ()
    return own.skill.title, own.score.in_full, *details
