"""A class's game on the topic that the teacher has picked for today."""

from random import Random

from numbersense.core.answers import Answer, Attempt
from numbersense.core.facts import Moment, Numbers
from numbersense.playing.classroom.coach import ClassCoach
from numbersense.playing.position import Position
from numbersense.records import plans
from numbersense.records.store import Db
from numbersense.tutor.choosing import choice
from numbersense.tutor.choosing.topics import Topic
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question


class PlannedCoach(ClassCoach):
    """The topic is not saved with the game, so a change reaches every window at its next question."""

    _topic: Topic | None = None
    _last_numbers: Numbers = ()

    def refresh(self, db: Db) -> None:
        super().refresh(db)
        self._topic = plans.todays_topic(db, self.room)

    def record(self, question: Question, answer: Answer, attempt: Attempt) -> None:
        super().record(question, answer, attempt)
        self._last_numbers = question.numbers

    def _about_the_move(self, learner: Learner, moment: Moment, position: Position, rng: Random) -> Question | None:
        if not self._topic or not moment.steps:
            return super()._about_the_move(learner, moment, position, rng)
        # Each game starts at a fact of its own, or a short one would never reach the last.
        turn = Random(position.seed).getrandbits(16) + len(position.results)
        return choice.on_topic(learner, moment, self._topic, turn, self._last_numbers, rng)

    def shared_instead(self, question: Question, moment: Moment, position: Position, rng: Random) -> Question:
        on_topic = self._about_the_move(self.learner(""), moment, position, rng) if self._topic else None
        return self.numbered(on_topic) if on_topic else super().shared_instead(question, moment, position, rng)
