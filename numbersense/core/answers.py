"""The entries of the answer log, from which all progress is derived."""

import time
import uuid
from datetime import date
from enum import StrEnum
from typing import NamedTuple

RANK_STEP = 1e-5
_FIRST_DAY = date(1970, 1, 1).toordinal()


class Way(StrEnum):
    """How an answer is given."""

    CHOICE = "choice"
    KEYPAD = "keypad"
    LINE = "line"
    HANDS = "hands"  # the child moves pieces to make the answer, or to work it out
    CARD = "card"
    MARKED = "marked"  # a teacher notes what the child said or showed


def new_id() -> str:
    """A random id. It starts with a letter, so that no spreadsheet takes it for a number."""
    return f"n{uuid.uuid4().hex}"


class Answer(NamedTuple):
    """One question put to one child. `given` and `right` are about the first try.

    A question for one child shares its id with its answer, so it cannot be answered twice. `guided`, `way` and
    `strategy` are empty where they are not known, as in older records.
    """

    id: str
    child: str
    at: float  # seconds since 1970
    offset: int  # minutes ahead of UTC where it was answered
    game: str
    skill: str
    level: int
    numbers: str  # separated by spaces
    expected: str
    given: str  # empty when a teacher marked a miss without noting the answer
    right: bool
    seconds: float | None = None  # timed from the end of the question, or before format 6 from its start
    retries: str = ""  # later tries, separated by spaces
    helped: bool = False  # an answer that was helped never counts as right
    question: str = ""  # the question's id, if it was put to several children
    rank: float = 0  # its place in the log's order, from `rank_after`; 0 until it is saved
    guided: bool | None = None  # whether the hint was shown with the question
    way: str = ""  # a `Way`
    strategy: str = ""


class Attempt(NamedTuple):
    """The part of an answer that progress depends on."""

    at: float
    level: int
    numbers: str
    expected: str
    given: str
    right: bool
    rank: float = 0
    seconds: float | None = None  # None unless the time is the child's own, and not a teacher's
    offset: int = 0
    guided: bool = False
    way: str = ""  # a `Way`, if the log has it
    strategy: str = ""  # as the child's moves showed it

    @property
    def day(self) -> date:
        return day_of(self.at, self.offset)


class Placement(NamedTuple):
    """A level that an adult or the check has set. The child starts from it at rank `at`, or stays on it if pinned."""

    level: int
    pinned: bool
    at: float


def offset_here(at: float) -> int:
    """How many minutes this computer's time zone was ahead of UTC at that time."""
    return time.localtime(at).tm_gmtoff // 60


def day_of(at: float, offset: int) -> date:
    """The date in the zone where the child answered, whatever this computer's zone is."""
    return date.fromordinal(_FIRST_DAY + int(at + 60 * offset) // 86_400)


def rank_after(latest: float, at: float) -> float:
    """A new entry's place in the log: its time, unless the clock has gone back since the latest entry."""
    return max(at, latest + RANK_STEP)


def new_answer(attempt: Attempt, child: str, game: str, skill: str) -> Answer:
    """The log's entry for an attempt made on this computer."""
    here = attempt._replace(offset=offset_here(attempt.at))
    return Answer(id=new_id(), child=child, game=game, skill=skill, **here._asdict())


def attempt_in(answer: Answer) -> Attempt:
    return Attempt._make(getattr(answer, name) for name in Attempt._fields)
