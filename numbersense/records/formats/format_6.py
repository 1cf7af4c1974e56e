"""Format 6: whether an answer's hint came with it, the way that it was given, and the child's strategy.

From here on, a right touch on a line may differ from `expected`, and `seconds` starts at the end of the question.
"""

import json
from collections import defaultdict
from sqlite3 import Connection

TRIES, SHOWS = 3, 5  # how many questions began and ended a lesson when this format was released

_STATEMENTS = (
    "ALTER TABLE answers ADD COLUMN guided INTEGER",  # NULL where it is not known
    "ALTER TABLE answers ADD COLUMN way TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE answers ADD COLUMN strategy TEXT NOT NULL DEFAULT ''",
    "DROP INDEX attempts",
    "DROP INDEX in_lessons",
    # These indexes have every column that reports read, so they scan them in order and never visit the table.
    """CREATE INDEX attempts
        ON answers (child, skill, rank, at, offset, level, numbers, expected, given, right, guided, way)""",
    "CREATE INDEX in_lessons ON answers (child, at, offset, game, right, guided) WHERE game GLOB 'lesson-*'",
    # The way and the guidance of older class answers are recovered from the tables that still hold their questions.
    """UPDATE answers SET way = 'card' WHERE question != ''
        AND (child, question) IN (SELECT child, round FROM cards_read)""",
    """UPDATE answers SET way = 'marked', guided = (
            SELECT json_extract(asked.question, '$.question.guided') FROM class_questions asked
            WHERE asked.id = answers.question)
        WHERE question != '' AND question IN (SELECT id FROM class_questions WHERE marking != '')""",
    """UPDATE answers SET guided = (
            SELECT json_extract(dealt.question, '$.guided') FROM dealt
            WHERE dealt.child = answers.child AND round = answers.question)
        WHERE question != '' AND (child, question) IN (SELECT child, round FROM dealt)""",
)


def migrate(db: Connection) -> None:
    for statement in _STATEMENTS:
        db.execute(statement)
    _read_saved_games(db)
    _find_tries_of_finished_lessons(db)


def _read_saved_games(db: Connection) -> None:
    """Marks a saved lesson's first answers as guided, and one child's answers in a class game as marked."""
    for id, room, saved in db.execute("SELECT id, class, game FROM games").fetchall():
        game = json.loads(saved)
        if room is not None:
            tapped = [(result[0],) for result in game["results"] if result[1]]
            db.executemany("UPDATE answers SET way = 'marked' WHERE id = ?", tapped)
        if game["rules"]["game"] == "lesson":
            tries = [{"id": result[0]} for result in game["results"][:TRIES]]
            db.executemany("UPDATE answers SET guided = 1 WHERE id = :id OR (question = :id AND question != '')", tries)
            game["results"][:TRIES] = [[*result, True] for result in game["results"][:TRIES]]
            db.execute("UPDATE games SET game = ? WHERE id = ?", (json.dumps(game), id))


def _find_tries_of_finished_lessons(db: Connection) -> None:
    """Marks as guided the first answers of each lesson that a child took alone to its end."""
    runs: defaultdict[tuple[str, str], list[tuple[int, bool]]] = defaultdict(list)
    query = """SELECT rowid, child, game FROM answers
        WHERE game GLOB 'lesson-*' AND question = '' AND way = '' ORDER BY at, rowid"""
    for row, child, game in db.execute(query).fetchall():
        run, is_shown = runs[child, game.removesuffix("-show")], game.endswith("-show")
        if run and run[-1][1] and not is_shown:
            run.clear()  # the lesson was started again
        run.append((row, is_shown))
        if len(run) >= TRIES + SHOWS and [shown for _, shown in run[-SHOWS - 1 :]] == [False] + [True] * SHOWS:
            db.executemany("UPDATE answers SET guided = 1 WHERE rowid = ?", [(row,) for row, _ in run[:TRIES]])
