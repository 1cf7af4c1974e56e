"""Reading where a child or a class has got to in the course."""

from numbersense.playing.coach import learner_in
from numbersense.records import children, classes, lessons
from numbersense.records.classes import Class
from numbersense.records.store import Db
from numbersense.tutor.course.next_step import Path, Step, for_class
from numbersense.tutor.course.runs import runs_in


def path_of(db: Db, child_id: str) -> Path:
    child = children.with_id(db, child_id)
    room = classes.named(db, child.class_name) if child and child.class_name else None
    return Path(learner_in(db, child_id), runs_in(lessons.answers(db, child_id)), room.year if room else None)


def class_step(db: Db, room: Class) -> Step:
    taught = lessons.taught(db, room.id)
    pupils = [] if taught or room.year else [path_of(db, child.id) for child in classes.members(db, room)]
    return for_class(taught, room.year, pupils)
