"""A sheet for each thinking game: its rules in three pictures, and boards to play on with ordinary dice."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from numbersense.core.faces import ORDINARY
from numbersense.games.thinking import SOLITAIRES
from numbersense.games.thinking.race import Race
from numbersense.language import msg
from numbersense.paper.games import PIPS
from numbersense.paper.sheet import INK, MARGIN, PALE, SOFT, Sheet

# A rule's picture is a row of words: "d5" is a die, "h8" a heart, "x8" a broken one, "b3" some bricks, "s7" a stone,
# "^7" a spring and "~7" a puddle. ">" is an arrow and "," a gap. Anything else is written as it is.
PICTURES = {
    "shields": ("d5 d3 d2", "d5 + d3 = 8", "8 > x6 h7 h10"),
    "race": ("d2 d5", "s1 + d5 = s6", "^7 + 2 , ~10 − 2"),
    "wall": ("d5 d3", "5 , 3 , 5+3 , 5−3", "b3 − d3 = 0"),
    "split": ("d5 d3", "5 , 3 , 5+3", "8 = x1 + x3 + x4"),
    "big-hearts": ("d3 d5", "d5 d3 = 53", "53 > x48 h57"),
}
RULES_TOP, RULE_HEIGHT, PICTURE_WIDTH, THING = 28, 21, 84, 13
BOARDS_TOP = RULES_TOP + 3 * RULE_HEIGHT + 6
GAMES_OF_HEARTS, WALLS = 4, (30, 100)


def draw(sheet: Sheet, game: str) -> None:
    sheet.start(msg(f"game.{game}"))
    for number, picture in enumerate(PICTURES[game]):
        top = RULES_TOP + number * RULE_HEIGHT
        _picture(sheet, picture.split(), top + RULE_HEIGHT / 2)
        rule = msg(f"thinking-sheet.{game}-{number + 1}")
        sheet.write_in(MARGIN + PICTURE_WIDTH + 4, top, rule, 14, sheet.epw - PICTURE_WIDTH - 4, RULE_HEIGHT)
    boards: dict[str, Callable[[Sheet], None]] = {"race": _paths, "wall": _walls}
    boards.get(game, partial(_hearts, game=game))(sheet)


def _picture(sheet: Sheet, words: Sequence[str], y: float) -> None:
    """It runs from left to right in any language, as sums do."""
    left = sheet.left_of(MARGIN, PICTURE_WIDTH)
    for word in words:
        kind, number = (word[0], int(word[1:])) if word[0] in "dhxbs^~" else ("", 0)
        width = (number * THING / 2 if kind == "b" else THING) + 2 if kind else 3.6 * len(word) + 2.5
        middle = left + width / 2
        x = sheet.left_of(middle)  # the sheet's shapes mirror their x, which this undoes
        if kind == "d":
            _die(sheet, x, y, number)
        elif kind in ("h", "x"):
            _heart(sheet, x, y, THING + 1, number, is_broken=kind == "x")
        elif kind == "b":
            for brick in range(number):
                sheet.oblong(x + (brick - number / 2) * THING / 2, y - 2.5, THING / 2, 5)
        elif kind:
            _stone(sheet, x, y, THING, number, kind)
        elif word == ">":
            for across, down in ((-4.5, 0), (-1.5, -1.5), (-1.5, 1.5)):
                sheet.line(middle + 2.2, y, middle + 2.2 + across, y + down)
        elif word != ",":
            sheet.figures(middle, y, word, 18)
        left += width


def _die(sheet: Sheet, x: float, y: float, face: int) -> None:
    sheet.box(x - THING / 2, y - THING / 2, THING, THING)
    sheet.set_fill_color(INK)
    for place in PIPS[face]:
        sheet.oval(x - 4.4 + place % 3 * 3.3, y - 4.4 + place // 3 * 3.3, 2.2, 2.2, filled=True)


def _heart(sheet: Sheet, x: float, y: float, size: float, number: int, is_broken: bool = False) -> None:
    sheet.heart(x, y, size)
    sheet.figures(sheet.left_of(x), y + size * 0.02, str(number), size * 1.05)
    if is_broken:
        sheet.set_draw_color(SOFT)
        for side in (-1, 1):  # the cross leaves the number clear
            for end in (-1, 1):
                sheet.stroke(x + side * size / 4, y + end * size / 4, x + side * size / 2, y + end * size / 2)
        sheet.set_draw_color(INK)


def _stone(sheet: Sheet, x: float, y: float, size: float, number: int, kind: str = "s") -> None:
    """A spring has a zigzag under its number, and a puddle is shaded."""
    if kind == "~":
        sheet.set_fill_color(PALE)
        sheet.oval(x - size / 2, y - size / 2, size, size, filled=True)
    sheet.oval(x - size / 2, y - size / 2, size, size)
    sheet.figures(sheet.left_of(x), y - (size * 0.1 if kind == "^" else 0), str(number), size * 1.15)
    for bend in range(6) if kind == "^" else ():
        heights = (y + size * (0.18 + 0.16 * (each % 2)) for each in (bend, bend + 1))
        sheet.stroke(x + size * (bend - 3) / 12, next(heights), x + size * (bend - 2) / 12, next(heights))


def _hearts(sheet: Sheet, game: str) -> None:
    """In each game the two players have the same hearts."""
    height = (sheet.bottom - BOARDS_TOP) / GAMES_OF_HEARTS
    for number in range(GAMES_OF_HEARTS):
        top, hearts = BOARDS_TOP + number * height, SOLITAIRES[game].usual().shuffled(Random(number)).start
        sheet.box(MARGIN, top, sheet.epw, height - 3)
        for row in range(2):
            y = top + (height - 3) * (row + 0.5) / 2
            sheet.stroke(MARGIN + 4, y + 5, MARGIN + 38, y + 5)  # for a name
            for place, heart in enumerate(hearts):
                _heart(sheet, MARGIN + 42 + (place + 0.5) * (sheet.epw - 44) / len(hearts), y, 17, heart)


def _paths(sheet: Sheet) -> None:
    top, pitch = float(BOARDS_TOP), sheet.epw / 10
    for race in (level for level in Race.levels().values() if level.faces == ORDINARY):
        sheet.write_at(MARGIN, top, msg("thinking-sheet.path", end=race.end, by=race.by), 12, sheet.epw)
        for stone in range(1, race.end + 1):
            row, column = divmod(stone - 1, 10)
            kind = "^" if stone in race.springs else "~" if stone in race.puddles else "s"
            x = sheet.left_of(MARGIN + (column + 0.5) * pitch)
            _stone(sheet, x, top + 15.5 + row * 17.5, 16, stone, kind)
        top += 12 + race.end / 10 * 17.5


def _walls(sheet: Sheet) -> None:
    top, width = float(BOARDS_TOP), (sheet.epw - 10) / 20
    for bricks in (WALLS[0], *WALLS):
        sheet.write_at(MARGIN, top, msg(f"thinking-sheet.wall-of-{bricks}"), 12, sheet.epw)
        for player in range(2):
            for brick in range(bricks):
                row, column = divmod(brick, 10)
                x, y = MARGIN + (column + 10 * player) * width + 10 * player, top + 7 + row * 7.5
                if column >= 5:
                    sheet.set_fill_color(PALE)
                    sheet.oblong(x, y, width, 7.5, filled=True)
                sheet.oblong(x, y, width, 7.5)
        top += 12 + bricks / 10 * 7.5
