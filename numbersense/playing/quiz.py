"""A quiz: an adult's own questions, in order along a trail, for one child or for a class."""

import json
from dataclasses import dataclass
from random import Random

from numbersense.core.faces import Faces
from numbersense.core.facts import Moment
from numbersense.games.base import State
from numbersense.language import msg
from numbersense.playing.classroom.coach import ClassCoach
from numbersense.playing.classroom.table import ClassTable
from numbersense.playing.coach import Coach
from numbersense.playing.position import Position
from numbersense.playing.practice import PracticeRules, Trail
from numbersense.playing.rules import ClassRules, Rules
from numbersense.playing.seats import Seat, Sitter, Team
from numbersense.playing.table import Table
from numbersense.tutor.choosing.topics import SetFact
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question

QUIZ = "quiz"


@dataclass(frozen=True)
class QuizRules(PracticeRules):
    known_games = (QUIZ,)
    saved_with_a_game = (*Rules.saved_with_a_game, "questions")

    game: str = QUIZ
    questions: tuple[SetFact, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        # A saved game gives them back as lists.
        object.__setattr__(self, "questions", tuple(SetFact(name, tuple(n)) for name, n in self.questions))
        object.__setattr__(self, "opened_as", self.title)

    @property
    def title(self) -> str:
        """A quiz is known by its questions, so it carries on, or replaces, only a game of the same ones."""
        return json.dumps(self.questions)

    def opening(self, seed: str = "", faces: Faces | None = None) -> State:
        return Trail(length=len(self.questions))


@dataclass(frozen=True)
class ClassQuizRules(QuizRules, ClassRules):
    saved_with_a_game = (*ClassRules.saved_with_a_game, "questions")


def _due(questions: tuple[SetFact, ...], position: Position) -> SetFact:
    assert isinstance(position.state, Trail)
    return questions[position.state.steps]


class QuizCoach(Coach):
    to_ask: tuple[SetFact, ...]

    def questions(self, moment: Moment, position: Position, rng: Random) -> list[Question]:
        return [_due(self.to_ask, position).put_to(self.learner(self.seats[0].id), rng)]


class QuizTable(Table):
    rules: QuizRules

    def _coach(self, rules: Rules) -> Coach:
        coach = QuizCoach(self.seats, self.company, (), self.outbox)
        coach.to_ask = self.rules.questions
        return coach


class ClassQuizCoach(ClassCoach):
    to_ask: tuple[SetFact, ...]

    def _about_the_move(self, learner: Learner, moment: Moment, position: Position, rng: Random) -> Question:
        return _due(self.to_ask, position).put_to(learner, rng)

    def shared_instead(self, question: Question, moment: Moment, position: Position, rng: Random) -> Question:
        return self.numbered(self._about_the_move(self.learner(""), moment, position, rng))


class ClassQuizTable(ClassTable):
    rules: ClassQuizRules

    @property
    def seats(self) -> list[Seat]:
        """The whole class walks the trail as one team."""
        return [Seat(Sitter.TEAM, msg("class.everyone"), team=Team.BLUE)]

    def _coach(self, rules: Rules) -> Coach:
        coach = ClassQuizCoach(self.seats, self.company, self.rules, self.room, self.outbox)
        coach.to_ask = self.rules.questions
        return coach
