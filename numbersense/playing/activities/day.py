"""The state of Today: where on the island the child is, and where they have been."""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import Self

from numbersense.core.facts import Moment
from numbersense.games.base import Event, State
from numbersense.playing.activities.stages import Slides, Staged, Trail, staged_game
from numbersense.playing.position import Position
from numbersense.tutor.jobs import job_of

VISIT = "visit "  # how the move that picks a place begins
TEACHER = "teacher"  # the place for set work. The others are called by their job's, game's or lesson's name.


class Stage(StrEnum):
    """An action that starts with one of these begins it. Saved games store them, so they must not change."""

    OFFER = "offer"  # "offer eggs race lesson-07": the child picks a place
    CALL = "summon"  # "summon bridge": a place that cannot wait any longer is picked for them
    JOB = "job"  # "job add add place-value": the skill of each question
    WORK = "work"  # "work 10"
    WATCH = "watch"  # "watch 3": a lesson's slides
    OTHER_WAY = "other"
    TRY = "try"
    SHOW = "show"
    GAME = "game"  # "game 3 quick 12": its size and name, the questions before it, and any seed for its hearts
    GOODBYE = "goodbye"


@dataclass(frozen=True, kw_only=True)
class Offer(State):
    """The places to pick from."""

    seats = 1

    stage: str = "pick"
    places: tuple[str, ...] = ()

    def standing(self, seat: int) -> tuple[int, ...]:
        return ()

    def moment(self, action: str) -> Moment:
        return Moment()

    def event(self, action: str) -> Event:
        return Event("", 0, choice=True)

    def _actions(self) -> tuple[str, ...]:
        return tuple(f"{VISIT}{place}" for place in self.places)

    def _after(self, action: str) -> Self:
        return replace(self, winner=0)


@dataclass(frozen=True, kw_only=True)
class Day(Staged):
    stages = tuple(Stage)
    game_stage = Stage.GAME

    stage: str = Stage.OFFER
    place: str = ""  # where the child is, or "" while they choose
    been: tuple[str, ...] = ()  # the places that they have finished with
    offered: tuple[str, ...] = ()
    called: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()  # in a job, the skill of each question
    asked_before: int = 0  # in a game, how many questions came before it
    rolls: int = 0  # and how many rolls it has had

    @property
    def is_on_the_map(self) -> bool:
        return isinstance(self.inner, Offer)

    def _after(self, action: str) -> Self:
        day = super()._after(action)
        if self.is_on_the_map:
            return replace(day, place=action.removeprefix(VISIT))
        return replace(day, rolls=self.rolls + self.inner.is_chance)

    def _begin(self, stage: str, *words: str) -> Self:
        day = replace(self, stage=stage)
        match stage:
            case Stage.OFFER:
                return replace(day._left(), offered=(*self.offered, *words))._with(Offer(places=words))
            case Stage.CALL:
                return replace(day._left(), place=words[0], called=(*self.called, *words))._with(Offer(winner=0))
            case Stage.GOODBYE:
                return replace(day._left(), winner=0)
            case Stage.JOB:
                return replace(day, place=job_of(words[-1]).name, skills=words)._with(Trail(length=len(words)))
            case Stage.GAME:
                size, name, asked, *seed = words
                game = staged_game(name, int(size), self.faces, (0,), Random(seed[0]) if seed else None)
                return replace(day, place=name, asked_before=int(asked), rolls=0)._with(game)
            case Stage.WATCH | Stage.OTHER_WAY:
                return day._with(Slides(length=int(words[0])))
        return day._with(Trail(length=int(words[0])))

    def _left(self) -> Self:
        return replace(self, place="", been=(*self.been, self.place) if self.place else self.been)


def day_at(position: Position) -> Day:
    assert isinstance(position.state, Day)
    return position.state
