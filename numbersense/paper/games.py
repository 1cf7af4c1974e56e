"""The games on paper."""

from numbersense.games.armies import DEFAULT_ARMY, SCORES
from numbersense.language import Message, Words, listed, msg
from numbersense.paper.sheet import INK, MARGIN, PALE, Section, Sheet

RULES = (
    Section(
        msg("rule-sheet.hearts"),
        (
            msg("rule-sheet.hearts-draw"),
            msg("rule-sheet.hearts-fill"),
            msg("rule-sheet.hearts-add"),
            msg("rule-sheet.hearts-attack"),
            msg("rule-sheet.hearts-again"),
            msg("rule-sheet.hearts-win"),
        ),
    ),
    Section(
        msg("rule-sheet.variants"), (msg("rule-sheet.quick"), msg("rule-sheet.tournament"), msg("rule-sheet.coin"))
    ),
    Section(
        msg("rule-sheet.armies"),
        (
            msg("rule-sheet.armies-set-out"),
            msg("rule-sheet.armies-spend"),
            msg("rule-sheet.armies-split"),
            msg("rule-sheet.armies-double"),
            msg("rule-sheet.armies-win"),
        ),
    ),
    Section(msg("rule-sheet.ball"), (msg("rule-sheet.ball-throw"),)),
)
BLANKS = (msg("heart-sheet.my-name"), msg("heart-sheet.called"), msg("heart-sheet.can"))
PIPS = {1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}  # in a 3 by 3 grid


def rules(sheet: Sheet) -> None:
    sheet.start(msg("rule-sheet.title"), msg("rule-sheet.note"))
    sheet.sections(RULES, 12, until=sheet.bottom)


def heart_battle(sheet: Sheet) -> None:
    sheet.start(msg("heart-sheet.title"), msg("heart-sheet.note"), until=36)
    height = (sheet.h - 36 - MARGIN - 5) / 2
    for top in (36, 41 + height):
        sheet.box(MARGIN, top, sheet.epw, height)
        _template(sheet, MARGIN + 42, top + 6)
        for line, label in enumerate(BLANKS):
            y = top + 8 + line * 19
            sheet.write_at(MARGIN + 86, y, label, 11, 80)
            sheet.stroke(MARGIN + 87, y + 14, sheet.w - MARGIN - 6, y + 14)
        for place in range(5):
            sheet.heart(MARGIN + 18 + place * 29.5, top + height - 20, 26)
        sheet.write_at(sheet.w - MARGIN - 27, top + height - 35, msg("heart-sheet.total"), 12, 22, centred=True)
        sheet.box(sheet.w - MARGIN - 27, top + height - 28, 22, 22)


def _template(sheet: Sheet, x: float, top: float) -> None:
    """A pale body to draw over."""
    sheet.set_draw_color(PALE)
    sheet.oval(x - 17, top + 6, 34, 27)
    sheet.box(x - 13, top + 33, 26, 22)
    for side in (-1, 1):
        sheet.oval(x + side * 7 - 3.5, top + 14, 7, 7)
        sheet.stroke(x + side * 13, top + 39, x + side * 25, top + 33)
        sheet.oval(x + side * 27.5 - 3, top + 28.5, 6, 6)
        sheet.box(x + side * 7 - 4, top + 55, 8, 12)
    sheet.set_draw_color(INK)


def score_card(sheet: Sheet) -> None:
    sheet.start(msg("score-card.title"), msg("score-card.note"), until=42)
    words = Words()
    sheet.set_fill_color(INK)
    for score, places in PIPS.items():
        y = 42 + (score - 1) * 22
        sheet.box(MARGIN, y, 18, 18)
        for place in places:
            sheet.oval(MARGIN + 2.9 + place % 3 * 4.5, y + 2.9 + place // 3 * 4.5, 3.2, 3.2, filled=True)
        kinds = [words(f"soldier.{kind}") for kind, worth in SCORES.items() if worth == score]
        sheet.write_at(MARGIN + 23, y + 2, listed(kinds) or msg("score-card.nobody"), 14, sheet.epw - 23)
        if splits := _splits(score):
            ways = listed(splits, msg("score-card.between-ways"))
            sheet.write_at(MARGIN + 23, y + 10, msg("score-card.split", ways=ways), 11, sheet.epw - 23)
    for top in (180, 224):
        sheet.write_at(MARGIN, top, msg("score-card.cross-off"), 12, sheet.epw)
        for place, kind in enumerate(DEFAULT_ARMY):
            x, y = MARGIN + place % 7 * sheet.epw / 7, top + 8 + place // 7 * 16
            sheet.box(x, y, sheet.epw / 7 - 3, 14)
            sheet.write_at(x, y + 2.5, str(SCORES[kind]), 20, sheet.epw / 7 - 3, centred=True)


def _splits(score: int) -> list[Message]:
    splits = [msg("score-card.in-two", a=part, b=score - part) for part in range(2, score // 2 + 1)]
    if score == 6:
        splits.append(msg("score-card.in-three", a=2, b=2, c=2))
    return splits
