"""Format 3: a class's year, its groups, the work that is set, and the lessons that have been taught."""

from sqlite3 import Connection

_STATEMENTS = (
    "ALTER TABLE classes ADD COLUMN year TEXT NOT NULL DEFAULT ''",
    """CREATE TABLE groups (
        id TEXT PRIMARY KEY, class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, name TEXT NOT NULL)""",
    """CREATE TABLE group_members (
        child TEXT NOT NULL REFERENCES children ON DELETE CASCADE,
        group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE, PRIMARY KEY (child, group_id)) WITHOUT ROWID""",
    # With neither a group nor a child, it is for the whole class.
    """CREATE TABLE set_work (
        id TEXT PRIMARY KEY, class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        group_id TEXT REFERENCES groups ON DELETE CASCADE, child TEXT REFERENCES children ON DELETE CASCADE,
        at REAL NOT NULL, work TEXT NOT NULL)""",
    """CREATE TABLE class_lessons (
        game TEXT PRIMARY KEY, class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        lesson INTEGER NOT NULL, at REAL NOT NULL)""",
    # A child's own lessons are known from the log, so they travel in exports and follow an undo or a merge.
    "CREATE INDEX in_lessons ON answers (child, at, game, right) WHERE game GLOB 'lesson-*'",
)


def migrate(db: Connection) -> None:
    for statement in _STATEMENTS:
        db.execute(statement)
