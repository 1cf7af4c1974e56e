"""A round: one question of a class's game, which every child answers on a tablet or with a card.

The projector and the tablets may be in different processes, so all that they tell each other goes through here.
"""

import json
import time
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from numbersense.core.answers import Answer
from numbersense.records import groups, log
from numbersense.records.store import LISTED, Db

LIVE_SECONDS = 300  # how long tablets keep following a projector that has gone silent


class Projected(NamedTuple):
    """The game that a class's tablets follow."""

    game: str
    round: str  # "" between questions
    logged_as: str
    theme: str


def project(db: Db, class_id: int, projected: Projected) -> None:
    db.execute(
        "INSERT OR REPLACE INTO on_projector SELECT id, ?, ?, ?, ?, ? FROM classes WHERE id = ?",
        (*projected, time.time(), class_id),
    )


def keep_projecting(db: Db, game_id: str) -> None:
    db.execute("UPDATE on_projector SET at = ? WHERE game = ?", (time.time(), game_id))


def stop_projecting(db: Db, game_id: str) -> None:
    db.execute("DELETE FROM on_projector WHERE game = ?", (game_id,))


def projected(db: Db, class_id: int, child_id: str | None = None) -> Projected | None:
    """With `child_id`, a game of a few children counts only if that child is one of them."""
    query = """SELECT on_projector.game, round, logged_as, theme, json_extract(games.game, '$.rules.only')
        FROM on_projector JOIN games ON games.id = on_projector.game WHERE on_projector.class = ? AND abs(? - at) < ?"""
    if not (row := db.execute(query, (class_id, time.time(), LIVE_SECONDS)).fetchone()):
        return None
    *shown, only = row
    if child_id and only and all(child.id != child_id for child in groups.among(db, class_id, json.loads(only))):
        return None
    return Projected(*shown)


def deal(db: Db, game_id: str, round_id: str, questions: Mapping[str, object]) -> None:
    """Saves each child's question for a round. `questions` is keyed by the child's id."""
    _forget_past_games(db, "dealt", game_id, questions)
    rows = [(round_id, game_id, json.dumps(question), child_id) for child_id, question in questions.items()]
    db.executemany("INSERT OR IGNORE INTO dealt SELECT ?, id, ?, ? FROM children WHERE id = ?", rows)


def _forget_past_games(db: Db, table: str, game_id: str, child_ids: Iterable[str]) -> None:
    """Deletes these children's rows, except those of this game and of any other that is unfinished."""
    theirs = f"{table} WHERE child IN {LISTED} AND game != ?"
    unfinished = f"SELECT id FROM games WHERE id IN (SELECT game FROM {theirs}) AND NOT json_extract(game, '$.over')"
    db.execute(f"DELETE FROM {theirs} AND game NOT IN ({unfinished})", (json.dumps(list(child_ids)), game_id) * 2)


def dealt_to(db: Db, round_id: str, child_id: str) -> Any:
    row = db.execute("SELECT question FROM dealt WHERE child = ? AND round = ?", (child_id, round_id)).fetchone()
    return json.loads(row[0]) if row else None


def take_back(db: Db, round_id: str) -> None:
    db.execute("DELETE FROM dealt WHERE round = ?", (round_id,))


def save_answer(db: Db, answer: Answer) -> None:
    """Saves an answer, unless the projector took the round back while the answer was on its way."""
    if db.execute("SELECT 1 FROM dealt WHERE round = ?", (answer.question,)).fetchone():
        log.save(db, answer)


def answers(db: Db, round_id: str) -> dict[str, Answer]:
    """The answers in a round, by the child's id."""
    rows = db.execute(f"SELECT {log.COLUMNS} FROM answers WHERE question = ? AND question != ''", (round_id,))
    return {answer.child: answer for answer in map(Answer._make, rows)}


def sides(db: Db, round_id: str) -> dict[str, int | None]:
    """Which edge of each child's card is on top. It is None where the teacher said that they gave no answer."""
    return dict(db.execute("SELECT child, side FROM cards_read WHERE round = ?", (round_id,)))


def last_sides(db: Db, class_id: int, round_id: str) -> dict[str, int]:
    """The edge that each child last answered with, in any other round."""
    query = """SELECT child, side, max(cards_read.rowid) FROM cards_read JOIN children ON id = child
        WHERE class = ? AND round != ? AND side IS NOT NULL GROUP BY child"""
    return {child_id: side for child_id, side, _ in db.execute(query, (class_id, round_id))}


def camera_has_read(db: Db, round_id: str) -> bool:
    return bool(db.execute("SELECT 1 FROM cards_read WHERE round = ? AND NOT by_hand", (round_id,)).fetchone())


def note_sides(db: Db, game_id: str, round_id: str, sides: Mapping[str, int | None], by_hand: bool) -> None:
    """Saves which edge of each card is on top. A camera's reading never replaces one that the teacher entered.

    A child's last reading is kept after its game ends, because they may still be holding the card up.
    """
    _forget_past_games(db, "cards_read", game_id, sides)
    for child_id, side in sides.items():
        values = {"round": round_id, "child": child_id, "game": game_id, "side": side, "by_hand": by_hand}
        db.execute(
            """INSERT OR REPLACE INTO cards_read SELECT :round, id, :game, :side, :by_hand FROM children
            WHERE id = :child AND NOT EXISTS (
                SELECT 1 FROM cards_read WHERE child = :child AND round = :round AND by_hand > :by_hand)""",
            values,
        )
