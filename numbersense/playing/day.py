"""A day's session as one state: a warm-up, something to learn, a look back, a game and a goodbye."""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import Self

from numbersense import games
from numbersense.core.faces import Faces
from numbersense.core.facts import Moment
from numbersense.games.base import Event, State
from numbersense.playing.practice import Trail


class Stage(StrEnum):
    WARM_UP = "warm-up"
    LEARN = "learn"
    REVIEW = "review"
    GAME = "game"
    GOODBYE = "goodbye"


@dataclass(frozen=True, kw_only=True)
class Day(State):
    """The coach moves it on by the clock: "learn 8 add", "review 8", "game 3 quick" or "goodbye".

    Those are saved among the actions, so a day is replayed as it went. They are never a person's moves.
    """

    stage: str = Stage.WARM_UP
    activity: State
    faces: Faces
    taught: tuple[str, ...] = ()  # the skills of its lessons so far
    game: str = ""  # its name, once it has begun
    trails: int = 0  # how many have begun since the warm-up

    @property
    def plays_itself(self) -> bool:
        return self.activity.plays_itself

    @property
    def is_chance(self) -> bool:
        return self.winner is None and self.activity.is_chance

    def standing(self, seat: int) -> tuple[int, ...]:
        return self.activity.standing(seat)

    def robot_action(self, rng: Random) -> str:
        return self.activity.robot_action(rng)

    def apply(self, action: str) -> Self:
        return self._moved_on(*action.split()) if moves_on(action) else super().apply(action)

    def moment(self, action: str) -> Moment:
        return Moment() if moves_on(action) else self.activity.moment(action)

    def event(self, action: str) -> Event:
        return Event("", 0) if moves_on(action) else self.activity.event(action)

    def _actions(self) -> tuple[str, ...]:
        return self.activity.actions()

    def _after(self, action: str) -> Self:
        return self._at(self.activity.apply(action))

    def _at(self, activity: State) -> Self:
        return replace(self, activity=activity, player=activity.player)

    def _moved_on(self, stage: str, size: str = "", name: str = "") -> Self:
        day = replace(self, stage=stage)
        if stage == Stage.GOODBYE:
            return replace(day, winner=0)
        if stage == Stage.GAME:
            return replace(day, game=name)._at(games.new(name, hearts=int(size), faces=self.faces))
        taught = (*self.taught, name) if name else self.taught
        return replace(day, taught=taught, trails=self.trails + 1)._at(Trail(length=int(size)))


def moves_on(action: str) -> bool:
    return action.partition(" ")[0] in tuple(Stage)
