"""A child's times through a lesson, as the answer log tells them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from numbersense.tutor.course.questions import SHOWS

TO_MOVE_ON = 4
_ALONE = re.compile(r"lesson-(\d\d)-show")


class Run(NamedTuple):
    """A lesson that was taken to its end."""

    lesson: int
    right: int  # of its last five
    at: float

    @property
    def went_well(self) -> bool:
        return self.right >= TO_MOVE_ON


def game_of(lesson: int, is_alone: bool) -> str:
    """What the log and exports call it."""
    return f"lesson-{lesson:02}{'-show' if is_alone else ''}"


def runs_in(answers: Iterable[tuple[float, str, bool]]) -> list[Run]:
    """From the time, game and result of each answer in a lesson, in order."""
    runs, so_far = [], dict[str, list[bool]]()
    for at, game, right in answers:
        if alone := _ALONE.fullmatch(game):
            so_far.setdefault(game, []).append(right)
            if len(so_far[game]) == SHOWS:
                runs.append(Run(int(alone[1]), sum(so_far.pop(game)), at))
        else:
            so_far.pop(f"{game}-show", None)  # it has been started again
    return runs
