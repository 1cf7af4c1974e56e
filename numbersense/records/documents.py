"""What is kept as JSON beside the log: characters, unfinished games and settings."""

import json
from typing import Any

from numbersense.records import children
from numbersense.records.store import Db


def character(db: Db, child_id: str) -> Any:
    return _one(db, "SELECT design FROM characters WHERE child = ?", child_id)


def save_character(db: Db, child_id: str, design: object) -> None:
    if child := children.with_id(db, child_id):
        db.execute("INSERT OR REPLACE INTO characters VALUES (?, ?)", (child.id, json.dumps(design)))


def unfinished(db: Db, key: str) -> Any:
    return _one(db, "SELECT game FROM unfinished WHERE key = ?", key)


def unfinished_by(db: Db, child_id: str) -> list[Any]:
    return [json.loads(game) for (game,) in db.execute("SELECT game FROM unfinished WHERE instr(key, ?)", (child_id,))]


def save_unfinished(db: Db, key: str, game: object) -> None:
    """None forgets the game."""
    if game is None:
        db.execute("DELETE FROM unfinished WHERE key = ?", (key,))
    else:
        db.execute("INSERT OR REPLACE INTO unfinished VALUES (?, ?)", (key, json.dumps(game, separators=(",", ":"))))


def settings(db: Db) -> dict[str, Any]:
    return {key: json.loads(value) for key, value in db.execute("SELECT key, value FROM settings")}


def save_setting(db: Db, key: str, value: object) -> None:
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(value)))


def _one(db: Db, query: str, key: str) -> Any:
    row = db.execute(query, (key,)).fetchone()
    return json.loads(row[0]) if row else None
