"""Format 8: each child's island, and the places that they have been to. A saved Today gets the island's actions."""

import json
from sqlite3 import Connection
from typing import Any

_STATEMENTS = (
    """CREATE TABLE visits (
        child TEXT NOT NULL REFERENCES children ON DELETE CASCADE, game TEXT NOT NULL, step INTEGER NOT NULL,
        day TEXT NOT NULL, place TEXT NOT NULL, PRIMARY KEY (child, game, step)) WITHOUT ROWID""",
    """CREATE TABLE islands (
        child TEXT PRIMARY KEY REFERENCES children ON DELETE CASCADE, plots TEXT NOT NULL DEFAULT '{}',
        plays_as INTEGER)""",
)
_STILL_TO_ASK = 3  # in a trail that was left, counting its open question


def migrate(db: Connection) -> None:
    for statement in _STATEMENTS:
        db.execute(statement)
    todays = db.execute("SELECT id, game FROM games WHERE json_extract(game, '$.rules.game') = 'today'").fetchall()
    for id, saved in todays:
        game = json.loads(saved)
        db.execute("UPDATE games SET game = ? WHERE id = ?", (json.dumps(game | {"actions": _actions(game)}), id))


def _actions(game: dict[str, Any]) -> list[str]:
    """The warm-up and the trails become one job with the same questions. Its game goes on as it was."""
    steps = game["actions"].count("step")
    skills = [skill for _, _, skill, *_ in game["results"][:steps]]
    if game["pending"] == "step":
        skills += [game["questions"][0]["skill"]] * _STILL_TO_ASK
    later = (action for action in game["actions"] if action.split()[0] not in ("step", "learn", "review"))
    return [
        *([f"job {' '.join(skills)}"] if skills else []),
        *["step"] * steps,
        *(f"{action} {steps}" if action.startswith("game ") else action for action in later),
    ]
