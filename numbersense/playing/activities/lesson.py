"""A lesson of the course. Its stages are watch, try, play, more and show, and a class also stops to talk."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from random import Random
from typing import Self

from numbersense import games
from numbersense.core.checks import whole_number
from numbersense.core.faces import Faces
from numbersense.games.thinking import SOLITAIRES
from numbersense.playing.activities.base import Activity, PendingMove
from numbersense.playing.activities.stages import ENOUGH_ROLLS, MOST_ROLLS, Slides, Staged, Trail, staged_game
from numbersense.playing.learners import learner_in
from numbersense.playing.position import Position
from numbersense.playing.session import Session
from numbersense.records import groups, lessons
from numbersense.records.classes import Class
from numbersense.records.groups import Only
from numbersense.records.store import Db
from numbersense.tutor.choosing import choice
from numbersense.tutor.course import LESSONS, questions, runs
from numbersense.tutor.course.lesson import Lesson
from numbersense.tutor.course.next_step import CoursePath, NextStep, for_class
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.learner.whole_class import sample
from numbersense.tutor.question import Question

HEARTS, SOLDIERS = 2, 4


class Stage(StrEnum):
    WATCH = "watch"
    OTHER_WAY = "other"  # replaces WATCH for a child who needs another explanation
    TALK = "talk"
    TRY = "try"
    PLAY = "play"
    MORE = "more"  # makes up for practice questions that the game did not raise
    SHOW = "show"
    END = "end"


@dataclass(frozen=True, kw_only=True)
class LessonState(Staged):
    """A lesson's state. Actions such as "watch 3", "try 3", "play 2 quick", "more 4" and "end" begin its stages."""

    stages = tuple(Stage)
    game_stage = Stage.PLAY

    stage: str = Stage.WATCH
    begun: tuple[str, ...] = ()  # the stages so far

    @property
    def is_eased(self) -> bool:
        return Stage.OTHER_WAY in self.begun

    def _begin(self, stage: str, *words: str) -> Self:
        state = replace(self, stage=stage, begun=(*self.begun, stage))
        if stage == Stage.END:
            return replace(state, winner=0)
        if stage == Stage.PLAY:
            return state._with(staged_game(words[1], int(words[0]), self.faces, second_go=(0, 1)))
        kind = Trail if stage in (Stage.TRY, Stage.MORE, Stage.SHOW) else Slides
        return state._with(kind(length=int(words[0])))


def state_at(position: Position) -> LessonState:
    assert isinstance(position.state, LessonState)
    return position.state


def _has_hearts(game: str) -> bool:
    return "hearts" in games.OPTIONS[game]


@dataclass(frozen=True, kw_only=True)
class CourseLesson(Activity):
    kind = "lesson"
    saved_options = ("number",)

    number: int

    def __post_init__(self) -> None:
        super().__post_init__()
        whole_number("lesson.bad-number", self.number, 1, len(LESSONS))

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number]

    @property
    def save_key(self) -> str:
        return f"{self.kind}:{self.number}"

    @property
    def seats(self) -> int:
        return LessonState.seats

    @property
    def fixed_faces(self) -> Faces:
        return self.lesson.faces

    @property
    def beginners(self) -> tuple[int, ...]:
        return (0, 1)

    def showing(self, state: games.State) -> str:
        return runs.game_of(self.number)

    def logged_as(self, question: Question, state: games.State) -> str:
        return runs.game_of(self.number, is_alone=question.about == questions.ALONE)

    def opening(self, seed: str, faces: Faces) -> games.State:
        return LessonState(inner=Slides(length=1), faces=faces)

    def questions_for(self, learner: Learner, move: PendingMove) -> list[Question]:
        _, position, moment, rng = move
        state, lesson, seed = state_at(position), self.lesson, position.seed
        if isinstance(state.inner, Trail) and position.pending == Trail.ACTION:
            if state.stage == Stage.MORE:
                return [questions.to_practise(learner, lesson, state.inner.steps, state.is_eased, seed, rng)]
            ask = questions.to_try if state.stage == Stage.TRY else questions.to_show
            return [ask(learner, lesson, state.inner.steps, seed, rng)]
        # In the game, ask about the lesson's idea if the roll raises it, and then ask whatever decides an attack.
        on_the_idea = questions.on_the_table(learner, lesson, moment, seed, rng)
        is_settled = on_the_idea and moment.is_settled_by(on_the_idea.skill, on_the_idea.numbers)
        if is_settled or moment.is_a_thinking_game or not moment.battle:
            return [on_the_idea] if on_the_idea else []
        settling = choice.deciding(learner, moment, [result.skill for result in position.results], rng)
        return [questions.in_its_form(lesson, question) for question in (on_the_idea, settling) if question]

    def next_stage(self, session: Session[Self], rng: Random) -> str | None:
        state, rolls = state_at(session.position), session.position.rolls
        if not state.begun:
            return self._first_stage(session)
        has_had_enough = rolls >= ENOUGH_ROLLS and state.may_cut_short(rolls >= MOST_ROLLS)
        return self._stage_after(state, session) if state.inner.winner is not None or has_had_enough else None

    def _first_stage(self, session: Session[Self]) -> str:
        path = None if session.room else session.outbox.read(partial(path_of, child_id=session.seats[0].id))
        if path and path.takes_other_way(self.lesson):
            return f"{Stage.OTHER_WAY} {len(self.lesson.other_way)}"
        return f"{Stage.WATCH} {len(self.lesson.watch)}"

    def _stage_after(self, state: LessonState, session: Session[Self]) -> str:
        lesson, position = self.lesson, session.position
        if session.room and state.stage in (Stage.WATCH, Stage.PLAY):
            return f"{Stage.TALK} 1"
        if Stage.TRY not in state.begun:
            return f"{Stage.TRY} {questions.TRIES}"
        if Stage.PLAY not in state.begun:
            size = lesson.level if lesson.game in SOLITAIRES else HEARTS if _has_hearts(lesson.game) else SOLDIERS
            return f"{Stage.PLAY} {size} {lesson.game}"
        if Stage.SHOW in state.begun:
            return Stage.END.value
        raised = sum(result.skill in lesson.skills for result in position.results[questions.TRIES :])
        left = questions.questions_left(session.learner, lesson, position.seed)
        if Stage.MORE not in state.begun and (more := min(questions.TO_PRACTISE - raised, left - 1)) > 1:
            return f"{Stage.MORE} {more}"
        return f"{Stage.SHOW} {questions.SHOWS}"


def path_of(db: Db, child_id: str) -> CoursePath:
    return lessons.path(db, learner_in(db, child_id))


def class_step(db: Db, room: Class, only: Only = None, planned: Sequence[int] = ()) -> NextStep:
    """`planned` lessons count as taught. A few children go by their own answers, and not by their class's lessons."""
    ids = sample(child.id for child in groups.among(db, room.id, only))
    return for_class(
        [*lessons.taught(db, room.id), *planned] if only is None else [], room.year, (path_of(db, id) for id in ids)
    )
