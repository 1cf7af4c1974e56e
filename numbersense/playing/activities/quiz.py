"""A quiz: an adult's own questions, in order along a trail."""

import json
from dataclasses import dataclass

from numbersense.core.faces import Faces
from numbersense.games import State
from numbersense.playing.activities.base import Activity, PendingMove
from numbersense.playing.activities.stages import Trail
from numbersense.tutor.choosing.topics import SetFact
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question


@dataclass(frozen=True, kw_only=True)
class Quiz(Activity):
    kind = "quiz"
    saved_options = ("questions",)
    has_fixed_questions = True

    questions: tuple[SetFact, ...]

    def __post_init__(self) -> None:
        super().__post_init__()
        # A saved game's JSON gives the questions back as lists.
        object.__setattr__(self, "questions", tuple(SetFact(name, tuple(n)) for name, n in self.questions))

    @property
    def save_key(self) -> str:
        """A quiz carries on, or replaces, only a game of the same questions."""
        return json.dumps(self.questions)

    def opening(self, seed: str, faces: Faces) -> State:
        return Trail(length=len(self.questions))

    def questions_for(self, learner: Learner, move: PendingMove) -> list[Question]:
        assert isinstance(move.position.state, Trail)
        return [self.questions[move.position.state.steps].put_to(learner, move.rng)]

    def ask_everyone(self, question: Question, everyone: Learner, move: PendingMove) -> Question:
        return self.questions_for(everyone, move)[0]
