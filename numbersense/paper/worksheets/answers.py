"""The answers, for the adult: each child's under their name, numbered as on their page."""

from collections.abc import Sequence
from math import ceil

from numbersense.language import msg
from numbersense.paper.sheet import MARGIN, PALE, SOFT, Shape, Sheet
from numbersense.paper.worksheets.art import PENCIL
from numbersense.paper.worksheets.setting import Part, Question, Worksheet
from numbersense.tutor.skills import SKILLS

TOP = 38
NAME, ROW, GAP = 6.5, 5.6, 2  # heights
TITLE, NUMBER = 28, 6  # widths
IN_A_ROW = 8


def answer_pages(sheet: Sheet, name: str, worksheets: Sequence[Worksheet]) -> None:
    """A child's answers are never split between two pages."""
    y = sheet.bottom
    for worksheet in worksheets:
        if y + NAME + ROW * sum(map(_rows, worksheet.parts)) > sheet.bottom:
            sheet.start(msg("worksheet.answers", name=name), msg("worksheet.answers-note", day=worksheet.day), TOP)
            y = TOP
        sheet.trace(Shape(f"M0 0h{sheet.epw}", None, 0.3, PALE), MARGIN, y, 1)
        sheet.write_at(MARGIN, y + 0.8, worksheet.child.name, 12, sheet.epw)
        y += NAME
        for part in worksheet.parts:
            _part(sheet, part, y)
            y += ROW * _rows(part)
        y += GAP


def _rows(part: Part) -> int:
    return ceil(len(part.questions[1:]) / IN_A_ROW)


def _part(sheet: Sheet, part: Part, top: float) -> None:
    sheet.write_at(MARGIN, top + 0.6, SKILLS[part.skill].title, 8.5, TITLE)
    width = (sheet.epw - TITLE) / IN_A_ROW
    for at, question in enumerate(part.questions[1:]):
        _answer(sheet, question, MARGIN + TITLE + at % IN_A_ROW * width, top + at // IN_A_ROW * ROW, width)


def _answer(sheet: Sheet, question: Question, x: float, y: float, width: float) -> None:
    sheet.figures(sheet.left_of(x + NUMBER / 2, 0), y + 2.5, f"{question.number})", 7.5, SOFT)
    x, width, answer = x + NUMBER, width - NUMBER, question.card.answer
    if isinstance(answer, str):  # numerals and signs run left to right in every language
        sheet.figures(sheet.left_of(x + 1 + min(len(answer), 4.5), 0), y + 2.4, answer, 11)
    else:
        sheet.write_at(x - 1, y, answer, 11, width + 1)
    if question.card.along is not None:
        length, left = width - 1, sheet.left_of(x, width - 1)
        sheet.trace(Shape(f"M0-.6v1.2M0 0h{length}m0-.6v1.2", None, 0.2), left, y + 4.9, 1)
        sheet.trace(Shape("M0 0h.01", None, 1.3, PENCIL), left + length * question.card.along, y + 4.9, 1)
