"""Format 4: each child's language."""

from sqlite3 import Connection


def migrate(db: Connection) -> None:
    db.execute("ALTER TABLE children ADD COLUMN language TEXT NOT NULL DEFAULT ''")  # a tag, or the adult's
