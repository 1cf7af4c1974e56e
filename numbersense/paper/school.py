"""A teacher's pages: the tick sheet, and one for each child's family."""

from collections.abc import Sequence
from datetime import date

from numbersense.core.tick_sheets import COLUMNS
from numbersense.language import Message, Text, listed, msg, sentences
from numbersense.paper import family
from numbersense.paper.sheet import MARGIN, Section, Sheet
from numbersense.reports import summary
from numbersense.reports.child import ChildReport, hardest_facts, why_nothing_is_hard
from numbersense.reports.scores import Period
from numbersense.reports.timeline import timelines
from numbersense.tutor.learner.heights import parse

ROWS_A_PAGE, NAME_WIDTH = 32, 46
HEADLINE_SIZE, HEADLINE_HEIGHT, FOOTNOTE_SIZE = 17, 12, 8
MOST_SENTENCES, MOST_HARD_FACTS = 4, 3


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
    _headline(sheet, summary.headline(report))
    charts, has_facts = timelines(report, family.CHARTS), not report.facts.is_empty
    footnote = sentences(msg("family-page.footnote"), msg("family-page.facts") if has_facts else None)
    below = bool(charts) * family.CHARTS_HEIGHT + has_facts * family.FACTS_HEIGHT + family.SKILLS_HEIGHT
    until = sheet.bottom - sheet.paragraph_height(footnote, FOOTNOTE_SIZE) - below
    top = family.columns(sheet, _sections(report), until - 2) + 2
    if charts:
        family.charts(sheet, top, charts)
        top += family.CHARTS_HEIGHT
    if has_facts:
        family.facts_grids(sheet, top, report.facts)
        top += family.FACTS_HEIGHT
    family.skills_table(sheet, top, list(report.skills.values()))
    sheet.set_xy(MARGIN, top + family.SKILLS_HEIGHT + 1)
    sheet.paragraph(footnote, FOOTNOTE_SIZE)


def _headline(sheet: Sheet, text: Text) -> None:
    top = sheet.y + 1
    sheet.box(MARGIN, top, sheet.epw, HEADLINE_HEIGHT)
    sheet.write_at(MARGIN + 2, top + 2.2, text, HEADLINE_SIZE, sheet.epw - 4)
    sheet.set_xy(MARGIN, top + HEADLINE_HEIGHT + 1)


def _sections(report: ChildReport) -> tuple[list[Section], list[Section]]:
    telling = summary.most_telling(report)[:MOST_SENTENCES]
    can_do = [listed(filter(None, (own.now_in_words, own.then_in_words)), "\n") for own in telling]
    # Each has a line, because a question may have commas of its own.
    facts = [msg("family-page.fact", fact=fact.written) for fact in hardest_facts([report], MOST_HARD_FACTS)]
    hard = sentences(summary.needs_help(report), listed([msg("family-page.missed"), *facts], "\n") if facts else None)
    return [
        Section(msg("family-page.can-do"), can_do or [msg("growth.unknown")]),
        Section(msg("family-page.strength"), [sentences(_praise(report), report.way_of_adding or None)]),
    ], [
        Section(msg("family-page.hard"), [hard or why_nothing_is_hard([report])]),
        Section(msg("family-page.next-step"), [report.next_step.title, report.next_step.reason]),
        Section(msg("family-page.home-game"), [report.skill_for_home.says("home-game")]),
    ]


def _praise(report: ChildReport) -> Message:
    if not (best := report.strength):
        return report.why_no_strength
    top = max(best.skill.largest(parse(attempt.numbers)) for attempt in best.attempts if attempt.right)
    return msg("family-page.praise", skill=best.skill.title, score=best.score.brief, top=top)
