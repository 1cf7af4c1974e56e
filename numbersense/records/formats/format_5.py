"""Format 5: each child's card and picture secret, and the questions that a class answers on tablets or with cards."""

from sqlite3 import Connection

_STATEMENTS = (
    "ALTER TABLE children ADD COLUMN card INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE children ADD COLUMN secret TEXT NOT NULL DEFAULT ''",
    # Children are numbered in the order of their ids, so that the same backup always gets the same cards.
    """UPDATE children SET card = (
        SELECT count(*) FROM children other WHERE other.class = children.class AND other.id <= children.id)""",
    "UPDATE children SET card = 0 WHERE card > 50",
    "CREATE UNIQUE INDEX one_card_each ON children (class, card) WHERE card > 0",
    """CREATE TABLE dealt (
        round TEXT NOT NULL, child TEXT NOT NULL REFERENCES children ON DELETE CASCADE, game TEXT NOT NULL,
        question TEXT NOT NULL, PRIMARY KEY (child, round))""",
    """CREATE TABLE cards_read (
        round TEXT NOT NULL, child TEXT NOT NULL REFERENCES children ON DELETE CASCADE, game TEXT NOT NULL,
        side INTEGER, by_hand INTEGER NOT NULL, PRIMARY KEY (child, round))""",
    """CREATE TABLE on_projector (
        class INTEGER PRIMARY KEY REFERENCES classes ON DELETE CASCADE, game TEXT NOT NULL, round TEXT NOT NULL,
        logged_as TEXT NOT NULL, theme TEXT NOT NULL, at REAL NOT NULL)""",
)


def migrate(db: Connection) -> None:
    for statement in _STATEMENTS:
        db.execute(statement)
