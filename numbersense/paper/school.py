"""A teacher's pages: the tick sheet, and one for each child's family."""

from collections.abc import Sequence
from datetime import date

from numbersense.core.tick_sheets import COLUMNS
from numbersense.language import Message, msg, sentences
from numbersense.paper.sheet import MARGIN, PALE, Section, Sheet
from numbersense.reports.child import ChildReport, SkillReport
from numbersense.reports.scores import Period

ROWS_A_PAGE, NAME_WIDTH = 32, 46
SKILL_HEIGHT, FOOTNOTE_SIZE = 7, 10


def tick_sheet(sheet: Sheet, class_name: str, names: Sequence[str]) -> None:
    names = names or [""] * ROWS_A_PAGE
    title = msg("tick-sheet.title-for", room=class_name) if class_name else msg("tick-sheet.title")
    for first in range(0, len(names), ROWS_A_PAGE):
        rows, top = ["", *names[first : first + ROWS_A_PAGE]], 38
        sheet.start(title, msg("tick-sheet.note", last=COLUMNS), until=top)
        height, width = min(9, (sheet.h - top - MARGIN) / len(rows)), (sheet.epw - NAME_WIDTH) / COLUMNS
        sheet.set_line_width(0.2)
        for row, name in enumerate(rows):
            y = top + row * height
            sheet.oblong(MARGIN, y, NAME_WIDTH, height)
            sheet.write_at(MARGIN, y + height / 2 - 2.2, name, 10, NAME_WIDTH)
            for column in range(COLUMNS):
                sheet.oblong(MARGIN + NAME_WIDTH + column * width, y, width, height)
                if not row:
                    sheet.write_at(MARGIN + NAME_WIDTH + column * width, y + 2, str(column + 1), 9, width, centred=True)


def family_page(sheet: Sheet, report: ChildReport, period: Period) -> None:
    note = sentences(
        msg("family-page.dates", **period.values),
        msg("family-page.printed", day=date.today()),
        msg("family-page.score", score=report.score.in_full),
    )
    sheet.start(report.child.name, note)
    sections = (
        Section(msg("family-page.strength"), [_praise(report)]),
        Section(msg("family-page.next-step"), [report.next_step]),
        Section(msg("family-page.home-game"), [report.next_skill.says("home-game")]),
        Section(msg("family-page.skills")),
    )
    footnote, table_height = msg("family-page.footnote"), SKILL_HEIGHT * len(report.skills) + 2
    sheet.sections(sections, 12, until=sheet.bottom - table_height - sheet.paragraph_height(footnote, FOOTNOTE_SIZE))
    top = sheet.y
    sheet.set_line_width(0.2)
    for row, skill in enumerate(report.skills.values()):
        _skill_row(sheet, top + row * SKILL_HEIGHT, skill)
    sheet.set_xy(MARGIN, top + table_height)
    sheet.paragraph(footnote, FOOTNOTE_SIZE)


def _praise(report: ChildReport) -> Message:
    if not (best := report.strength):
        return report.why_no_strength
    level = best.skill.describe(best.level)
    return msg("family-page.praise", skill=best.skill.title, score=best.score.brief, level=level)


def _skill_row(sheet: Sheet, y: float, report: SkillReport) -> None:
    sheet.write_at(MARGIN, y, report.skill.title, 11, 40)
    sheet.write_at(MARGIN + 78, y, report.score.in_full, 11, 42)
    if report.score.asked:
        sheet.set_fill_color(PALE)
        sheet.oblong(MARGIN + 42, y, 34 * report.score.share, 5, filled=True)
        sheet.oblong(MARGIN + 42, y, 34, 5)
        level = msg(
            "family-page.level", level=report.level, levels=len(report.skill.levels), status=report.status.label
        )
        sheet.write_at(MARGIN + 120, y, level, 11, sheet.epw - 120)
