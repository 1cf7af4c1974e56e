"""Practice: ten questions along a trail, with no battle."""

from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from numbersense.core.faces import Faces
from numbersense.core.facts import Moment
from numbersense.games.base import Event, State
from numbersense.playing.coach import Coach
from numbersense.playing.position import Position
from numbersense.playing.rules import Rules
from numbersense.playing.table import Table
from numbersense.tutor.choosing import practising
from numbersense.tutor.question import Question


@dataclass(frozen=True, kw_only=True)
class Trail(State):
    seats = 1
    STEP: ClassVar[str] = "step"

    stage: str = "walk"
    steps: int = 0
    length: int = practising.ROUND

    @property
    def plays_itself(self) -> bool:
        return True

    def standing(self, seat: int) -> tuple[int, ...]:
        return ()

    def moment(self, action: str) -> Moment:
        return Moment()

    def event(self, action: str) -> Event:
        return Event("", 0)

    def _actions(self) -> tuple[str, ...]:
        return (self.STEP,)

    def _after(self, action: str) -> Self:
        return replace(self, steps=self.steps + 1, winner=0 if self.steps + 1 == self.length else None)


@dataclass(frozen=True)
class PracticeRules(Rules):
    known_games = ("practice",)

    game: str = "practice"

    @property
    def title(self) -> str:
        return ":".join((self.game, *self.focus))

    @property
    def seats(self) -> int:
        return Trail.seats

    def takes(self, option: str) -> bool:
        return False

    def opening(self, seed: str = "", faces: Faces | None = None) -> State:
        return Trail()


class PracticeCoach(Coach):
    def questions(self, moment: Moment, position: Position, rng: Random) -> list[Question]:
        learner, done = self.learner(self.seats[0].id), position.results
        skills = [result.skill for result in done]
        wanted = [name for name in skills[-1:] if not learner.is_put_away(name)] + learner.by_need()
        fresh = (name for name in wanted if practising.questions_left(learner, name) > 1)
        skill = self.focus[0] if self.focus else next(fresh, wanted[0])
        return [practising.for_practice(learner, skill, skills.count(skill), rng)]


class PracticeTable(Table):
    def _coach(self, rules: Rules) -> Coach:
        return PracticeCoach(self.seats, self.company, rules.focus, self.outbox)
