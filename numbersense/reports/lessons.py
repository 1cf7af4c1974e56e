"""How a child stands with each lesson, and which to do next."""

from enum import Enum, auto

from numbersense.core.lesson_files import Lesson, lessons
from numbersense.language import Message, msg
from numbersense.reports.child import ChildReport

ENOUGH_TO_MOVE_ON, GOOD_ENOUGH = 8, 0.7


class Standing(Enum):
    NOT_MET = auto()
    LEARNING = auto()
    GOING_WELL = auto()
    MASTERED = auto()

    @property
    def label(self) -> Message:
        return _LABELS[self]


_LABELS = {
    Standing.NOT_MET: msg("course.not-met"),
    Standing.LEARNING: msg("course.learning"),
    Standing.GOING_WELL: msg("course.going-well"),
    Standing.MASTERED: msg("course.mastered"),
}
_CAN_WAIT = {Standing.GOING_WELL: 1, Standing.MASTERED: 2}


def standing(lesson: Lesson, report: ChildReport | None) -> Standing:
    skills = [report.skills[name] for name in lesson.skills] if report else []
    if not any(skill.attempts for skill in skills):
        return Standing.NOT_MET
    if all(skill.mastered for skill in skills):
        return Standing.MASTERED
    ready = all(s.mastered or (s.lately.asked >= ENOUGH_TO_MOVE_ON and s.lately.share >= GOOD_ENOUGH) for s in skills)
    return Standing.GOING_WELL if ready else Standing.LEARNING


def next_lesson(report: ChildReport | None) -> Lesson:
    """The first that is not going well yet, or else the first not mastered."""
    return min(lessons(), key=lambda lesson: _CAN_WAIT.get(standing(lesson, report), 0))
