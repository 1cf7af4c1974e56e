"""The games on paper."""

from numbersense.games.armies import DEFAULT_ARMY, SCORES
from numbersense.language import Words
from numbersense.paper.sheet import INK, MARGIN, PALE, Sheet

RULES = {
    "Heart Battle: two players, one die": (
        "1. Draw the fiercest character that you can, and tell the other player what it can do.",
        "2. Take turns to roll, and write each roll in your next heart until all five are full. A 6 is a gold heart: "
        "draw rays round it. Gold is only for show.",
        "3. Add up your hearts. The lower total starts. If they are equal, roll: lower starts.",
        "4. On your turn, point to one of the other player's hearts and roll. Higher: cross it off. Lower: nothing. "
        "The same: call even or odd and roll again; a right call crosses it off. Then the turn passes.",
        "5. If you roll without pointing, you attack the heart that you chose last time, while it stands.",
        "6. Cross off all the other player's hearts to win.",
    ),
    "Other ways to play": (
        "Quick: roll first, then choose the heart to use the roll on.",
        "Tournament: two pairs play. The winners meet with the hearts that they have left; the lower total starts.",
        "Coin: leave the hearts empty. Call heads or tails, and a right call crosses one off.",
    ),
    "Double Trouble: two armies, two dice": (
        "1. Set out your soldiers as you like. Roll one die each: higher starts.",
        "2. Roll both dice and spend them, the smaller first, on soldiers worth that much or less. The score card "
        "says what each is worth. A 1 fells nobody.",
        "3. You may split a die: a 5 fells a 2 and a 3. You may never add the two dice.",
        "4. After any double, roll again. The same double twice running hits your own army.",
        "5. The last army with a soldier standing wins.",
    ),
    "Paper ball": (
        "Take turns to throw a ball of paper at the other army. After each throw, say how many still stand.",
    ),
}


def rules(sheet: Sheet) -> None:
    sheet.start("How to play", "Before each roll counts, ask: how many dots? Higher or lower? What is the total?")
    for heading, lines in RULES.items():
        sheet.section(heading, *lines, size=12)


def heart_battle(sheet: Sheet) -> None:
    sheet.start(
        "Heart Battle", "Finish your character. Roll to fill the hearts, then add them up. The lower total starts."
    )
    height = (sheet.h - 36 - MARGIN - 5) / 2
    for top in (36, 41 + height):
        sheet.box(MARGIN, top, sheet.epw, height)
        _template(sheet, MARGIN + 42, top + 6)
        for line, label in enumerate(("My name", "My character is called", "It can")):
            y = top + 8 + line * 19
            sheet.write_at(MARGIN + 86, y, label, 11, 80)
            sheet.line(MARGIN + 87, y + 14, sheet.w - MARGIN - 6, y + 14)
        for place in range(5):
            sheet.heart(MARGIN + 18 + place * 29.5, top + height - 20, 26)
        sheet.write_at(sheet.w - MARGIN - 27, top + height - 35, "Total", 12, 22, "C")
        sheet.box(sheet.w - MARGIN - 27, top + height - 28, 22, 22)


def _template(sheet: Sheet, x: float, top: float) -> None:
    """A pale body to draw over."""
    sheet.set_draw_color(PALE)
    sheet.ellipse(x - 17, top + 6, 34, 27)
    sheet.box(x - 13, top + 33, 26, 22)
    for side in (-1, 1):
        sheet.ellipse(x + side * 7 - 3.5, top + 14, 7, 7)
        sheet.line(x + side * 13, top + 39, x + side * 25, top + 33)
        sheet.ellipse(x + side * 27.5 - 3, top + 28.5, 6, 6)
        sheet.box(x + side * 7 - 4, top + 55, 8, 12)
    sheet.set_draw_color(INK)


def score_card(sheet: Sheet) -> None:
    sheet.start(
        "Double Trouble score card",
        "Split a die if you like, but never add two. A double rolls again; the same double twice running "
        "hits your own army.",
    )
    words, pips = Words(), {1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}
    sheet.set_fill_color(INK)
    for score, places in pips.items():
        y = 42 + (score - 1) * 22
        sheet.box(MARGIN, y, 18, 18)
        for place in places:
            sheet.ellipse(MARGIN + 2.9 + place % 3 * 4.5, y + 2.9 + place // 3 * 4.5, 3.2, 3.2, "F")
        kinds = [str(words(f"soldier.{kind}")) for kind, worth in SCORES.items() if worth == score]
        splits = [f"{part} and {score - part}" for part in range(2, score // 2 + 1)] + ["2, 2 and 2"] * (score == 6)
        sheet.write_at(MARGIN + 23, y + 2, ", ".join(kinds) or "Nobody", 14, sheet.epw - 23)
        sheet.write_at(MARGIN + 23, y + 10, f"Or split it: {'; '.join(splits)}" if splits else "", 11, sheet.epw - 23)
    for top in (180, 224):
        sheet.write_at(MARGIN, top, "No toy soldiers? Cross these off.   Name: ______________________", 12, sheet.epw)
        for place, kind in enumerate(DEFAULT_ARMY):
            x, y = MARGIN + place % 7 * sheet.epw / 7, top + 8 + place // 7 * 16
            sheet.box(x, y, sheet.epw / 7 - 3, 14)
            sheet.write_at(x, y + 2.5, str(SCORES[kind]), 20, sheet.epw / 7 - 3, "C")
