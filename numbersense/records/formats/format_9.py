"""Format 9: a class's week, and the teaching of small groups. A day's topic becomes that day's game in the week."""

import json
from sqlite3 import Connection

_STATEMENTS = (
    """CREATE TABLE week_plans (
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, day TEXT NOT NULL, slot TEXT NOT NULL,
        choice TEXT NOT NULL, PRIMARY KEY (class, day, slot)) WITHOUT ROWID""",
    """CREATE TABLE class_activities (
        game TEXT PRIMARY KEY, class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        activity TEXT NOT NULL, at REAL NOT NULL)""",
    """INSERT INTO class_activities
        SELECT game, class, printf('lesson-%02d', lesson), at FROM class_lessons ORDER BY rowid""",
    "DROP TABLE class_lessons",
    """CREATE TABLE interventions (
        id TEXT PRIMARY KEY, group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
        aim TEXT NOT NULL, at REAL NOT NULL)""",
    """CREATE TABLE meetings (
        game TEXT PRIMARY KEY, intervention TEXT NOT NULL REFERENCES interventions ON DELETE CASCADE,
        step INTEGER NOT NULL, at REAL NOT NULL, questions TEXT NOT NULL)""",
)


def migrate(db: Connection) -> None:
    for statement in _STATEMENTS:
        db.execute(statement)
    topics = db.execute("SELECT id, value FROM classes JOIN settings ON settings.key = 'topic:' || id").fetchall()
    for class_id, saved in topics:
        for day, topic in json.loads(saved).items():
            db.execute("INSERT INTO week_plans VALUES (?, ?, 'lesson', ?)", (class_id, day, json.dumps(topic)))
    db.execute("DELETE FROM settings WHERE key GLOB 'topic:*'")
