"""Format 7: each child's label, former names and own answer card."""

from sqlite3 import Connection

_STATEMENTS = (
    "ALTER TABLE children ADD COLUMN numbered INTEGER NOT NULL DEFAULT 0",
    # Each child keeps the label that they were last shown with.
    """UPDATE children SET numbered = EXISTS (SELECT 1 FROM children other
        WHERE other.shared_key = children.shared_key AND other.class IS children.class
        AND other.twin < children.twin)""",
    """CREATE TABLE former_names (
        shared_key TEXT NOT NULL, twin INTEGER NOT NULL, child TEXT NOT NULL, PRIMARY KEY (shared_key, twin, child)
    ) WITHOUT ROWID""",
    # A row outlasts its child, since their card may still be in the room.
    "CREATE TABLE cards (pattern INTEGER PRIMARY KEY, holder TEXT NOT NULL UNIQUE)",
)


def migrate(db: Connection) -> None:
    for statement in _STATEMENTS:
        db.execute(statement)
