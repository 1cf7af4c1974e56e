"""How much Today says: a place is explained in full at first, then briefly, and then hardly at all."""

from collections.abc import Callable, Hashable

from numbersense.language import Text, Words, msg
from numbersense.playing.activities.day import Day, Stage, day_at
from numbersense.playing.activities.today import Today
from numbersense.playing.island import Island
from numbersense.playing.session import Session
from numbersense.screens.child.talk import Talk
from numbersense.tutor.course import runs
from numbersense.tutor.jobs import JOBS
from numbersense.tutor.pictures import Look
from numbersense.tutor.question import Question

BY_EARLIER_VISITS = (Talk.FULL, Talk.BRIEF, Talk.NONE)
ROLLS_WITH_DIRECTIONS = {Talk.FULL: 8, Talk.BRIEF: 3, Talk.NONE: 0}
DAYS_OF_DIRECTIONS = 3


class Telling:
    def __init__(self, session: Session[Today], island: Callable[[], Island]) -> None:
        self._session, self._island = session, island
        self._firsts: dict[Hashable, int] = {}

    @property
    def _day(self) -> Day:
        return day_at(self._session.position)

    def at(self, day: Day) -> Talk:
        """How much is said where the child was then. A visit that has just ended is not yet an earlier one."""
        island = self._island()
        visits = island.lessons if runs.lesson_called(day.place) else island.visits[day.place]
        earlier = visits - self._day.been[len(day.been) :].count(day.place)
        return BY_EARLIER_VISITS[min(max(earlier, 0), len(BY_EARLIER_VISITS) - 1)]

    def opening_line(self, words: Words) -> Text:
        """What a place is about. It is said over its first screen, so that the child need not wait for it."""
        position, day = self._session.position, self._day
        if position.misses or not day.begins_a_stage(position.actions[-1]):
            return ""
        if day.stage in (Stage.TRY, Stage.SHOW):
            return msg(f"lesson.{day.stage}")
        if self.at(day) == Talk.NONE or day.stage not in (Stage.JOB, Stage.GAME):
            return ""
        if day.stage == Stage.GAME:
            return words(f"goal.{day.place}")
        return "" if day.skills[0] == "glance" else JOBS[day.place].says("story")  # a quick look would be over

    def of_a_question(self, question: Question) -> Talk:
        """A question goes unsaid only if its like has been heard here, and the screen says it all without words."""
        day, task = self._day, question.task
        kind = question.skill, question.about, task.wording if task and task.reads + task.word else ""
        talk = Talk.FULL if day.stage == Stage.WORK else self.at(day)
        if self._is_the_first(kind):
            return Talk.BRIEF if talk == Talk.NONE else Talk.FULL
        must_be_heard = question.skill == "story" or question.guided or self._session.position.misses
        needs_numerals = question.look == Look.DOTS and (question.skill == "sequence" or (task and task.wanted))
        return Talk.BRIEF if talk == Talk.FULL or must_be_heard or needs_numerals else Talk.NONE

    @property
    def directs_the_move(self) -> bool:
        return self._day.rolls < ROLLS_WITH_DIRECTIONS[self.at(self._day)]

    @property
    def explains_the_failure(self) -> bool:
        return self.at(self._day) == Talk.FULL or self._is_the_first("failure")

    def _is_the_first(self, kind: Hashable) -> bool:
        """Whether nothing of this kind came before the present move, on this visit."""
        now = len(self._session.position.actions)
        return self._firsts.setdefault((len(self._day.been), kind), now) == now
