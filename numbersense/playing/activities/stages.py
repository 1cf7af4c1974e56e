"""States for the activities that are not plain games: a trail of questions, slides, and a sequence of stages."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from numbersense import games
from numbersense.core.faces import Faces
from numbersense.core.facts import Moment
from numbersense.games.base import Event, State
from numbersense.games.thinking import SOLITAIRES

ENOUGH_ROLLS = 9  # after this many in a stage's game, whoever is ahead wins
MOST_ROLLS = 14  # after this many, a tied game is a draw


@dataclass(frozen=True, kw_only=True)
class Steps(State):
    """A fixed number of steps, each with one action."""

    ACTION: ClassVar[str]

    steps: int = 0
    length: int

    def standing(self, seat: int) -> tuple[int, ...]:
        return ()

    def moment(self, action: str) -> Moment:
        return Moment()

    def event(self, action: str) -> Event:
        return Event("", 0, choice=not self.plays_itself)

    def _actions(self) -> tuple[str, ...]:
        return (self.ACTION,)

    def _after(self, action: str) -> Self:
        return replace(self, steps=self.steps + 1, winner=0 if self.steps + 1 == self.length else None)


@dataclass(frozen=True, kw_only=True)
class Trail(Steps):
    """The child's character takes one step for each question."""

    ACTION = "step"
    seats = 1

    stage: str = "walk"

    @property
    def plays_itself(self) -> bool:
        return True


@dataclass(frozen=True, kw_only=True)
class Slides(Steps):
    """Pictures that wait for a tap on Next."""

    ACTION = "next"

    stage: str = "look"


@dataclass(frozen=True, kw_only=True)
class Staged(State):
    """Several stages as one state. Each stage is a trail, some slides or a game.

    An action that starts with a stage's name begins that stage. The activity plays those, never a person. They are
    saved with the other actions, so a saved game replays without a clock, and after its lesson has been rewritten.
    """

    stages: ClassVar[tuple[str, ...]]
    game_stage: ClassVar[str]

    inner: State  # the state of the current stage
    faces: Faces

    @property
    def is_in_a_game(self) -> bool:
        return self.stage == self.game_stage

    def may_cut_short(self, even_if_level: bool) -> bool:
        return self.is_in_a_game and self.inner.can_stop and (even_if_level or self.inner.leader is not None)

    @property
    def plays_itself(self) -> bool:
        return self.inner.plays_itself

    @property
    def is_chance(self) -> bool:
        return self.winner is None and self.inner.is_chance

    def standing(self, seat: int) -> tuple[int, ...]:
        return self.inner.standing(seat)

    def rate(self, action: str) -> float | None:
        return self.inner.rate(action)

    def robot_action(self, rng: Random) -> str:
        return self.inner.robot_action(rng)

    def begins_a_stage(self, action: str) -> bool:
        return action.partition(" ")[0] in self.stages

    def apply(self, action: str) -> Self:
        return self._begin(*action.split()) if self.begins_a_stage(action) else super().apply(action)

    def moment(self, action: str) -> Moment:
        return Moment() if self.begins_a_stage(action) else self.inner.moment(action)

    def event(self, action: str) -> Event:
        return Event("", 0) if self.begins_a_stage(action) else self.inner.event(action)

    def _actions(self) -> tuple[str, ...]:
        return self.inner.actions()

    def _after(self, action: str) -> Self:
        return self._with(self.inner.apply(action))

    def _with(self, inner: State) -> Self:
        return replace(self, inner=inner, player=inner.player)

    @abstractmethod
    def _begin(self, stage: str, *words: str) -> Self: ...


def staged_game(name: str, size: int, faces: Faces, second_go: tuple[int, ...], shuffle: Random | None = None) -> State:
    """`size` is the key of a thinking game's level, or else the number of hearts or soldiers."""
    if name in SOLITAIRES:
        level = SOLITAIRES[name].levels()[size]
        side = level.shuffled(shuffle) if shuffle else level
        return games.new(name, sides=(side, side), second_go=second_go)
    if "hearts" in games.OPTIONS[name]:
        return games.new(name, hearts=size, faces=faces)
    return games.new(name, armies=list(range(2, 2 + size)))
