"""Reading where a child or a class has got to in the course."""

from numbersense.playing.coach import learner_in
from numbersense.records import classes, lessons
from numbersense.records.classes import Class
from numbersense.records.store import Db
from numbersense.tutor.course.next_step import Path, Step, for_class
from numbersense.tutor.learner.whole_class import sample


def path_of(db: Db, child_id: str) -> Path:
    return lessons.path(db, learner_in(db, child_id))


def class_step(db: Db, room: Class) -> Step:
    ids = sample(child.id for child in classes.members(db, room))
    return for_class(lessons.taught(db, room.id), room.year, (path_of(db, id) for id in ids))
