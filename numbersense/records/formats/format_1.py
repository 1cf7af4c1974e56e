"""Format 1: the first tables."""

from sqlite3 import Connection

_STATEMENTS = (
    """CREATE TABLE classes (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, key TEXT NOT NULL UNIQUE,
        demo INTEGER NOT NULL DEFAULT 0)""",
    """CREATE TABLE children (
        id TEXT PRIMARY KEY, given TEXT NOT NULL, family TEXT NOT NULL, twin INTEGER NOT NULL,
        key TEXT NOT NULL UNIQUE, class INTEGER REFERENCES classes ON DELETE SET NULL,
        called INTEGER NOT NULL DEFAULT 0)""",
    "CREATE TABLE aliases (id TEXT PRIMARY KEY, child TEXT NOT NULL REFERENCES children ON DELETE CASCADE)",
    """CREATE TABLE answers (
        id TEXT PRIMARY KEY, child TEXT NOT NULL REFERENCES children ON DELETE CASCADE,
        at REAL NOT NULL, offset INTEGER NOT NULL, game TEXT NOT NULL, skill TEXT NOT NULL,
        level INTEGER NOT NULL, numbers TEXT NOT NULL, expected TEXT NOT NULL, given TEXT NOT NULL,
        right INTEGER NOT NULL, seconds REAL, retries TEXT NOT NULL, helped INTEGER NOT NULL)""",
    # This index has every column that reports read, so they scan it in order and never visit the table.
    "CREATE INDEX attempts ON answers (child, skill, at, level, numbers, expected, given, right)",
    """CREATE TABLE placements (
        child TEXT NOT NULL REFERENCES children ON DELETE CASCADE, skill TEXT NOT NULL,
        level INTEGER NOT NULL, pinned INTEGER NOT NULL, at REAL NOT NULL, PRIMARY KEY (child, skill))""",
    """CREATE TABLE characters (
        child TEXT PRIMARY KEY REFERENCES children ON DELETE CASCADE, design TEXT NOT NULL)""",
    "CREATE TABLE unfinished (key TEXT PRIMARY KEY, game TEXT NOT NULL) WITHOUT ROWID",
    """CREATE TABLE unmarked (
        id TEXT PRIMARY KEY, class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        at REAL NOT NULL, question TEXT NOT NULL)""",
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
)


def migrate(db: Connection) -> None:
    for statement in _STATEMENTS:
        db.execute(statement)
