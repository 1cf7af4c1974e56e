"""What a child or a class should do next. The course, the report and a lesson's end all give this same step."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple

from numbersense.core.years import Year
from numbersense.language import Message, Text, msg, sentences
from numbersense.tutor.course import LESSONS, YEARS, place_of
from numbersense.tutor.course.lesson import Lesson
from numbersense.tutor.course.questions import SHOWS
from numbersense.tutor.course.remedies import lesson_for
from numbersense.tutor.course.runs import Run
from numbersense.tutor.learner.heights import parse
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.learner.slips import habits
from numbersense.tutor.learner.standing import GOING_WELL
from numbersense.tutor.skills import SKILLS

ENOUGH_TO_SKIP = 4  # right answers, on numbers as large as the lesson's largest, that let a child skip it
WITHIN_REACH = 0.8  # a child is ready for a lesson when their band reaches this share of its largest size
WITHIN_REACH_ALONE, A_STRETCH = 0.9, 0.55  # the same, in Today
TOO_EASY = 0.5  # a child is past a lesson when that size is under this share of their band
FIRST = YEARS[0][0]
REST = 60  # how many answers a child gives before retrying a hard lesson: about two days of Today


class NextStep(NamedTuple):
    title: Text
    reason: Text
    lesson: Lesson | None = None  # without one, the step is Today


class LessonStatus(StrEnum):
    """How a child or a class stands with a lesson."""

    NOT_MET = "not-met"
    TRIED = "tried"
    DONE = "done"
    KNOWN = "known"  # the child's own answers show that they know it without the lesson
    LIKELY = "likely"  # they probably know it, going by a level that was set or by fewer answers
    TAUGHT = "taught"  # a class has been taught it

    @property
    def label(self) -> Message:
        return msg(f"course.{self}")

    @property
    def is_passed(self) -> bool:
        return self not in (LessonStatus.NOT_MET, LessonStatus.TRIED)


@dataclass(frozen=True)
class CoursePath:
    """One child's way through the course."""

    learner: Learner
    runs: Sequence[Run]
    year: Year | None = None
    set_work: Text = ""  # what their teacher has set, and they have not done

    def mark(self, lesson: Lesson) -> LessonStatus:
        own = self._runs_of(lesson)
        if own and own[-1].went_well:
            return LessonStatus.DONE
        since = own[-1].at if own else 0
        if self._may_skip(lesson, since):
            results = self._results_at_its_size(lesson, since)
            return (
                LessonStatus.KNOWN
                if sum(results) >= max(ENOUGH_TO_SKIP, GOING_WELL * len(results))
                else LessonStatus.LIKELY
            )
        return LessonStatus.TRIED if own else LessonStatus.NOT_MET

    def takes_other_way(self, lesson: Lesson) -> bool:
        """Whether to use the lesson's other explanation. A child who is stuck gets the two in turn."""
        return self._failed_runs(lesson) % 2 == 1

    def title(self, lesson: Lesson) -> Text:
        if self.takes_other_way(lesson):
            return msg("step.other-way", title=lesson.says("other-title"))
        return lesson.title

    @property
    def next_step(self) -> NextStep:
        if self.set_work:
            return NextStep(msg("step.today"), msg("step.set-work", work=self.set_work))
        return self._for_a_slip() or self.in_order

    @property
    def for_today(self) -> Lesson | None:
        """The next step's lesson, if Today may ask its numbers. Failing that, one they have not had that suits them."""
        if not self.learner.is_known:
            return None
        band, step = self.learner.band, self._for_a_slip() or self.in_order
        new = [lesson for lesson in LESSONS.values() if not self._runs_of(lesson)]
        waiting = [lesson for lesson in new if not self.mark(lesson).is_passed and self._is_ready_for(lesson)]
        known = sorted(new, key=lambda lesson: -lesson.top / band(lesson.skill).top)
        known = [lesson for lesson in known if self.mark(lesson).is_passed and self._is_worth_a_look(lesson)]
        suitable = filter(self._suits_today, filter(None, (step.lesson, *waiting, *known)))
        return next(suitable, None) or next(filter(self._suits_a_beginner, new), None)

    def _suits_a_beginner(self, lesson: Lesson) -> bool:
        """A child for whom every lesson is a stretch still meets each of the very first ones, with rests between."""
        is_a_first_one = lesson in YEARS[0] and not SKILLS[lesson.skill].opens_at and not self.mark(lesson).is_passed
        has_rested = not self.runs or self._has_rested(self.runs[-1])
        return is_a_first_one and has_rested and self._is_within_reach(lesson, A_STRETCH)

    def _suits_today(self, lesson: Lesson) -> bool:
        """With no grown-up to help, a lesson must be closer to what the child can do, and a hard one gets a rest."""
        own = self._runs_of(lesson)
        is_resting = own and (self._failed_runs(lesson) > 1 or not self._has_rested(own[-1]))
        return not is_resting and self._is_within_reach(lesson, WITHIN_REACH_ALONE)

    def _is_within_reach(self, lesson: Lesson, share: float, size: int = 0) -> bool:
        is_large_enough = self.learner.band(lesson.skill).top >= share * (size or lesson.top)
        return self.learner.may_try(lesson.skill) and is_large_enough

    def _is_worth_a_look(self, lesson: Lesson) -> bool:
        """A child who gets a lesson's sums right may still not have met its way of doing them."""
        return lesson in YEARS[-1] or lesson.top >= TOO_EASY * self.learner.band(lesson.skill).top

    @property
    def in_order(self) -> NextStep:
        """The next step in the course's own order, ignoring slips and set work."""
        last = next((run for run in reversed(self.runs) if run.lesson in LESSONS and run.at > self._checked_at), None)
        if not last:
            return self._to_begin()
        lesson = LESSONS[last.lesson]
        if (mark := self.mark(lesson)) is LessonStatus.TRIED:
            return self._when_stuck(lesson, last)
        if mark is LessonStatus.LIKELY:
            return self._first_from(lesson)
        return self._first_from(lesson, _result_message("went-well" if last.went_well else "caught-up", lesson, last))

    def _for_a_slip(self) -> NextStep | None:
        """The lesson for the most frequent habit that has one, unless the habit has not recurred since that lesson."""
        found = (habit for skill in SKILLS for habit in habits(skill, self.learner.recent(skill)))
        for habit in sorted(found, key=lambda habit: -habit.times):
            recent = self.learner.recent(habit.skill)
            if not (lesson := lesson_for(habit, recent)):
                continue
            if runs := self._runs_of(lesson):
                again = habits(habit.skill, [attempt for attempt in recent if attempt.at > runs[-1].at])
                is_resting = self._failed_runs(lesson) > 1 and not self._has_rested(runs[-1])
                if is_resting or all(each.slip != habit.slip for each in again):
                    continue
            return self._step(lesson, msg("step.for-a-slip", slip=SKILLS[habit.skill].says(f"group-{habit.slip.key}")))
        return None

    def _to_begin(self) -> NextStep:
        if self._checked_at or self.learner.is_known:
            return self._first_from(FIRST)
        start, reason = _start_of(self.year)
        step = self._first_from(start)
        return step._replace(reason=reason) if step.lesson is start else step

    def _first_from(self, start: Lesson, reason: Text = "") -> NextStep:
        """The first unpassed lesson from `start` on that the child is ready for, or else an earlier one."""
        marks = {lesson.number: self.mark(lesson) for lesson in LESSONS.values()}
        if not (waiting := [LESSONS[own] for own, mark in marks.items() if not mark.is_passed]):
            is_all_done = set(marks.values()) == {LessonStatus.DONE}
            return NextStep(msg("step.today"), msg("step.all-done" if is_all_done else "step.all-passed"))
        if not (ready := list(filter(self._is_ready_for, waiting))):
            return NextStep(msg("step.today"), msg("step.not-ready", lesson=waiting[0].says("title")))
        if later := [lesson for lesson in ready if place_of(lesson) >= place_of(start)]:
            return self._step(later[0], reason or self._why(later[0]))
        return self._step(ready[0], self._why(ready[0]))

    def _why(self, lesson: Lesson) -> Text:
        """The reason to give for a lesson. It says only what the log shows, since the skill may be going very well."""
        skill = SKILLS[lesson.skill]
        if self._runs_of(lesson):
            return msg("step.tried")
        if self.learner.is_new_to(lesson.skill):
            why = msg("step.not-asked", skill=skill.title)
        else:
            why = msg("step.not-done", skill=skill.title, top=max(map(skill.largest, lesson.facts)))
        return why if self.learner.is_known else sentences(why, msg("step.check-first"))

    def _when_stuck(self, lesson: Lesson, run: Run) -> NextStep:
        if self.takes_other_way(lesson):
            return self._step(lesson, _result_message("was-hard", lesson, run))
        earlier = LESSONS.get(lesson.builds_on or 0)
        if earlier and self._failed_runs(lesson) == 2 and self._failed_runs(earlier) < 2:
            return self._step(earlier, _result_message("builds-on", lesson, run))
        if not self._has_rested(run):
            return NextStep(msg("step.today"), _result_message("rest", lesson, run))
        if self._is_ready_for(lesson):
            return self._step(lesson, msg("step.rested"))
        return self._first_from(FIRST)

    def _step(self, lesson: Lesson, reason: Text) -> NextStep:
        return NextStep(self.title(lesson), reason, lesson)

    def _has_rested(self, run: Run) -> bool:
        return sum(attempt.at > run.at for skill in SKILLS for attempt in self.learner.recent(skill)) >= REST

    def _runs_of(self, lesson: Lesson) -> list[Run]:
        return [run for run in self.runs if run.lesson == lesson.number]

    def _failed_runs(self, lesson: Lesson) -> int:
        """How many times in a row, up to now, the lesson has not gone well."""
        return len(list(takewhile(lambda run: not run.went_well, reversed(self._runs_of(lesson)))))

    def _is_ready_for(self, lesson: Lesson) -> bool:
        """A child is ready for a lesson unless the check or their own misses say otherwise."""
        if not lesson.builds_on or self.learner.standing(lesson.skill).is_untested:
            return True
        # A child who has found it hard has shown that its numbers are not so easy for them.
        is_within_reach = self._is_within_reach(lesson, WITHIN_REACH, 0 if self._runs_of(lesson) else lesson.ready_at)
        return is_within_reach and self.mark(LESSONS[lesson.builds_on]).is_passed

    def _results_at_its_size(self, lesson: Lesson, since: float) -> list[bool]:
        """Whether each question since that time was right, among those as large as the lesson's largest."""
        recent, size = self.learner.recent(lesson.skill), SKILLS[lesson.skill].size
        return [a.right for a in recent if a.at > since and size(parse(a.numbers)) >= lesson.top]

    def _may_skip(self, lesson: Lesson, since: float) -> bool:
        """Whether the check or real answers show that the child knows the lesson.

        A level alone is not enough, since it may be only an estimate. In a skill that has never come up, it is enough
        that they may skip a lesson that builds on this one.
        """
        own = self.learner.standing(lesson.skill)
        if not own.recent and not own.placement:
            return any(self._may_skip(later, since) for later in LESSONS.values() if later.builds_on == lesson.number)
        is_placed = bool(own.placement and own.placement.at > since)
        is_shown = is_placed or sum(self._results_at_its_size(lesson, since)) >= ENOUGH_TO_SKIP
        return is_shown and self.learner.band(lesson.skill).top >= lesson.top

    @property
    def _checked_at(self) -> float:
        """When the child took the check, going by when most of their levels were set. It is 0 if they never did."""
        placements = (self.learner.standing(skill).placement for skill in SKILLS)
        return sorted(placement.at if placement else 0 for placement in placements)[len(SKILLS) // 2]


def _result_message(what: str, lesson: Lesson, run: Run) -> Message:
    return msg(f"step.{what}", lesson=lesson.says("title"), right=run.right, asked=SHOWS)


def _start_of(year: Year | None) -> tuple[Lesson, Message]:
    if year:
        return YEARS[year.stage][0], msg("step.from-the-year", year=year.label)
    return FIRST, msg("step.from-the-start")


def _own_lessons(pupils: Iterable[CoursePath], first: Lesson) -> list[Lesson]:
    """Each known child's next lesson, in order. A skill that was never asked does not send them back before `first`."""
    steps = ((pupil.learner, pupil.in_order.lesson) for pupil in pupils if pupil.learner.is_known)
    own = (
        first if place_of(lesson) < place_of(first) and learner.is_new_to(lesson.skill) else lesson
        for learner, lesson in steps
        if lesson
    )
    return sorted(own, key=place_of)


def _reached(taught: Sequence[int], first: Lesson) -> Lesson | None:
    """The last lesson that followed on from another. One that was taken out of turn does not move the class."""
    reached = first if first.number in taught[:1] else None
    for count, number in enumerate(taught):
        left = [lesson for lesson in LESSONS.values() if lesson.number not in taught[:count]]
        for before in filter(None, (reached, LESSONS[taught[count - 1]] if count else None)):
            if LESSONS[number] is next((lesson for lesson in left if place_of(lesson) > place_of(before)), None):
                reached = LESSONS[number]
    return reached


def for_class(taught: Sequence[int], year: Year | None, pupils: Iterable[CoursePath]) -> NextStep:
    """A class's next lesson, which follows the course's order. Children who need something else get their own step."""
    if not (waiting := [lesson for lesson in LESSONS.values() if lesson.number not in taught]):
        return NextStep(msg("step.class-game"), msg("step.all-taught"))
    first, why_first = _start_of(year)
    reached = _reached(taught, first)
    if not reached and (own := _own_lessons(pupils, first)):
        start, reason = own[(len(own) - 1) // 2], msg("step.from-the-middle")
    elif not reached and (year or not taught):
        start, reason = first, why_first
    else:
        start = reached or LESSONS[taught[-1]]
    if taught and (reached or start.number in taught):
        reason = msg("step.after-teaching", lesson=start.says("title"))
    if later := [lesson for lesson in waiting if place_of(lesson) >= place_of(start)]:
        return NextStep(later[0].title, reason, later[0])
    return NextStep(waiting[0].title, msg("step.not-taught"), waiting[0])
