"""Characters and settings, which are stored as JSON."""

import json
from typing import Any

from numbersense.records import children
from numbersense.records.store import Db, Store
from numbersense.records.trouble import RecordsError

LANGUAGE = "language"  # the key of the adult's language among the settings
_GLANCE_SECONDS = 0.1


def character(db: Db, child_id: str) -> str:
    """A child's character as JSON, or "". Parsing a drawing is slow, so callers do it only after a change."""
    row = db.execute("SELECT design FROM characters WHERE child = ?", (child_id,)).fetchone()
    return str(row[0]) if row else ""


def save_character(db: Db, child_id: str, design: object) -> None:
    if child := children.with_id(db, child_id):
        db.execute("INSERT OR REPLACE INTO characters VALUES (?, ?)", (child.id, json.dumps(design)))


def settings(db: Db) -> dict[str, Any]:
    return {key: json.loads(value) for key, value in db.execute("SELECT key, value FROM settings")}


def save_setting(db: Db, key: str, value: object) -> None:
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(value)))


def adults_language(store: Store) -> str | None:
    """The adult's language tag, or "" if they have not chosen. It is None at once if the records cannot be read."""
    if not store.path.exists():
        return ""
    try:
        with Store(store.path, _GLANCE_SECONDS).reading() as db:
            return str(settings(db).get(LANGUAGE, ""))
    except RecordsError:
        return None
