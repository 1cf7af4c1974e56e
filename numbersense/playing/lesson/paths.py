"""Reading where a child or a class has got to in the course."""

from numbersense.playing.coach import learner_in
from numbersense.records import classes, lessons
from numbersense.records.classes import Class
from numbersense.records.store import Db
from numbersense.tutor.course.next_step import CoursePath, NextStep, for_class
from numbersense.tutor.learner.whole_class import sample


def path_of(db: Db, child_id: str) -> CoursePath:
    return lessons.path(db, learner_in(db, child_id))


def class_step(db: Db, room: Class) -> NextStep:
    ids = sample(child.id for child in classes.members(db, room))
    return for_class(lessons.taught(db, room.id), room.year, (path_of(db, id) for id in ids))
