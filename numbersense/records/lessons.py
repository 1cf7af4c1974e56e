"""The lessons that a child has taken, and those that a class has been taught."""

from collections.abc import Callable

from numbersense.records import children, classes, log, weeks, work_done
from numbersense.records.store import Db
from numbersense.tutor.course.next_step import CoursePath
from numbersense.tutor.course.runs import lesson_called, runs_in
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
    return [lesson.number for name in weeks.lessons_finished(db, class_id) if (lesson := lesson_called(name))]
