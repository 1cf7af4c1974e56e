"""An activity is what is played: its options, its opening state and its questions. It never decides who answers."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from numbersense.core.checks import InputError, one_of
from numbersense.core.faces import ORDINARY, Faces
from numbersense.core.facts import Moment
from numbersense.games import State
from numbersense.language import Theme, msg
from numbersense.playing.position import Position
from numbersense.records import documents
from numbersense.records.outbox import Outbox
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question

if TYPE_CHECKING:
    from numbersense.playing.lobby import Lobby
    from numbersense.playing.session import Session


class Dice(StrEnum):
    SCREEN = "screen"
    REAL = "real"


class PendingMove(NamedTuple):
    """A move that is not applied until its questions have been answered."""

    session: "Session[Any]"
    position: Position
    moment: Moment  # the facts that the move raises
    rng: Random


@dataclass(frozen=True, kw_only=True)
class Activity(ABC):
    kind: ClassVar[str]
    saved_options: ClassVar[tuple[str, ...]] = ()  # stored with an unfinished game
    menu_options: ClassVar[tuple[str, ...]] = ()  # the saved options that the menu shows and changes
    remembered_options: ClassVar[tuple[str, ...]] = ("theme",)  # kept as settings for later games
    suits_a_class: ClassVar[bool] = True
    has_fixed_questions: ClassVar[bool] = False  # they are the same whoever is asked
    allows_retries: ClassVar[bool] = True
    ends_with_the_day: ClassVar[bool] = False  # an unfinished one is not offered on a later day

    seed: int | str | None = None
    theme: Theme = Theme.BATTLE

    def __post_init__(self) -> None:
        object.__setattr__(self, "theme", one_of("unknown.theme", self.theme, Theme))
        if not isinstance(self.seed, int | str | None):
            raise InputError(msg("refusal.seed", given=repr(self.seed)))

    @classmethod
    def with_settings(cls, outbox: Outbox, **options: Any) -> Self:
        """Makes the activity. A remembered option that is missing or None takes the value last chosen on screen."""
        settings = outbox.read(documents.settings) or {}
        for name in cls.remembered_options:
            if (value := options.pop(name, None)) is not None or (value := settings.get(name)) is not None:
                options[name] = value
        return cls(**options)

    @property
    def name(self) -> str:
        """The activity's name in saved games and in the answer log."""
        return self.kind

    @property
    def save_key(self) -> str:
        """The key under which it is saved: the same players keep one unfinished game for each key."""
        return self.name

    @property
    def seats(self) -> int:
        return 1

    @property
    def has_real_dice(self) -> bool:
        return False

    @property
    def fixed_faces(self) -> Faces | None:
        """The die's faces, or None to let the tutor pick them."""
        return ORDINARY

    @property
    def beginners(self) -> tuple[int, ...]:
        """The seats whose first turn at a thinking game is guided."""
        return ()

    def set_out(self, lobby: "Lobby[Self]", rng: Random) -> Self:
        """The activity with whatever the tutor picks for these players as it begins."""
        return self

    def dump(self) -> dict[str, Any]:
        return {"game": self.name} | {option: getattr(self, option) for option in self.saved_options}

    def can_load(self, saved: dict[str, Any]) -> bool:
        return bool(saved["game"] == self.kind)

    def load(self, saved: dict[str, Any]) -> Self:
        """Returns the activity of a saved game. Options that were not saved are copied from this one."""
        return replace(self, **{option: saved[option] for option in self.saved_options if option in saved})

    @abstractmethod
    def opening(self, seed: str, faces: Faces) -> State: ...

    @abstractmethod
    def questions_for(self, learner: Learner, move: PendingMove) -> list[Question]:
        """The questions that one child is asked before the move is applied."""

    def class_question(self, learner: Learner, move: PendingMove) -> Question | None:
        """A class is asked at most one question about a move."""
        return next(iter(self.questions_for(learner, move)), None)

    def ask_everyone(self, question: Question, everyone: Learner, move: PendingMove) -> Question:
        """The question for the whole class, when the teacher takes it over from one child."""
        return replace(question, child=everyone.name, child_id="", helped=False)

    def showing(self, state: State) -> str:
        """What a notebook reads as `table.activity`. Today's changes with each place, and is "" between them."""
        return self.name

    def logged_as(self, question: Question, state: State) -> str:
        """The game name under which answers to that question are logged."""
        return self.name

    def next_stage(self, session: "Session[Self]", rng: Random) -> str | None:
        """The action that begins the next stage, if the activity has stages and one is due."""
        return None

    def save_stage(self, session: "Session[Self]") -> None:  # noqa: B027
        """Queues the writes that are due when a stage has begun."""

    def save_outcome(self, session: "Session[Self]", is_over: bool) -> None:  # noqa: B027
        """Queues the writes that are due when the activity ends, or when an undo takes its end back."""


def remembered_theme(outbox: Outbox) -> Theme:
    return Theme((outbox.read(documents.settings) or {}).get("theme", Theme.BATTLE))
