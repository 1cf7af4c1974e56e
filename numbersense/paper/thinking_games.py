"""A sheet for each thinking game: its rules in three pictures, and boards to play on with ordinary dice."""

from collections.abc import Callable
from functools import partial
from random import Random

from numbersense.core.faces import ORDINARY
from numbersense.games.thinking import SOLITAIRES
from numbersense.games.thinking.race import Race
from numbersense.language import msg
from numbersense.paper import pictures
from numbersense.paper.sheet import MARGIN, PALE, Sheet
from numbersense.tutor.course.paper_games import FROM_THE_SCREEN

RULES_TOP, RULE_HEIGHT, PICTURE_WIDTH = 28, 21, 84
BOARDS_TOP = RULES_TOP + 3 * RULE_HEIGHT + 6
GAMES_OF_HEARTS, WALLS = 4, (30, 100)


def draw(sheet: Sheet, game: str) -> None:
    own = FROM_THE_SCREEN[game]
    sheet.start(own.name)
    for number, (picture, rule) in enumerate(zip(own.pictures, own.rules, strict=True)):
        top = RULES_TOP + number * RULE_HEIGHT
        pictures.draw(sheet, picture, MARGIN, top + RULE_HEIGHT / 2, PICTURE_WIDTH)
        sheet.write_in(MARGIN + PICTURE_WIDTH + 4, top, rule, 14, sheet.epw - PICTURE_WIDTH - 4, RULE_HEIGHT)
    boards: dict[str, Callable[[Sheet], None]] = {"race": _paths, "wall": _walls}
    boards.get(game, partial(_hearts, game=game))(sheet)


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
                pictures.heart(sheet, MARGIN + 42 + (place + 0.5) * (sheet.epw - 44) / len(hearts), y, 17, heart)


def _paths(sheet: Sheet) -> None:
    top, pitch = float(BOARDS_TOP), sheet.epw / 10
    for race in (level for level in Race.levels().values() if level.faces == ORDINARY):
        sheet.write_at(MARGIN, top, msg("thinking-sheet.path", end=race.end, by=race.by), 12, sheet.epw)
        for stone in range(1, race.end + 1):
            row, column = divmod(stone - 1, 10)
            kind = "^" if stone in race.springs else "~" if stone in race.puddles else "s"
            x = sheet.left_of(MARGIN + (column + 0.5) * pitch)
            pictures.stone(sheet, x, top + 15.5 + row * 17.5, 16, stone, kind)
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
