"""Which places the island offers next, and which can wait no longer. Whatever the child picks is one that they need."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, partial
from random import Random
from typing import Any

from numbersense.games import GAMES
from numbersense.playing import dealing
from numbersense.playing.activities.day import TEACHER, Day, Stage, day_at
from numbersense.playing.position import Result
from numbersense.playing.session import Session
from numbersense.records import islands, lessons, work_done
from numbersense.records.islands import Visit
from numbersense.records.work_done import WorkDone
from numbersense.tutor.choosing.planning import Needs
from numbersense.tutor.course import questions, runs
from numbersense.tutor.course.lesson import Lesson
from numbersense.tutor.course.next_step import CoursePath
from numbersense.tutor.jobs import job_of

MOST_PLACES, FEWEST_PLACES, MOST_GAMES, MOST_CALLS = 3, 2, 2, 2
MOVES_FOR_A_LESSON, MOVES_FOR_A_GAME, MOVES_FOR_A_CALL = 20, 16, 8
LAST_CHANCE_OF_A_GAME = 0.55  # from this share of the day on, a child who has not played chooses between games
DAYS_BETWEEN_LESSONS = 2  # after this many days of play without one, the next lesson calls
STUCK = 3  # after this many misses in a row, set work waits for another day


def set_work(session: Session[Any]) -> WorkDone | None:
    # The latest answer is not saved until the next question is made, so pass in the session's answers too.
    return session.outbox.read(lambda db: work_done.first_unfinished(db, session.seats[0].id, session.answers))


def is_stuck(done: WorkDone, results: Sequence[Result]) -> bool:
    return [result.right for result in results if result.skill in done.work.skills][-STUCK:] == [False] * STUCK


@dataclass
class Itinerary:
    session: Session[Any]
    used: float  # the share of the day's time that has gone
    moves_left: float  # at this child's pace
    rng: Random

    @property
    def _day(self) -> Day:
        return day_at(self.session.position)

    @cached_property
    def _been(self) -> list[str]:
        """Today's places, with the one that is being left."""
        return [place for place in (*self._day.been, self._day.place) if place]

    @cached_property
    def _visits(self) -> list[Visit]:
        visits = self.session.outbox.read(partial(islands.visits, child_id=self.session.seats[0].id)) or []
        return [visit for visit in visits if visit.place != islands.PAPER]

    @cached_property
    def path(self) -> CoursePath:
        learner = self.session.learner
        return self.session.outbox.read(partial(lessons.path, learner=learner)) or CoursePath(learner, ())

    @cached_property
    def needs(self) -> Needs:
        reserved = {lesson.skill for lesson in (self._lesson, *map(runs.lesson_called, self._been)) if lesson}
        asked = [result.skill for result in self.session.position.results]
        return Needs(self.session.learner, self.path.year, asked, reserved)

    def next_action(self) -> str:
        if place := self._calling():
            return f"{Stage.CALL} {place}"
        places = self._places()
        self.rng.shuffle(places)
        return f"{Stage.OFFER} {' '.join(places)}" if len(places) >= FEWEST_PLACES else Stage.GOODBYE.value

    def _places(self) -> list[str]:
        jobs = [job.name for job in self.needs.jobs(self.rng)]
        new_jobs, games = [job for job in jobs if job not in self._been], self._games()
        played = sum(place in GAMES for place in self._been)
        has_time = self.moves_left >= MOVES_FOR_A_GAME
        special = [TEACHER] if self._has_work else [runs.game_of(self._lesson.number)] if self._lesson else []
        if has_time and not played and self.used >= LAST_CHANCE_OF_A_GAME and not self._has_work:
            return games[:FEWEST_PLACES]
        may_play = has_time and played < MOST_GAMES and not any(place in GAMES for place in self._been[-1:])
        wanted = [*special, *new_jobs[:1], *games[:may_play], *new_jobs[1:]][:MOST_PLACES]
        # A beginner has few jobs, and may go back to one.
        spare = dict.fromkeys((*wanted, *(job for job in jobs if job not in self._been[-1:]), *games))
        return list(spare)[: max(len(wanted), FEWEST_PLACES)]

    def _games(self) -> list[str]:
        """The games that suit the child. Those that have not been played for longest come first."""
        last = {visit.place: visit.day for visit in self._visits} | dict.fromkeys(self._been, date.max)
        games = dealing.island_games(self.session.learner)
        return sorted(self.rng.sample(games, len(games)), key=lambda game: last.get(game, date.min))

    @cached_property
    def _has_work(self) -> bool:
        done = set_work(self.session)
        return bool(done and not (TEACHER in self._been and is_stuck(done, self.session.position.results)))

    @cached_property
    def _lesson(self) -> Lesson | None:
        """A day has one lesson at most, and the child is offered the same one all day."""
        if self.moves_left < MOVES_FOR_A_LESSON or any(map(runs.lesson_called, self._been)):
            return None
        lesson = next(filter(None, map(runs.lesson_called, self._day.offered)), None) or self.path.for_today
        return lesson if lesson and questions.has_room_today(self.session.learner, lesson) else None

    def _calling(self) -> str:
        """A place that the child's choices have passed over for too long. The day's first place is always their own."""
        day = self._day
        if not self._been or day.place in day.called[-1:]:
            return ""
        if self._has_work and day.place != TEACHER and self._been.count(TEACHER) < MOST_CALLS:
            return TEACHER
        if len(day.called) >= MOST_CALLS or self.moves_left < MOVES_FOR_A_CALL:
            return ""
        taught = max((visit.day for visit in self._visits if runs.lesson_called(visit.place)), default=date.min)
        earlier = {visit.day for visit in self._visits if visit.game != self.session.slot.id}
        if self._lesson and sum(each > taught for each in earlier) >= DAYS_BETWEEN_LESSONS:
            return runs.game_of(self._lesson.number)
        return job_of(skill).name if (skill := self.overdue) else ""

    @property
    def overdue(self) -> str | None:
        return self.needs.overdue(len({visit.day for visit in self._visits}))
