"""The course: the next step for a child or a class, and how they stand with every lesson."""

from collections.abc import Callable
from typing import Any

from numbersense.core.years import Curriculum
from numbersense.host import Host
from numbersense.language import Text, listed, msg
from numbersense.playing.activities.lesson import class_step, path_of
from numbersense.records import children, classes, lessons, log
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.store import Db
from numbersense.screens.adult import languages
from numbersense.screens.child import opening
from numbersense.screens.child.lesson import next_step
from numbersense.screens.child.lesson.view import emblem
from numbersense.screens.child.table import TableScreen
from numbersense.screens.projector import opening as projector
from numbersense.screens.sharing import use_tablets
from numbersense.tutor.course import YEARS
from numbersense.tutor.course.lesson import Lesson
from numbersense.tutor.course.next_step import LessonStatus, NextStep
from numbersense.ui.controls import select, tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon

YOUNGEST = 5


def step_details(step: NextStep) -> list[Node]:
    """The next step's title, reason and button, for a report that supplies its own heading."""
    return [el("p.step-title", el("strong", step.title)), el("p", step.reason), _step_button(step)]


def _step_button(step: NextStep) -> Node:
    return tool("next-step", "go", icon("play"), msg("step.go"), value=step.lesson.number if step.lesson else "")


def open_step(host: Host, who: Class | Child | None, tap: Tap) -> TableScreen[Any]:
    """Opens the lesson that was tapped. If the next step is not a lesson, it opens Today, or a class's game."""
    if tap.value:
        return projector.lesson(host, int(tap.value), who)
    return projector.classroom(host, who.name) if isinstance(who, Class) else opening.today(host, who)


class CourseScreen(Screen):
    def __init__(self, host: Host, who: Class | Child | None = None) -> None:
        """Without `who`, it shows the family's child who answered last, until somebody is picked."""
        self.host, self.store, self._picked = host, host.store, str(who.id) if who else ""
        self._who: Class | Child | None = None

    def frame(self) -> Frame:
        with self.store.reading() as db:
            names: list[tuple[str, Text]] = [(str(room.id), room.name) for room in classes.every(db)]
            names += [(child.id, child.label) for child in children.everyone(db)]
            self._who = who = self._find(db)
            step, mark, needs_a_check = _standing(db, who)
        options = [("", msg("progress.choose")), *names]
        picker = select(msg("course.for"), "who", options, who and str(who.id), data_change="show")
        heading = msg("course.title-for", name=who.name) if who else msg("course.title")
        check = tool("check", "plain", icon("lens"), msg("progress.check")) if needs_a_check else None
        following = el(".card.next.next-step", el("", *next_step.lines(step)), el(".row", check, _step_button(step)))
        years = (part for stage in range(len(YEARS)) for part in _year(stage, step, mark))
        top = el(
            ".row.spread",
            el("h2", heading),
            el(".row", picker if names else None, use_tablets.button(self.host), languages.button()),
        )
        return Frame(el(".page", top, following, el("p.note", msg("course.order")), *years, data_live=True))

    def _find(self, db: Db) -> Class | Child | None:
        if self._picked:
            room = next((room for room in classes.every(db) if str(room.id) == self._picked), None)
            return room or children.with_id(db, self._picked)
        last = log.last_to_answer(db)
        return None if last and last.class_name else last  # a pupil is never shown unasked, as this may be projected

    @on("languages")
    def on_languages(self, tap: Tap) -> Screen:
        return languages.LanguagesScreen(self.host)

    @on("show")
    def on_show(self, tap: Tap) -> None:
        self._picked = tap.value

    @on("tablets")
    def on_tablets(self, tap: Tap) -> Screen:
        if isinstance(self._who, Class):
            return use_tablets.opened(self.host, self._who.id)
        return use_tablets.opened_for_anybody(self.host)

    @on("check")
    def on_check(self, tap: Tap) -> Screen:
        return opening.check(self.host, self._who if isinstance(self._who, Child) else None)

    @on("lesson")
    def on_lesson(self, tap: Tap) -> Screen:
        return open_step(self.host, self._who, tap)

    @on("next-step")
    def on_next_step(self, tap: Tap) -> Screen:
        return open_step(self.host, self._who, tap)


def _standing(db: Db, who: Class | Child | None) -> tuple[NextStep, Callable[[Lesson], LessonStatus], bool]:
    """The next step, each lesson's mark, and whether too little is known of a child to place them."""
    if isinstance(who, Class):
        taught = lessons.taught(db, who.id)
        return (
            class_step(db, who),
            lambda lesson: LessonStatus.TAUGHT if lesson.number in taught else LessonStatus.NOT_MET,
            False,
        )
    path = path_of(db, who.id if who else "")
    return path.next_step, path.mark, not path.learner.is_known


def _year(stage: int, step: NextStep, mark: Callable[[Lesson], LessonStatus]) -> list[Node]:
    names = listed(curriculum.years[stage].label for curriculum in Curriculum)
    heading = el("h3", msg("course.ages", low=YOUNGEST + stage, high=YOUNGEST + stage + 1), " ", el("span.note", names))
    return [heading, el(".lessons", *(_card(lesson, mark(lesson), lesson is step.lesson) for lesson in YEARS[stage]))]


def _card(lesson: Lesson, mark: LessonStatus, is_next: bool) -> Node:
    note = msg("course.do-next") if is_next else None if mark is LessonStatus.NOT_MET else mark.label
    face = el(".picture", emblem(lesson)), el("span", lesson.title), el("span.note", note)
    return tool("lesson", "lesson", *face, marks={"go": is_next}, value=lesson.number, data_mark=mark)
