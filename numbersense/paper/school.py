"""A teacher's pages: the tick sheet, and one for each child's family."""

from collections.abc import Sequence
from datetime import date

from numbersense.core.tick_sheets import COLUMNS
from numbersense.paper.sheet import MARGIN, PALE, Sheet
from numbersense.reports.child import ChildReport
from numbersense.reports.scores import Period

ROWS_A_PAGE, NAME_WIDTH = 32, 46


def tick_sheet(sheet: Sheet, title: str, names: Sequence[str]) -> None:
    names = names or [""] * ROWS_A_PAGE
    for first in range(0, len(names), ROWS_A_PAGE):
        sheet.start(
            f"Tick sheet: {title}" if title else "Tick sheet",
            'Sheet ___. Mark only the misses, under the number on the screen, and enter them later in "Mark answers". '
            f"After question {COLUMNS} the screen goes on to sheet 2, so print a few.",
        )
        rows, top = ["", *names[first : first + ROWS_A_PAGE]], 38
        height, width = min(9, (sheet.h - top - MARGIN) / len(rows)), (sheet.epw - NAME_WIDTH) / COLUMNS
        sheet.set_line_width(0.2)
        for row, name in enumerate(rows):
            y = top + row * height
            sheet.rect(MARGIN, y, NAME_WIDTH, height)
            sheet.write_at(MARGIN, y + height / 2 - 2.2, name, 10, NAME_WIDTH)
            for column in range(COLUMNS):
                sheet.rect(MARGIN + NAME_WIDTH + column * width, y, width, height)
                if not row:
                    sheet.write_at(MARGIN + NAME_WIDTH + column * width, y + 2, str(column + 1), 9, width, "C")


def family_page(sheet: Sheet, report: ChildReport, period: Period) -> None:
    sheet.start(report.child.name, f"Number sense, {period}. Printed {date.today()}. Right first time: {report.score}.")
    if strength := report.strength:
        praise = (
            f"{strength.skill.title}: {strength.score.brief} right first time, working "
            f"{strength.skill.describe(strength.level)}."
        )
    else:
        praise = report.why_no_strength
    sheet.section("A strength", praise, size=12)
    sheet.section("A next step", report.next_step, size=12)
    sheet.section("A game to play at home", str(report.next_skill.says("home-game")), size=12)
    sheet.section("Skill by skill", size=12)
    top = sheet.y
    sheet.set_line_width(0.2)
    for row, skill in enumerate(report.skills.values()):
        y = top + row * 10
        sheet.write_at(MARGIN, y, str(skill.skill.title), 11, 40)
        sheet.write_at(MARGIN + 78, y, str(skill.score), 11, 42)
        if skill.score.asked:
            sheet.set_fill_color(PALE)
            sheet.rect(MARGIN + 42, y, 34 * skill.score.share, 5, "F")
            sheet.rect(MARGIN + 42, y, 34, 5)
            sheet.write_at(
                MARGIN + 120,
                y,
                f"Level {skill.level} of {len(skill.skill.levels)}. {skill.status}",
                11,
                sheet.epw - 120,
            )
    sheet.set_xy(MARGIN, top + 10 * len(report.skills) + 2)
    sheet.paragraph(
        "The questions get harder as a child improves, so about four right in five is just as it should be.", 10
    )
