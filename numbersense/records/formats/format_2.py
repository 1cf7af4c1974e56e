"""Format 2: questions have ids, the log has an order of its own, and saved games have players and revisions."""

import json
import time
from collections import defaultdict
from sqlite3 import Connection
from typing import Any

from numbersense.core.answers import new_id
from numbersense.core.checks import name_key
from numbersense.core.looks import look_for, unlike

_STATEMENTS = (
    "ALTER TABLE children ADD COLUMN shared_key TEXT NOT NULL DEFAULT ''",  # the same for namesakes
    "ALTER TABLE children ADD COLUMN look INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX namesakes ON children (shared_key, twin)",
    "CREATE INDEX classmates ON children (class, shared_key, twin)",
    "CREATE INDEX other_ids ON aliases (child)",
    "CREATE TABLE removed (id TEXT PRIMARY KEY) WITHOUT ROWID",
    "DROP INDEX attempts",
    "ALTER TABLE answers ADD COLUMN question TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE answers ADD COLUMN rank REAL NOT NULL DEFAULT 0",
    "UPDATE answers SET rank = at",
    # This index has every column that reports read, so they scan it in order and never visit the table.
    "CREATE INDEX attempts ON answers (child, skill, rank, at, level, numbers, expected, given, right)",
    "CREATE UNIQUE INDEX once_each ON answers (question, child) WHERE question != ''",
    "ALTER TABLE unmarked RENAME TO class_questions",
    "ALTER TABLE class_questions ADD COLUMN game TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE class_questions ADD COLUMN marking TEXT NOT NULL DEFAULT ''",
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, class INTEGER REFERENCES classes ON DELETE CASCADE, revision INTEGER NOT NULL,
        writer TEXT NOT NULL, recency INTEGER NOT NULL, game TEXT NOT NULL)""",
    "CREATE INDEX latest_games ON games (recency)",
    """CREATE TABLE players (
        child TEXT NOT NULL REFERENCES children ON DELETE CASCADE,
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, PRIMARY KEY (child, game)) WITHOUT ROWID""",
)


def migrate(db: Connection) -> None:
    for statement in _STATEMENTS:
        db.execute(statement)
    _fill_in_children(db)
    _rank_answers_from_the_future(db)
    _link_marked_answers(db)
    _move_games(db)


def _fill_in_children(db: Connection) -> None:
    """Gives each child the default character that their name gave them before, unless a classmate has it."""
    taken: defaultdict[int | None, list[int]] = defaultdict(list)
    for id, given, family, twin, room in db.execute("SELECT id, given, family, twin, class FROM children").fetchall():
        name = f"{given} {family}".strip()
        look = look_for(name if twin == 1 else f"{name} ({twin})")
        taken[room].append(unlike(taken[room][:200], look) if look in taken[room] else look)
        db.execute("UPDATE children SET shared_key = ?, look = ? WHERE id = ?", (name_key(name), taken[room][-1], id))


def _rank_answers_from_the_future(db: Connection) -> None:
    """Ranks each answer that was given while the clock was ahead just before the next one saved."""
    now = rank = time.time()
    (first,) = db.execute("SELECT min(rowid) FROM answers WHERE at > ?", (now + 86_400,)).fetchone()
    for row, at in db.execute("SELECT rowid, at FROM answers WHERE rowid >= ? ORDER BY 1 DESC", (first,)).fetchall():
        rank = rank - 1e-5 if at > now + 86_400 else at
        db.execute("UPDATE answers SET rank = ? WHERE rowid = ?", (rank, row))


def _link_marked_answers(db: Connection) -> None:
    """Gives one question id to answers that a class showed together. They share a time, and have no seconds."""
    shared = """SELECT json_group_array(rowid) FROM answers WHERE seconds IS NULL
        GROUP BY at, skill, numbers HAVING count(*) > 1"""
    for (rows,) in db.execute(shared).fetchall():
        question = new_id()
        links = [(question, row) for row in json.loads(rows)]
        db.executemany("UPDATE OR IGNORE answers SET question = ? WHERE rowid = ?", links)


def _move_games(db: Connection) -> None:
    games = [(key, json.loads(game)) for key, game in db.execute("SELECT key, game FROM unfinished")]
    for recency, (key, game) in enumerate(sorted(games, key=lambda entry: entry[1]["at"]), 1):
        id, choice = new_id(), key.split()[0].partition(":")[2]
        room = int(choice.removeprefix("class")) if choice.startswith("class") else None
        if room and not db.execute("SELECT 1 FROM classes WHERE id = ?", (room,)).fetchone():
            continue
        if game["rules"]["game"] == "practice":
            game["rules"]["focus"] = [choice] if choice else []
        db.execute("INSERT INTO games VALUES (?, ?, 0, '', ?, ?)", (id, room, recency, json.dumps(_with_ids(game))))
        for _, _, child in game["seats"]:
            db.execute(
                """INSERT OR IGNORE INTO players SELECT id, :game FROM children
                WHERE id = coalesce((SELECT child FROM aliases WHERE id = :child), :child)""",
                {"game": id, "child": child},
            )
        links = [(id, result[0]) for result in game["results"]]
        db.executemany("UPDATE class_questions SET game = ? WHERE id = ?", links)
    db.execute("DROP TABLE unfinished")


def _with_ids(game: dict[str, Any]) -> dict[str, Any]:
    for question in game["questions"]:
        question["id"] = new_id()
    if game["misses"]:
        game["questions"][0]["id"] = game["results"][-1][0]
    del game["at"]
    return game | {"turns": [], "undo": [], "over": False}
