"""The times that a child has taken each lesson, worked out from the answer log."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from numbersense.tutor.course import LESSONS
from numbersense.tutor.course.lesson import Lesson
from numbersense.tutor.course.questions import SHOWS

TO_MOVE_ON = 4
_ALONE = re.compile(r"lesson-(\d\d)-show")


class Run(NamedTuple):
    """A lesson that was taken to its end."""

    lesson: int
    right: int  # how many of its last five questions were right
    at: float

    @property
    def went_well(self) -> bool:
        return self.right >= TO_MOVE_ON


def game_of(lesson: int, is_alone: bool = False) -> str:
    """The lesson's name in the `game` column of the log and of exports."""
    return f"lesson-{lesson:02}{'-show' if is_alone else ''}"


_BY_NAME = {game_of(number): lesson for number, lesson in LESSONS.items()}


def lesson_called(name: str) -> Lesson | None:
    return _BY_NAME.get(name)


def runs_in(answers: Iterable[tuple[float, str, bool]]) -> list[Run]:
    """Finds the finished lessons, given the time, game and result of each lesson answer in order."""
    runs, so_far = [], dict[str, list[bool]]()
    for at, game, right in answers:
        if alone := _ALONE.fullmatch(game):
            so_far.setdefault(game, []).append(right)
            if len(so_far[game]) == SHOWS:
                runs.append(Run(int(alone[1]), sum(so_far.pop(game)), at))
        else:
            so_far.pop(f"{game}-show", None)  # the lesson was started again
    return runs
