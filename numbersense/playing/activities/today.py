"""Today: a timed session of a warm-up, something to learn, a review, a game and a goodbye."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import Any, Self

from numbersense import games
from numbersense.core.checks import whole_number
from numbersense.core.faces import ORDINARY, Faces
from numbersense.playing.activities.base import Activity, PendingMove
from numbersense.playing.activities.game import Game
from numbersense.playing.activities.practice import Practice
from numbersense.playing.activities.stages import Staged, Trail
from numbersense.playing.position import USUAL_MOVE, Position, Result
from numbersense.playing.session import Session
from numbersense.records import work_done
from numbersense.records.work_done import WorkDone
from numbersense.tutor.choosing import planning
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question

USUAL_MINUTES, MOST_MINUTES = 10, 60
WARM_UP, LESSON = 6, 8  # how many questions each has; a shorter session than usual has fewer
STUCK = 3  # after this many misses in a row, set work waits for another day
# These are fractions of the session's time.
WARM_UP_ENDS, LAST_TRAIL_BEGINS, TRAILS_END, LAST_GAME_BEGINS, GAME_ENDS = 0.2, 0.39, 0.55, 0.72, 0.97
A_DRAW_ENDS = 1.04  # a tied game runs a little over time, so that somebody can win
MOVES_A_HEART, MOST_HEARTS = 19, 5
GAMES = ("quick", "hearts")


class Stage(StrEnum):
    WARM_UP = "warm-up"
    LEARN = "learn"
    REVIEW = "review"
    GAME = "game"
    GOODBYE = "goodbye"


@dataclass(frozen=True, kw_only=True)
class Day(Staged):
    """Today's state. Actions such as "learn 8 add", "review 8", "game 3 quick" and "goodbye" begin its stages."""

    stages = tuple(Stage)
    game_stage = Stage.GAME

    stage: str = Stage.WARM_UP
    taught: tuple[str, ...] = ()  # the skills of its lessons so far
    game: str = ""  # the game's name, once one has begun
    trails: int = 0  # how many trails have begun since the warm-up

    def _begin(self, stage: str, size: str = "", name: str = "") -> Self:
        day = replace(self, stage=stage)
        if stage == Stage.GOODBYE:
            return replace(day, winner=0)
        if stage == Stage.GAME:
            return replace(day, game=name)._with(games.new(name, hearts=int(size), faces=self.faces))
        taught = (*self.taught, name) if name else self.taught
        return replace(day, taught=taught, trails=self.trails + 1)._with(Trail(length=int(size)))


def day_at(position: Position) -> Day:
    assert isinstance(position.state, Day)
    return position.state


@dataclass(frozen=True, kw_only=True)
class Today(Activity):
    kind = "today"
    saved_options = ("minutes",)
    suits_a_class, ends_with_the_day = False, True

    minutes: int = USUAL_MINUTES

    def __post_init__(self) -> None:
        super().__post_init__()
        whole_number("input.whole-option", self.minutes, 1, MOST_MINUTES, option="minutes")

    @property
    def seats(self) -> int:
        return Day.seats

    @property
    def fixed_faces(self) -> Faces | None:
        return None if self.seed is None else ORDINARY

    def showing(self, state: games.State) -> str:
        return state.game if isinstance(state, Day) and state.is_in_a_game else Practice.kind

    def opening(self, seed: str, faces: Faces) -> games.State:
        return Day(inner=Trail(length=self._scaled(WARM_UP)), faces=faces)

    def questions_for(self, learner: Learner, move: PendingMove) -> list[Question]:
        position, day, rng = move.position, day_at(move.position), move.rng
        if day.begins_a_stage(position.pending or ""):
            return []
        if not isinstance(day.inner, Trail):
            in_the_game = replace(position, results=position.results[position.actions.count(Trail.ACTION) :])
            return Game(game=day.game).questions_for(learner, move._replace(position=in_the_game))
        if done := _work_being_done(move.session, day):
            return [planning.for_set_work(learner, done.work.topic, done.next_fact, day.inner.steps, rng)]
        if day.stage == Stage.LEARN:
            return [planning.for_lesson(learner, day.taught[-1], day.inner.steps, rng)]
        pick = planning.for_warm_up if day.stage == Stage.WARM_UP else planning.for_review
        return [pick(learner, [result.skill for result in position.results], rng)]

    def next_stage(self, session: Session[Self], rng: Random) -> str | None:
        day, clock, allowed = day_at(session.position), session.position.clock, self.minutes * 60
        # A child who is quicker than usual finishes early, and is not given more to do.
        spent = max(clock.seconds, clock.moves * USUAL_MOVE)
        used, is_done = spent / allowed, day.inner.winner is not None
        if day.is_in_a_game:
            if not is_done:
                return Stage.GOODBYE.value if used >= GAME_ENDS and day.may_cut_short(used >= A_DRAW_ENDS) else None
            if used >= LAST_GAME_BEGINS:
                return Stage.GOODBYE.value
        elif not (is_done or _has_failed(session, day) or used >= (TRAILS_END if day.trails else WARM_UP_ENDS)):
            return None
        elif used < LAST_TRAIL_BEGINS or not day.trails:
            return self._next_trail(session, day)
        moves_left = (allowed - spent) / (spent / clock.moves)
        # Hearts cannot be left half filled, so a slow child's rematch is short too.
        fewest = 2 if day.game and moves_left >= MOVES_A_HEART else 1
        hearts = min(max(round(moves_left / MOVES_A_HEART), fewest), MOST_HEARTS)
        return f"{Stage.GAME} {hearts} {day.game or rng.choice(GAMES)}"

    def _next_trail(self, session: Session[Self], day: Day) -> str:
        length = self._scaled(LESSON)
        if day.trails % 3 == 2:
            return f"{Stage.REVIEW} {length}"
        if (done := _set_work(session)) and not (day.trails and _is_stuck(done, session.position.results)):
            return f"{Stage.LEARN} {min(done.left, self._scaled(work_done.QUESTIONS))} {done.next_skill}"
        skill = planning.to_learn(session.learner, day.taught)
        return f"{Stage.LEARN} {planning.lesson_length(session.learner, skill, length)} {skill}"

    def _scaled(self, questions: int) -> int:
        return max(2, min(questions, round(questions * self.minutes / USUAL_MINUTES)))


def _set_work(session: Session[Any]) -> WorkDone | None:
    # The latest answer is not saved until the next question is made, so pass in the session's answers too.
    return session.outbox.read(lambda db: work_done.first_unfinished(db, session.seats[0].id, session.answers))


def _work_being_done(session: Session[Any], day: Day) -> WorkDone | None:
    done = _set_work(session) if day.stage == Stage.LEARN else None
    return done if done and day.taught[-1] in done.work.skills else None


def _has_failed(session: Session[Any], day: Day) -> bool:
    """A lesson stops as soon as its skill is put away, though not before its first question."""
    if day.stage != Stage.LEARN or not isinstance(day.inner, Trail) or not day.inner.steps:
        return False
    if done := _work_being_done(session, day):
        return _is_stuck(done, session.position.results[-day.inner.steps :])
    return session.learner.is_put_away(day.taught[-1])


def _is_stuck(done: WorkDone, results: Sequence[Result]) -> bool:
    return [result.right for result in results if result.skill in done.work.skills][-STUCK:] == [False] * STUCK
