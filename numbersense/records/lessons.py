"""What the records say of lessons."""

from numbersense.records.store import Db


def answers(db: Db, child_id: str) -> list[tuple[float, str, bool]]:
    """The time, game and result of each of a child's answers in a lesson, in order."""
    query = "SELECT at, game, right FROM answers WHERE child = ? AND game GLOB 'lesson-*' ORDER BY at, rowid"
    return db.execute(query, (child_id,)).fetchall()


def taught(db: Db, class_id: int) -> list[int]:
    """The latest comes last."""
    rows = db.execute("SELECT lesson FROM class_lessons WHERE class = ? ORDER BY rowid", (class_id,))
    return [lesson for (lesson,) in rows]


def note_taught(db: Db, game_id: str, class_id: int, lesson: int, at: float) -> None:
    """Unless the class has gone meanwhile."""
    query = "INSERT OR IGNORE INTO class_lessons SELECT ?, id, ?, ? FROM classes WHERE id = ?"
    db.execute(query, (game_id, lesson, at, class_id))


def take_back_taught(db: Db, game_id: str) -> None:
    db.execute("DELETE FROM class_lessons WHERE game = ?", (game_id,))
