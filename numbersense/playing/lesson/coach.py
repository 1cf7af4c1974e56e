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
from numbersense.records import lessons
from numbersense.tutor.choosing import choice
from numbersense.tutor.course import questions, runs
from numbersense.tutor.course.lesson import Lesson
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question

HEARTS, SOLDIERS = 2, 4
ENOUGH_ROLLS, MOST_ROLLS = 9, 14  # after which whoever is ahead wins; and after which a level game is a draw


def state_at(position: Position) -> LessonState:
    assert isinstance(position.state, LessonState)
    return position.state


class LessonCoach(Coach):
    lesson: Lesson
    talks = False  # partners do, after watching and after the game

    def steer(self, position: Position, rng: Random) -> str | None:
        state = state_at(position)
        if not state.begun:
            return self._way_in()
        has_had_enough = position.rolls >= ENOUGH_ROLLS and state.may_stop(position.rolls >= MOST_ROLLS)
        return self._next_stage(position) if state.activity.winner is not None or has_had_enough else None

    def _way_in(self) -> str:
        path = self.outbox.read(partial(path_of, child_id=self.seats[0].id))
        if path and path.takes_other_way(self.lesson):
            return f"{Stage.OTHER_WAY} {len(self.lesson.other_way)}"
        return f"{Stage.WATCH} {len(self.lesson.watch)}"

    def _next_stage(self, position: Position) -> str:
        state = state_at(position)
        if self.talks and state.stage in (Stage.WATCH, Stage.PLAY):
            return f"{Stage.TALK} 1"
        if Stage.TRY not in state.begun:
            return f"{Stage.TRY} {questions.TRIES}"
        if Stage.PLAY not in state.begun:
            return f"{Stage.PLAY} {SOLDIERS if self.lesson.game == 'double-trouble' else HEARTS} {self.lesson.game}"
        if Stage.SHOW in state.begun:
            return Stage.END.value
        raised = sum(result.skill == self.lesson.skill for result in position.results[questions.TRIES :])
        left = questions.questions_left(self.learner(self.seats[0].id), self.lesson, position.seed)
        if Stage.MORE not in state.begun and (more := min(questions.TO_PRACTISE - raised, left - 1)) > 1:
            return f"{Stage.MORE} {more}"
        return f"{Stage.SHOW} {questions.SHOWS}"

    def questions(self, moment: Moment, position: Position, rng: Random) -> list[Question]:
        return self._all_about(self.learner(self.seats[0].id), moment, position, rng)

    def _all_about(self, learner: Learner, moment: Moment, position: Position, rng: Random) -> list[Question]:
        """In the game: the lesson's idea if the table raises it, and then whatever settles an attack."""
        state, lesson = state_at(position), self.lesson
        if isinstance(state.activity, Trail) and position.pending == Trail.STEP:
            if state.stage == Stage.MORE:
                return [
                    questions.to_practise(learner, lesson, state.activity.steps, state.is_eased, position.seed, rng)
                ]
            ask = questions.to_try if state.stage == Stage.TRY else questions.to_show
            return [ask(learner, lesson, state.activity.steps, position.seed, rng)]
        on_the_idea = questions.on_the_table(learner, lesson, moment, position.seed, rng)
        if not moment.battle or (on_the_idea and moment.is_settled_by(on_the_idea.skill, on_the_idea.numbers)):
            return [on_the_idea] if on_the_idea else []
        settling = choice.deciding(learner, moment, [result.skill for result in position.results], rng)
        return [replace(question, new_idea=False) for question in (on_the_idea, settling) if question]

    def game_of(self, question: Question) -> str:
        return runs.game_of(self.lesson.number, is_alone=question.about == questions.ALONE)


class ClassLessonCoach(LessonCoach, ClassCoach):
    talks = True

    def _way_in(self) -> str:
        return f"{Stage.WATCH} {len(self.lesson.watch)}"

    def questions(self, moment: Moment, position: Position, rng: Random) -> list[Question]:
        return ClassCoach.questions(self, moment, position, rng)

    def _about_the_move(self, learner: Learner, moment: Moment, position: Position, rng: Random) -> Question | None:
        return next(iter(self._all_about(learner, moment, position, rng)), None)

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
