"""Where a game stands. Immutable, so a past moment can be shown or returned to."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self

from numbersense.core.faces import ORDINARY, Faces
from numbersense.core.facts import Choice
from numbersense.games import State
from numbersense.games.base import Event
from numbersense.pieces.mat import AnyMat
from numbersense.tutor.question import Question

USUAL_MOVE = 6  # seconds
LONGEST_MOVE = 90  # seconds, beyond which the child is taken to have been away


class Phase(StrEnum):
    SETUP = "setup"
    MOVE = "move"
    QUESTION = "question"
    OVER = "over"


class Result(NamedTuple):
    answer_id: str  # also the id of the question
    child_id: str
    skill: str
    right: bool
    helped: bool = False
    guided: bool = False


def unguided(results: Iterable[Result]) -> list[Result]:
    """The results that count in a score."""
    return [result for result in results if not result.guided]


class Turn(NamedTuple):
    """One turn by a child in a class, whether they answered or passed."""

    child_id: str
    number: int  # counted across the class's games
    previous: int  # the number of the child's previous turn, which an undo restores


class Shape(StrEnum):
    LINE = "line"
    COLUMN = "column"
    WEDGE = "wedge"


class Formation(NamedTuple):
    """How a seat's soldiers stand. It changes no rule."""

    shape: Shape = Shape.LINE
    forward: int = 0

    def reshaped(self) -> "Formation":
        shapes = list(Shape)
        return self._replace(shape=shapes[(shapes.index(self.shape) + 1) % len(shapes)])

    def advanced(self) -> "Formation":
        return self._replace(forward=(self.forward + 1) % 4)


class Clock(NamedTuple):
    """How long a game has been played for."""

    seconds: float = 0
    moves: int = 0
    at: float = 0  # the time of the last move

    def after_move(self, now: float) -> Self:
        taken = min(max(now - self.at, 0), LONGEST_MOVE) if self.at else USUAL_MOVE
        return self._replace(seconds=round(self.seconds + taken, 1), moves=self.moves + 1, at=now)


@dataclass(frozen=True)
class Position:
    seed: str
    state: State
    faces: Faces = ORDINARY
    actions: tuple[str, ...] = ()
    rolls: int = 0  # how many of the actions were rolls or flips
    pending: str | None = None  # an action that waits for its questions
    questions: tuple[Question, ...] = ()
    misses: tuple[Choice, ...] = ()  # the wrong tries at the open question
    results: tuple[Result, ...] = ()
    turns: tuple[Turn, ...] = ()
    formations: tuple[Formation, ...] = (Formation(), Formation())
    clock: Clock = field(default_factory=Clock)


@dataclass(frozen=True)
class Beat:
    """Something to show on the way to the next decision: a right answer, a move's effect, or both."""

    position: Position
    solved: Question | None = None
    misses: int = 0  # how many wrong tries came before it was solved
    made: AnyMat | None = None  # the pieces as the child left them
    event: Event | None = None
    before: State | None = None  # the state in which the event's action was played
