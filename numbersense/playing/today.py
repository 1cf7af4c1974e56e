"""Today: the coach who keeps a day's session to time, and its table."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from random import Random

from numbersense.core.answers import Answer, Attempt
from numbersense.core.checks import whole_number
from numbersense.core.faces import ORDINARY, Faces
from numbersense.core.facts import Moment
from numbersense.games.base import State
from numbersense.playing.coach import Coach
from numbersense.playing.day import Day, Stage
from numbersense.playing.position import Clock, Position, Result
from numbersense.playing.practice import PracticeRules, Trail
from numbersense.playing.rules import Rules
from numbersense.playing.shelf import Shelved
from numbersense.playing.table import Table
from numbersense.records import work_done
from numbersense.records.work_done import WorkDone
from numbersense.tutor.choosing import planning
from numbersense.tutor.question import Question

TODAY = "today"
MOST_MINUTES = 60
USUAL_MOVE = 6  # seconds. A quicker child finishes early, and is not given more to do.
LONGEST_MOVE = 90  # beyond this the child has been away
WARM_UP, LESSON = 6, 8  # questions, in ten minutes or more
STUCK = 3  # misses in a row, after which set work waits for another day
# Shares of the time.
WARM_UP_ENDS, LAST_TRAIL_BEGINS, TRAILS_END, LAST_GAME_BEGINS, GAME_ENDS = 0.2, 0.33, 0.5, 0.72, 0.97
A_DRAW_ENDS = 1.04  # a game that is level goes on a little, so that somebody wins
MOVES_A_HEART, MOST_HEARTS = 19, 5
GAMES = ("quick", "hearts")


@dataclass(frozen=True)
class TodayRules(Rules):
    known_games = (TODAY,)
    saved_with_a_game = (*Rules.saved_with_a_game, "minutes")

    game: str = TODAY
    minutes: int = 10

    def __post_init__(self) -> None:
        super().__post_init__()
        whole_number("input.whole-option", self.minutes, 1, MOST_MINUTES, option="minutes")

    @property
    def seats(self) -> int:
        return Day.seats

    def activity(self, state: State) -> str:
        assert isinstance(state, Day)
        return state.game if state.is_in_a_game else PracticeRules.game

    def takes(self, option: str) -> bool:
        return option == "faces"

    def opening(self, seed: str = "", faces: Faces | None = None) -> State:
        return Day(activity=Trail(length=self.scaled(WARM_UP)), faces=faces or ORDINARY)

    def scaled(self, questions: int) -> int:
        return max(2, min(questions, round(questions * self.minutes / TodayRules.minutes)))


class TodayCoach(Coach):
    rules: TodayRules
    _given: tuple[Answer, ...] = ()  # an answer is not saved until the next question has been made

    def record(self, question: Question, answer: Answer, attempt: Attempt) -> None:
        super().record(question, answer, attempt)
        self._given += (answer,)

    def _set_work(self) -> WorkDone | None:
        return self.outbox.read(lambda db: work_done.first_unfinished(db, self.seats[0].id, self._given))

    def _work_in_hand(self, day: Day) -> WorkDone | None:
        effort = self._set_work() if day.stage == Stage.LEARN else None
        return effort if effort and day.taught[-1] in effort.work.skills else None

    def after_move(self, position: Position) -> Position:
        (seconds, moves, last), now = position.clock, time.time()
        taken = min(max(now - last, 0), LONGEST_MOVE) if last else USUAL_MOVE
        return replace(position, clock=Clock(round(seconds + taken, 1), moves + 1, now))

    def steer(self, position: Position, rng: Random) -> str | None:
        day, clock, allowed = position.state, position.clock, self.rules.minutes * 60
        assert isinstance(day, Day)
        spent = max(clock.seconds, clock.moves * USUAL_MOVE)
        used, is_done = spent / allowed, day.activity.winner is not None
        if day.stage == Stage.GAME:
            if not is_done:
                return Stage.GOODBYE.value if used >= GAME_ENDS and day.may_stop(used >= A_DRAW_ENDS) else None
            if used >= LAST_GAME_BEGINS:
                return Stage.GOODBYE.value
        elif not (
            is_done or self._has_failed(day, position.results) or used >= (TRAILS_END if day.trails else WARM_UP_ENDS)
        ):
            return None
        elif used < LAST_TRAIL_BEGINS or not day.trails:
            return self._next_trail(day, position.results)
        moves_left = (allowed - spent) / (spent / clock.moves)
        hearts = min(max(round(moves_left / MOVES_A_HEART), 2 if day.game else 1), MOST_HEARTS)
        return f"{Stage.GAME} {hearts} {day.game or rng.choice(GAMES)}"

    def _has_failed(self, day: Day, results: Sequence[Result]) -> bool:
        """A lesson stops as soon as its skill is put away, though not before its first question."""
        if day.stage != Stage.LEARN or not isinstance(day.activity, Trail) or not day.activity.steps:
            return False
        if effort := self._work_in_hand(day):
            return _is_stuck(effort, results[-day.activity.steps :])
        return self.learner(self.seats[0].id).is_put_away(day.taught[-1])

    def _next_trail(self, day: Day, results: Sequence[Result]) -> str:
        length = self.rules.scaled(LESSON)
        if day.trails % 3 == 2:
            return f"{Stage.REVIEW} {length}"
        if (effort := self._set_work()) and not (day.trails and _is_stuck(effort, results)):
            return f"{Stage.LEARN} {min(effort.left, self.rules.scaled(work_done.QUESTIONS))} {effort.next_skill}"
        learner = self.learner(self.seats[0].id)
        skill = planning.to_learn(learner, day.taught)
        return f"{Stage.LEARN} {planning.lesson_length(learner, skill, length)} {skill}"

    def questions(self, moment: Moment, position: Position, rng: Random) -> list[Question]:
        day, learner = position.state, self.learner(self.seats[0].id)
        assert isinstance(day, Day)
        if day.moves_on(position.pending or ""):
            return []
        if not isinstance(day.activity, Trail):
            in_the_game = position.results[position.actions.count(Trail.STEP) :]
            return super().questions(moment, replace(position, results=in_the_game), rng)
        if effort := self._work_in_hand(day):
            return [planning.for_set_work(learner, effort.work.topic, effort.next_fact, day.activity.steps, rng)]
        if day.stage == Stage.LEARN:
            return [planning.for_lesson(learner, day.taught[-1], day.activity.steps, rng)]
        pick = planning.for_warm_up if day.stage == Stage.WARM_UP else planning.for_review
        return [pick(learner, [result.skill for result in position.results], rng)]


def _is_stuck(effort: WorkDone, results: Sequence[Result]) -> bool:
    return [result.right for result in results if result.skill in effort.work.skills][-STUCK:] == [False] * STUCK


class TodayTable(Table):
    """A session that was left on an earlier day is let go without a word."""

    rules: TodayRules

    @property
    def offer(self) -> Shelved | None:
        return _if_todays(super().offer)

    @property
    def at_stake(self) -> Shelved | None:
        return _if_todays(super().at_stake)

    def _coach(self, rules: Rules) -> Coach:
        coach = TodayCoach(self.seats, self.company, (), self.outbox)
        coach.rules = self.rules
        return coach


def _if_todays(left: Shelved | None) -> Shelved | None:
    last_move = left and Clock(*left.stored.game["clock"]).at
    return left if not last_move or date.fromtimestamp(last_move) == date.fromtimestamp(time.time()) else None
