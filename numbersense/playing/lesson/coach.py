"""The coaches who take a child, or a class, through a lesson."""

import time
from dataclasses import replace
from functools import partial
from random import Random

from numbersense.core.facts import Moment
from numbersense.playing.classroom.coach import ClassCoach
from numbersense.playing.coach import Coach
from numbersense.playing.lesson.paths import path_of
from numbersense.playing.lesson.state import LessonState, Stage
from numbersense.playing.position import Position
from numbersense.playing.practice import Trail
from numbersense.playing.stages import BETWEEN_TURNS
from numbersense.records import lessons
from numbersense.tutor.course import questions, runs
from numbersense.tutor.course.lesson import Lesson
from numbersense.tutor.learner import Learner
from numbersense.tutor.question import Question

HEARTS, SOLDIERS = 3, 5
MOST_IN_THE_GAME = 10  # questions, after which whoever is ahead wins


def state_at(position: Position) -> LessonState:
    assert isinstance(position.state, LessonState)
    return position.state


class LessonCoach(Coach):
    lesson: Lesson

    def steer(self, position: Position, rng: Random) -> str | None:
        state = state_at(position)
        if not state.begun:
            return self._way_in()
        in_the_game = len(position.results) - position.actions.count(Trail.STEP)
        has_had_enough = in_the_game >= MOST_IN_THE_GAME and state.activity.stage in BETWEEN_TURNS
        return self._plan()[len(state.begun) - 1] if state.activity.winner is not None or has_had_enough else None

    def _way_in(self) -> str:
        path = self.outbox.read(partial(path_of, child_id=self.seats[0].id))
        if path and path.takes_other_way(self.lesson):
            return f"{Stage.OTHER_WAY} {len(self.lesson.other_way)}"
        return f"{Stage.WATCH} {len(self.lesson.watch)}"

    def _plan(self) -> list[str]:
        """What follows the watching."""
        size = SOLDIERS if self.lesson.game == "double-trouble" else HEARTS
        play = f"{Stage.PLAY} {size} {self.lesson.game}"
        return [f"{Stage.TRY} {questions.TRIES}", play, f"{Stage.SHOW} {questions.SHOWS}", Stage.END.value]

    def questions(self, moment: Moment, position: Position, rng: Random) -> list[Question]:
        question = self._about_the_move(self.learner(self.seats[0].id), moment, position, rng)
        return [question] if question else []

    def _about_the_move(self, learner: Learner, moment: Moment, position: Position, rng: Random) -> Question | None:
        state = state_at(position)
        if isinstance(state.activity, Trail) and position.pending == Trail.STEP:
            ask = questions.to_try if state.stage == Stage.TRY else questions.to_show
            return ask(learner, self.lesson, state.activity.steps, position.seed, rng)
        if not moment.battle:  # the other side's filling of hearts is only told, so that the battle comes soon
            return None if state.player else questions.on_the_table(learner, self.lesson, moment, rng)
        own = questions.on_the_table(learner, self.lesson, moment, rng)
        return own or questions.as_a_bonus(learner, self.lesson, moment, state.is_eased, rng)

    def game_of(self, question: Question) -> str:
        return runs.game_of(self.lesson.number, is_alone=question.about == questions.ALONE)


class ClassLessonCoach(LessonCoach, ClassCoach):
    def _way_in(self) -> str:
        return f"{Stage.WATCH} {len(self.lesson.watch)}"

    def _plan(self) -> list[str]:
        to_try, play, *rest = super()._plan()
        return [f"{Stage.TALK} 1", to_try, play, f"{Stage.TALK} 1", *rest]

    def questions(self, moment: Moment, position: Position, rng: Random) -> list[Question]:
        return ClassCoach.questions(self, moment, position, rng)

    def shared_instead(self, question: Question, moment: Moment, position: Position, rng: Random) -> Question:
        everyone = self.learner("")
        return self.numbered(replace(question, child=everyone.name, child_id="", helped=False))

    def begin(self, game_id: str, position: Position) -> None:
        super().begin(game_id, position)
        self._was_over = position.state.winner is not None

    def keep(self, position: Position) -> None:
        super().keep(position)
        was_over, self._was_over = self._was_over, position.state.winner is not None
        if self._was_over and not was_over:
            game_id, number, at = self._game_id, self.lesson.number, time.time()
            self.outbox.put(lambda db: lessons.note_taught(db, game_id, self.room.id, number, at))
        elif was_over and not self._was_over:
            self.outbox.put(partial(lessons.take_back_taught, game_id=self._game_id))
