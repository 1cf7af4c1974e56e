"""A letter to a child's family, with pictures of the child's own work and a game for home."""

from collections.abc import Sequence
from datetime import date

from numbersense.core.facts import Numbers
from numbersense.language import Text, Theme, Words, msg, sentences
from numbersense.paper import pictures
from numbersense.paper.sheet import MARGIN, SOFT, Colour, Shape, Sheet
from numbersense.paper.worksheets.art import block, crayon
from numbersense.paper.worksheets.pen import Pen
from numbersense.paper.worksheets.tasks import TASKS, Task
from numbersense.paper.worksheets.tasks.card import ROW, Card, under
from numbersense.pieces.marks import mark
from numbersense.reports import letter
from numbersense.reports.child import ChildReport
from numbersense.reports.letter import Work
from numbersense.tutor.course.paper_games import PaperGame
from numbersense.tutor.pictures import Look, side_by_side
from numbersense.tutor.skills.base import Level, Skill

TOP, TEXT_SIZE, GAP, INSET = 45, 14, 4, 4
WORK_WIDTH, WORK_HEIGHT, CAPTION, LARGEST_SCALE = 72, 62, 9, 0.17
GAME_HEIGHT, GAME_PICTURE = 46, 56
IN_FRAMES, IN_BLOCKS = 20, 100  # the largest sums that are drawn with counters, and with tens and ones
SUMS = ("add", "double")
WORDS = Words(Theme.BATTLE)


def family_page(sheet: Sheet, report: ChildReport) -> None:
    child, work = report.child, letter.work_to_show(report, can_draw)
    _header(sheet, report)
    _write(sheet, msg("family-page.dear"), letter.opening(report))
    for line in letter.can_do(report):
        Pen(sheet, WORDS, MARGIN + 3, sheet.y, 6, 0.06).draw([mark("thing", 50, 50, 100, thing="stars")])
        height = sheet.text_height(line, TEXT_SIZE, sheet.epw - 10)
        sheet.write_in(MARGIN + 10, top := sheet.y, line, TEXT_SIZE, sheet.epw - 10, height + 0.1)
        sheet.set_xy(MARGIN, top + height + 1.5)
    if work:
        _write(sheet, msg("family-page.work", name=child.first_name, count=len(work)))
        _pictures(sheet, work)
    _write(sheet, letter.what_next(report) if report.score.asked else "")
    _write(sheet, sentences(msg("family-page.invite"), msg("family-page.thanks")))
    _game(sheet, letter.game_for_home(report))


def _header(sheet: Sheet, report: ChildReport) -> None:
    sheet.add_page()
    Pen(sheet, WORDS, MARGIN - 3, 10, 30, 0.15).draw([mark("actor", 100, 100, 200, friend=True)])
    x, width, period = MARGIN + 27, sheet.epw - 27, report.period
    sheet.write_at(x, 16, report.child.name, 26, width)
    dates = msg("family-page.dates", **period.values) if period.first or period.last else None
    sheet.write_at(x, 29, dates or msg("family-page.dated", day=date.today()), 11, width)
    sheet.set_xy(MARGIN, TOP)


def _write(sheet: Sheet, *paragraphs: Text) -> None:
    for text in filter(None, paragraphs):
        sheet.set_xy(MARGIN, sheet.y + 1)
        sheet.paragraph(text, TEXT_SIZE)


def _panel(sheet: Sheet, x: float, y: float, wide: float, tall: float, fill: Colour | None) -> None:
    sheet.trace(Shape(block(wide * 5, tall * 5, 18), fill, 1.6), sheet.left_of(x, wide) + wide / 2, y + tall / 2, 1 / 5)


def _pictures(sheet: Sheet, works: Sequence[Work]) -> None:
    top, wide = sheet.y + 1, min(WORK_WIDTH, (sheet.epw + GAP) / len(works) - GAP)
    for place, work in enumerate(works):
        x, card, room = MARGIN + place * (wide + GAP), card_for(work.skill, work.numbers), WORK_HEIGHT - 2 * CAPTION
        _panel(sheet, x, top, wide, WORK_HEIGHT, crayon("green", 0.12) if work.when == "now" else None)
        sheet.write_at(x, top + 2.5, work.caption, 11, wide, centred=True)
        scale = min(LARGEST_SCALE, (wide - 2 * INSET) / card.width, room / card.height)
        left, y = x + (wide - card.width * scale) / 2, top + CAPTION + (room - card.height * scale) / 2
        Pen(sheet, WORDS, left, y, card.width * scale, scale).draw(card.marks)
        sheet.write_at(x, top + WORK_HEIGHT - 7, work.how or work.skill.title, 10, wide, centred=True)
    sheet.set_xy(MARGIN, top + WORK_HEIGHT + GAP)


def can_draw(skill: Skill, numbers: Numbers) -> bool:
    """A story has too many words. A game or an import may have asked what no worksheet does."""
    if skill.name == "story" or len(numbers) != len(skill.examples[0]) or not skill.can_ask(numbers):
        return False
    has_none = skill.name not in ("place-value", "sequence") and 0 in (*numbers, skill.answer(numbers))
    return not has_none and skill.size(numbers) <= skill.levels[-1].top and _task(skill, numbers).takes(numbers)


def _level(skill: Skill, numbers: Numbers) -> Level:
    """The first that has such numbers, but with pieces wherever the numbers are few enough to draw."""
    level = next(level for level in skill.levels if level.top >= skill.size(numbers))
    is_few = skill.name in (*SUMS, "subtract", "bond", "compare") and skill.largest(numbers) <= IN_FRAMES
    return level._replace(look=Look.BOTH) if is_few and level.look == Look.NUMERALS else level


def _task(skill: Skill, numbers: Numbers) -> Task:
    tasks, level = TASKS[skill.name], _level(skill, numbers)
    return next((task for task in tasks if task.suits(level) and not task.places), tasks[0])


def card_for(skill: Skill, numbers: Numbers) -> Card:
    """As a worksheet's example has it, with the answer written in. A bare sum gets its tens and ones."""
    card = _task(skill, numbers).cards(numbers, _level(skill, numbers).look)[0]
    if card.height == ROW and skill.name in SUMS and skill.largest(numbers) <= IN_BLOCKS:
        return under(side_by_side((numbers[0], numbers[-1]), (), Look.DOTS, "+").marks, card)
    return card


def _game(sheet: Sheet, game: PaperGame) -> None:
    top, x = sheet.y + 2, MARGIN + GAME_PICTURE + 2 * INSET
    words = sheet.epw - GAME_PICTURE - 3 * INSET
    tall = min(GAME_HEIGHT, sheet.bottom - top)
    _panel(sheet, MARGIN, top, sheet.epw, tall, crayon("yellow", 0.14))
    sheet.write_at(MARGIN + INSET, top + 3, msg("family-page.game", game=game.name), 16, sheet.epw - 2 * INSET)
    sheet.set_draw_color(SOFT)
    sheet.set_line_width(0.4)
    pictures.draw(sheet, game.pictures[-1], MARGIN + INSET, top + 5 + tall / 2, GAME_PICTURE)
    sheet.write_in(x, top + 12, sentences(*game.rules), 12, words, tall - 15)
