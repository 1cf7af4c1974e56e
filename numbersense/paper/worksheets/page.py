"""A child's page. Nothing on it says how well they are doing."""

from itertools import zip_longest
from math import ceil

from numbersense.language import Words, msg
from numbersense.paper.sheet import MARGIN, SOFT, Shape, Sheet
from numbersense.paper.worksheets.art import PENCIL, WHITE, block, crayon, oval
from numbersense.paper.worksheets.pen import Pen
from numbersense.paper.worksheets.setting import GUTTER, HEADING, INSET, MOST_COLUMNS, Part, Question, Worksheet
from numbersense.paper.worksheets.tasks.card import ROW
from numbersense.pieces.marks import Box, mark, shifted
from numbersense.tutor.skills import SKILLS

TOP, BOTTOM_MARGIN = 35, 12
MOST_ENLARGED = 1.6
TINTS = ("blue", "orange", "green")
HEARTS_WIDTH = 62


def childs_page(sheet: Sheet, worksheet: Worksheet, words: Words) -> None:
    sheet.add_page()
    _header(sheet, worksheet, words)
    room = sheet.h - BOTTOM_MARGIN - TOP - HEADING * len(worksheet.parts)
    stretch, y = room / sum(part.height for part in worksheet.parts), float(TOP)
    for part, tint in zip(worksheet.parts, TINTS, strict=False):
        _heading(sheet, part, y, tint, words)
        _cards(sheet, part, y + HEADING, part.height * stretch, worksheet.hand.scale * MOST_ENLARGED, words)
        y += HEADING + part.height * stretch


def _header(sheet: Sheet, worksheet: Worksheet, words: Words) -> None:
    Pen(sheet, words, MARGIN - 3, 8, 28, 0.14).draw([mark("actor", 100, 100, 200)])
    x, hearts = MARGIN + 24, sheet.w - MARGIN - HEARTS_WIDTH
    sheet.write_at(x, 13, worksheet.child.name, 26, hearts - x)
    sheet.write_at(x, 26, msg("worksheet.dated", day=worksheet.day), 10, hearts - x)
    outlines = [mark("thing", 42 + 82 * i, 44, 84, thing="hearts", colour="white") for i in range(5)]
    Pen(sheet, words, hearts, 12.5, HEARTS_WIDTH, 0.15).draw(outlines)
    sheet.write_at(hearts, 26, msg("worksheet.colour-in"), 10, HEARTS_WIDTH, centred=True)


def _heading(sheet: Sheet, part: Part, y: float, tint: str, words: Words) -> None:
    title, width = SKILLS[part.skill].title, 44
    tab = Shape(block(width * 6, 48, 22), crayon(tint, 0.35), 2)
    sheet.trace(tab, sheet.left_of(MARGIN, width) + width / 2, y + 6, 1 / 6)
    sheet.write_at(MARGIN + 1, y + 3.1, title, 13, width - 2, centred=True)
    sheet.write_at(MARGIN + width + 2, y + 3.3, part.task.instruction, 12, sheet.epw - width - 2)


def _cards(sheet: Sheet, part: Part, top: float, height: float, most: float, words: Words) -> None:
    """Uses the number of columns that makes the cards largest. A place that is left over has an owl to colour in."""
    cards = [question.card for question in part.questions]
    widest, tallest = max(card.width for card in cards), max(card.height for card in cards)

    def cell(columns: int) -> tuple[float, float]:
        return (sheet.epw + GUTTER) / columns - GUTTER, height / ceil(len(cards) / columns) - GUTTER

    def scale(columns: int) -> float:
        wide, tall = cell(columns)
        return min(most, (wide - 2 * INSET) / widest, (tall - INSET) / tallest)

    columns = max((n for n in range(MOST_COLUMNS, 1, -1) if -len(cards) % n <= 1), key=scale)
    (wide, tall), size = cell(columns), scale(columns)
    for at, question in zip_longest(range(len(cards) + -len(cards) % columns), part.questions):
        place = Box(MARGIN + at % columns * (wide + GUTTER), top + at // columns * (tall + GUTTER), wide, tall)
        if question:
            _frame(sheet, question, place, words)
            card = question.card
            marks = [each for each in card.marks if not (question.number and each.get("pencil"))]
            # Bare sums line up at their ends, and pictures in the middle.
            marks = shifted(marks, (widest - card.width) / (1 if card.height == ROW else 2))
            _centred(sheet, words, place, widest, card.height, size).draw(marks)
        else:
            owl = mark("actor", 100, 100, 200, friend=True, colour="white")
            _centred(sheet, words, place, 200, 200, min(wide, tall, 60) / 200).draw([owl])


def _centred(sheet: Sheet, words: Words, place: Box, width: float, height: float, scale: float) -> Pen:
    x, y = place.x + (place.width - width * scale) / 2, place.y + (place.height - height * scale) / 2
    return Pen(sheet, words, x, y, width * scale, scale)


def _frame(sheet: Sheet, question: Question, place: Box, words: Words) -> None:
    """The number is small, and sits on the edge, so that it is not taken for part of the sum."""
    x, y, wide, tall = place
    outline = block(wide * 5, tall * 5, 16)
    edge = Shape(outline, None, 0.9, SOFT)
    if not question.number:
        edge = Shape(outline, crayon("yellow", 0.1), 1.8, PENCIL, dashed=True)
    sheet.trace(edge, sheet.left_of(x, wide) + wide / 2, y + tall / 2, 1 / 5)
    if question.number:
        middle = sheet.left_of(x + 1.2, 0)
        sheet.trace(Shape(oval(0, 0, 12), WHITE, 1.2, SOFT), middle, y + 2, 1 / 5)
        sheet.figures(middle, y + 2, str(question.number), 7.5, SOFT)
    else:
        Pen(sheet, words, x - 2.5, y - 1, 7, 0.07).draw([mark("thing", 50, 50, 100, thing="pencil")])
