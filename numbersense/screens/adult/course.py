"""The course: which lesson a child should do next, and any lesson without its code."""

import ast
from enum import StrEnum
from typing import Any, NamedTuple

from numbersense.core.lesson_files import CellKind, Lesson, lessons
from numbersense.language import msg
from numbersense.records import children, log
from numbersense.records.children import Child
from numbersense.records.store import Store
from numbersense.reports.child import child_report
from numbersense.reports.lessons import Standing, next_lesson, standing
from numbersense.screens.adult.progress import ProgressScreen
from numbersense.screens.adult.prose import prose
from numbersense.screens.child import opening
from numbersense.screens.child.asking import emblem
from numbersense.screens.child.explore import ExploreScreen
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import select, tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon


class Activity(StrEnum):
    """The notebook functions that a lesson's code may call."""

    EXPLORE = "explore"
    PLAY = "play"
    PRACTICE = "practice"
    REPORT = "report"


class Call(NamedTuple):
    activity: Activity
    options: dict[str, Any]


BUTTONS = {
    Activity.EXPLORE: msg("course.explore"),
    Activity.PLAY: msg("course.play"),
    Activity.PRACTICE: msg("course.practice"),
    Activity.REPORT: msg("course.report"),
}


class CourseScreen(Screen):
    def __init__(self, store: Store, child: Child | None = None) -> None:
        self.store, self.child_id = store, child.id if child else ""
        self._shown: Child | None = None

    def frame(self) -> Frame:
        with self.store.reading() as db:
            known = children.everyone(db)
            child = children.with_id(db, self.child_id) if self.child_id else log.last_to_answer(db)
            if child and child.class_name and not self.child_id:
                child = None  # it may be on the projector
            report = child_report(db, child) if child else None
        self._shown = child
        following = next_lesson(report)
        cards = (
            _card(index, lesson, standing(lesson, report), is_next=lesson is following)
            for index, lesson in enumerate(lessons())
        )
        names = [("", msg("progress.choose")), *((c.id, c.label) for c in known)]
        picker = select(msg("course.for"), "who", names, child and child.id, data_change="show")
        if child:
            title = msg("course.next-for", name=child.name, lesson=following.title)
        else:
            title = msg("course.next", lesson=following.title)
        heading = el(".row.spread", el("h2", title), picker if known else None)
        return Frame(el(".page", heading, el(".lessons", *cards), data_live=True))

    @on("show")
    def on_show(self, tap: Tap) -> None:
        self.child_id = tap.value

    @on("lesson")
    def on_lesson(self, tap: Tap) -> Screen:
        return LessonScreen(self.store, lessons()[int(tap.value)], self._shown if self.child_id else None)


def _card(index: int, lesson: Lesson, stands: Standing, is_next: bool) -> Node:
    picture = el(".picture", emblem(SKILLS[lesson.skills[0]]))
    note = el("span.note", msg("course.do-next") if is_next else stands.label)
    return tool("lesson", "lesson", picture, lesson.title, note, marks={"go": is_next}, value=index)


class LessonScreen(Screen):
    """A shipped notebook's text, with a button where it has a code cell. The code is read, never run."""

    def __init__(self, store: Store, lesson: Lesson, child: Child | None) -> None:
        self.store, self.lesson, self.child = store, lesson, child

    def frame(self) -> Frame:
        parts: list[Node] = []
        for index, (kind, source) in enumerate(self.lesson.cells):
            if kind is CellKind.MARKDOWN:
                parts += prose(source)
            elif kind is CellKind.CODE:
                activity = _call_in(source).activity
                parts.append(tool("open", "go", icon("play"), BUTTONS[activity], value=index, data_opens=activity))
        return Frame(el(".page.prose", *parts))

    @on("open")
    def on_open(self, tap: Tap) -> Screen:
        activity, options = _call_in(self.lesson.cells[int(tap.value)].source)
        match activity:
            case Activity.EXPLORE:
                return ExploreScreen(**options)
            case Activity.PLAY:
                return opening.play(self.store, [self.child] if self.child else [], **options)
            case Activity.PRACTICE:
                return opening.practice(self.store, self.child, **options)
            case Activity.REPORT:
                return ProgressScreen(self.store, self.child)


def _call_in(source: str) -> Call:
    call = next(node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    options = {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in call.keywords}
    return Call(Activity(ast.unparse(call.func).removeprefix("ns.")), options)
