"""What each day of a class's week holds: what was finished, or else what the teacher chose, or else a proposal."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from numbersense.games import GAMES
from numbersense.playing.activities.lesson import class_step
from numbersense.playing.activities.talk import NumberTalk
from numbersense.records import interventions, lessons, weeks
from numbersense.records.classes import Class
from numbersense.records.interventions import Intervention
from numbersense.records.store import Db
from numbersense.records.weeks import Slot
from numbersense.tutor.choosing.topics import Topic
from numbersense.tutor.course import LESSONS
from numbersense.tutor.course.lesson import Lesson
from numbersense.tutor.course.runs import lesson_called
from numbersense.tutor.routines import ROUTINES
from numbersense.tutor.skills import SKILLS

SCHOOL_DAYS = 5
ANY_GAME = "game"  # a choice for the lesson's slot: a game that asks about its own dice


class Routine(NamedTuple):
    name: str


class ClassGame(NamedTuple):
    topic: Topic | None = None


class GroupMeeting(NamedTuple):
    intervention: Intervention
    step: int


class Entry(NamedTuple):
    what: Routine | Lesson | ClassGame | GroupMeeting | None = None
    is_done: bool = False


def school_day(day: date) -> date:
    """A weekend looks ahead to its Monday."""
    return day if day.weekday() < SCHOOL_DAYS else day + timedelta(7 - day.weekday())


def days_of_week(day: date) -> list[date]:
    return [day + timedelta(number - day.weekday()) for number in range(SCHOOL_DAYS)]


def _count(day: date) -> int:
    """Numbers the school days, so that a rotation goes on across a weekend."""
    return (day.toordinal() - 1) // 7 * SCHOOL_DAYS + day.weekday()


class Week:
    """Each proposal assumes that those before it are carried out. One that is not moves on to the next day."""

    def __init__(
        self, db: Db, room: Class, today: date, last: date, suggest: Callable[[], Intervention | None] = lambda: None
    ) -> None:
        """`suggest` is slow, and is called only if no group is being taught."""
        self._db, self._room, self.today = db, room, school_day(today)
        self._chosen, self._teaching = weeks.chosen(db, room.id), interventions.of_class(db, room.id)
        self.entries: dict[tuple[date, Slot], Entry] = defaultdict(Entry, self._finished(min(self.today, last)))
        self._taught, self._planned = lessons.taught(db, room.id), list[int]()
        self._queue = sorted(self._teaching, key=lambda own: own.held[-1].day if own.held else date.min)
        self._next_steps = {own.id: own.next_step for own in self._teaching}
        self._suggest: Callable[[], Intervention | None] | None = suggest
        days = (self.today + timedelta(ahead) for ahead in range((last - self.today).days + 1))
        for day in (day for day in days if day.weekday() < SCHOOL_DAYS):
            for slot, propose in zip(Slot, (self._routine, self._lesson, self._meeting), strict=True):
                if not self.entries[day, slot].is_done:
                    self.entries[day, slot] = Entry(propose(day))

    def _finished(self, first: date) -> Iterator[tuple[tuple[date, Slot], Entry]]:
        """A later one takes the place of an earlier, except that a game never hides a lesson."""
        saturday = days_of_week(first)[0] - timedelta(2)  # a weekend counts as its Monday
        finished = [(school_day(day), name) for day, name in weeks.finished(self._db, self._room.id, saturday)]
        routines = {NumberTalk(routine=name).name: name for name in ROUTINES}
        for day, name in sorted(finished, key=lambda own: own[1] not in GAMES):
            chosen = self._chosen.get((day, Slot.LESSON), ANY_GAME)
            if name in routines:
                yield (day, Slot.ROUTINE), Entry(Routine(routines[name]), True)
            elif lesson := lesson_called(name):
                yield (day, Slot.LESSON), Entry(lesson, True)
            elif name in GAMES and not isinstance(chosen, int):
                yield (day, Slot.LESSON), Entry(ClassGame(chosen if isinstance(chosen, Topic) else None), True)
        for own in self._teaching:
            for step, day in own.held:
                yield (school_day(day), Slot.GROUP), Entry(GroupMeeting(own, step), True)

    def _routine(self, day: date) -> Routine | None:
        name = self._chosen.get((day, Slot.ROUTINE), list(ROUTINES)[_count(day) % len(ROUTINES)])
        return Routine(str(name)) if name else None

    def _lesson(self, day: date) -> Lesson | ClassGame | None:
        """A week has one new lesson. The other days' games are on its idea and on earlier ones, in turn."""
        chosen = self._chosen.get((day, Slot.LESSON))
        if isinstance(chosen, Topic):
            return ClassGame(chosen)
        if isinstance(chosen, str):
            return ClassGame() if chosen else None
        if chosen or not self._has_a_lesson(day):
            lesson = LESSONS[chosen] if chosen else class_step(self._db, self._room, planned=self._planned).lesson
            if lesson:
                self._planned.append(lesson.number)
                return lesson
        follows_a_lesson = isinstance(self.entries[day - timedelta(1), Slot.LESSON].what, Lesson)
        had = [*self._taught, *self._planned]
        numbers = had[-1:] if follows_a_lesson or day.weekday() % 2 else had[:-1]
        if not numbers:
            return ClassGame()
        lesson = LESSONS[numbers[_count(day) // 2 % len(numbers)]]
        return ClassGame(Topic(lesson.skill, reach=max(map(SKILLS[lesson.skill].largest, lesson.facts))))

    def _has_a_lesson(self, day: date) -> bool:
        return any(
            isinstance(self.entries[each, Slot.LESSON].what, Lesson)
            or (each > day and isinstance(self._chosen.get((each, Slot.LESSON)), int))
            for each in days_of_week(day)
        )

    def _meeting(self, day: date) -> GroupMeeting | None:
        """The group that has waited longest."""
        chosen = self._chosen.get((day, Slot.GROUP))
        if chosen == "":
            return None
        if not self._waiting and self._suggest and (new := self._suggest()):
            self._queue, self._next_steps[new.id] = [new], 0
        self._suggest = None
        if not (own := min(self._waiting, key=lambda own: own.id != chosen, default=None)):
            return None
        step = self._next_steps[own.id]
        assert step is not None
        self._next_steps[own.id] = step + 1 if step + 1 in own.aim.steps else None
        self._queue = [*(other for other in self._queue if other is not own), own]
        return GroupMeeting(own, step)

    @property
    def _waiting(self) -> list[Intervention]:
        return [own for own in self._queue if self._next_steps[own.id] is not None and own.group.members]
