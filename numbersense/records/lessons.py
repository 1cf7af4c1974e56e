"""The lessons that a child has taken, and those that a class has been taught."""

from collections.abc import Callable

from numbersense.records import children, classes, log, work_done
from numbersense.records.store import Db
from numbersense.tutor.course.next_step import CoursePath
from numbersense.tutor.course.runs import runs_in
from numbersense.tutor.learner.profile import Learner


def path(db: Db, learner: Learner, is_by_then: Callable[[float], bool] = lambda at: True) -> CoursePath:
    """A child's way through the course. `is_by_then` leaves out what came after a report's last day."""
    runs = [run for run in runs_in(log.in_lessons(db, learner.id)) if is_by_then(run.at)]
    child = children.with_id(db, learner.id)
    room = classes.named(db, child.class_name) if child and child.class_name else None
    work = due.work if (due := work_done.first_unfinished(db, learner.id)) else None
    return CoursePath(learner, runs, room.year if room else None, work.title if work and is_by_then(work.at) else "")


def taught(db: Db, class_id: int) -> list[int]:
    """The numbers of the lessons that the class has been taught, the latest last."""
    rows = db.execute("SELECT lesson FROM class_lessons WHERE class = ? ORDER BY rowid", (class_id,))
    return [lesson for (lesson,) in rows]


def note_taught(db: Db, game_id: str, class_id: int, lesson: int, at: float) -> None:
    """Notes that the class was taught a lesson, unless the class has been deleted since."""
    query = "INSERT OR IGNORE INTO class_lessons SELECT ?, id, ?, ? FROM classes WHERE id = ?"
    db.execute(query, (game_id, lesson, at, class_id))


def take_back_taught(db: Db, game_id: str) -> None:
    db.execute("DELETE FROM class_lessons WHERE game = ?", (game_id,))
