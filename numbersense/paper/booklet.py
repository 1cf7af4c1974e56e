"""A booklet of every game that can be played on paper, each with its picture, its rules and something to ask."""

from collections.abc import Sequence

from numbersense.language import Text, msg, sentences
from numbersense.paper import pictures
from numbersense.paper.players import Players
from numbersense.paper.sheet import INK, MARGIN, SOFT, Shape, Sheet
from numbersense.tutor.course import paper_games
from numbersense.tutor.course.paper_games import FROM_THE_LESSONS, FROM_THE_SCREEN, WITH_A_DIE, PaperGame

PICTURE_WIDTH, PICTURE_HEIGHT, GAP, RULES_SIZE = 58, 14, 3, 10.5
STAR = "M0-5L1.5-1.6L5-1.5L2.3.9L3.1 4.5L0 2.5L-3.1 4.5L-2.3.9L-5-1.5L-1.5-1.6Z"


def draw(sheet: Sheet, players: Players | None) -> None:
    learner = players.learner if players else None
    on_their_card = paper_games.with_a_die(learner) if learner else []
    with_a_die = {game.key: game for game in reversed(WITH_A_DIE)}
    with_a_die |= {game.key: game for game in on_their_card}
    parts: dict[Text, Sequence[PaperGame]] = {
        msg("keepsake.with-a-die"): sorted(with_a_die.values(), key=lambda game: game.size),
        msg("keepsake.from-the-screen"): list(FROM_THE_SCREEN.values()),
        msg("keepsake.from-the-lessons"): [game for game in FROM_THE_LESSONS if game.key not in with_a_die],
    }
    whose = msg("keepsake.booklet-for", name=players.name) if players else None
    sheet.start(msg("keepsake.booklet"), sentences(msg("keepsake.booklet-about"), whose))
    for heading, games in parts.items():
        for number, game in enumerate(games):
            _entry(
                sheet, game, "" if number else heading, bool(learner and game.suits(learner)) or game in on_their_card
            )


def _entry(sheet: Sheet, game: PaperGame, heading: Text, is_starred: bool) -> None:
    """A game is never split between two pages, or parted from its heading."""
    words, question = sheet.epw - PICTURE_WIDTH - 3 * GAP, msg("keepsake.ask", question=game.prompt(0))
    heights = [sheet.text_height(text, RULES_SIZE, words) for text in (*game.rules, question)]
    height = 12 + max(sum(heights) + len(heights), PICTURE_HEIGHT * len(game.pictures))
    if sheet.y + height + (14 if heading else 0) > sheet.bottom:
        sheet.add_page()
        sheet.figures(sheet.w / 2, sheet.bottom + 2.5, str(sheet.page), 9, SOFT)
    top = sheet.y + (14 if heading else 0)
    if heading:
        sheet.write_at(MARGIN, top - 11, heading, 18, sheet.epw)
    sheet.box(MARGIN, top, sheet.epw, height)
    sheet.write_at(MARGIN + GAP - 1, top + 2.5, game.name, 15, sheet.epw - 20)
    if is_starred:
        sheet.trace(Shape(STAR, (255, 210, 62), 0.5), sheet.left_of(MARGIN + sheet.epw - 7), top + 6.5, 0.8)
    for number, picture in enumerate(game.pictures):
        pictures.draw(sheet, picture, MARGIN + GAP, top + 11 + PICTURE_HEIGHT * (number + 0.5), PICTURE_WIDTH)
    y = top + 11
    for text, tall in zip((*game.rules, question), heights, strict=True):
        colour = SOFT if text is question else INK
        sheet.write_in(MARGIN + PICTURE_WIDTH + 2 * GAP, y, text, RULES_SIZE, words, tall + 0.1, colour)
        y += tall + 1
    sheet.set_y(top + height + GAP)
