"""A card to fold twice and keep in a pocket: four games, a die to point at, and some questions."""

from datetime import date
from random import Random

from numbersense.core.faces import ORDINARY
from numbersense.core.facts import Numbers
from numbersense.language import listed, msg
from numbersense.paper import pictures
from numbersense.paper.players import Players
from numbersense.paper.sheet import PALE, SOFT, Sheet
from numbersense.tutor.choosing.practising import made_up
from numbersense.tutor.course import paper_games, table_talk
from numbersense.tutor.course.paper_games import PaperGame
from numbersense.tutor.learner.profile import Learner

EDGE, QUESTIONS = 11, 6
SPOKEN_SKILLS = ("add", "subtract", "bond", "double", "sequence", "difference", "half", "compare")


def draw(sheet: Sheet, players: Players | None) -> None:
    """The front and the back are the lower quarters. The inside is printed upside down, above them."""
    learner = players.learner if players else Learner("", "", lambda skill: [], {})
    games, rng = paper_games.with_a_die(learner), Random(f"{date.today()}/{players and players.name}")
    wide, tall = sheet.w / 2, sheet.h / 2
    sheet.add_page()
    with sheet.local_context(draw_color=PALE, dash_pattern={"dash": 1, "gap": 2}):
        sheet.line(wide, EDGE, wide, sheet.h - EDGE)
        sheet.line(EDGE, tall, sheet.w - EDGE, tall)
    sheet.set_line_width(0.4)
    _front(sheet, wide + EDGE, tall + EDGE, players, rng)
    _back(sheet, EDGE, tall + EDGE, _questions(learner, rng))
    with sheet.rotation(180, wide, tall):
        for number, game in enumerate(games[: paper_games.FEWEST]):
            column, row = divmod(number, 2)
            _game(sheet, column * wide + EDGE, tall + EDGE + row * (tall / 2 - EDGE), game)


def _front(sheet: Sheet, x: float, y: float, players: Players | None, rng: Random) -> None:
    wide = sheet.w / 2 - 2 * EDGE
    sheet.write_at(x, y, msg("keepsake.pocket-card"), 22, wide, centred=True)
    if players:
        sheet.write_at(x, y + 11, msg("keepsake.pocket-card-for", name=players.name), 14, wide, centred=True)
    sheet.write_at(x, y + 23, msg("keepsake.no-die"), 12, wide, centred=True)
    pitch, faces = wide / len(ORDINARY), ORDINARY * len(ORDINARY)
    for place, face in enumerate(rng.sample(faces, len(faces))):
        row, column = divmod(place, len(ORDINARY))
        pictures.die(sheet, x + pitch * (column + 0.5), y + 31 + pitch * (row + 0.5), pitch - 1.5, face)


def _game(sheet: Sheet, x: float, y: float, game: PaperGame) -> None:
    wide, tall = sheet.w / 2 - 2 * EDGE, sheet.h / 4 - EDGE
    sheet.write_at(x, y, game.name, 15, wide)
    pictures.draw(sheet, game.pictures[-1], x + 1, y + 14, wide * 0.7)
    sheet.write_in(x, y + 21, game.rules[0], 10, wide, tall - 33)
    sheet.write_in(x, y + tall - 12, msg("keepsake.ask", question=game.prompt(0)), 9, wide, 9, SOFT)


def _questions(learner: Learner, rng: Random) -> list[tuple[str, Numbers]]:
    skills = [name for name in SPOKEN_SKILLS if learner.may_try(name)] or ["sequence", "compare"]
    offered = ((name, made_up(learner, name, rng)) for _ in range(QUESTIONS**2) for name in skills)
    return list(dict.fromkeys(offered))[:QUESTIONS]


def _back(sheet: Sheet, x: float, y: float, questions: list[tuple[str, Numbers]]) -> None:
    wide, bottom = sheet.w / 2 - 2 * EDGE, sheet.h - EDGE
    sheet.write_at(x, y, msg("keepsake.questions"), 15, wide)
    for number, (skill, numbers) in enumerate(questions):
        sheet.write_in(x, y + 10 + 15 * number, table_talk.aloud(skill, numbers), 12, wide, 14)
    answers = listed(table_talk.answer_to(*question) for question in questions)
    sheet.write_in(x, bottom - 19, msg("keepsake.answers", answers=answers), 9, wide, 9, SOFT)
    sheet.write_in(x, bottom - 10, msg("keepsake.fold"), 8, wide, 9, SOFT)
