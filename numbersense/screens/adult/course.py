"""The course: which lesson a child should do next, and any lesson without its code."""

import ast
from typing import Any

from numbersense.core.lesson_files import Lesson, lessons
from numbersense.records import children, log
from numbersense.records.children import Child
from numbersense.records.store import Store
from numbersense.reports.child import ChildReport, child_report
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

ENOUGH_TO_MOVE_ON, GOOD_ENOUGH = 8, 0.7
BUTTONS = {"explore": "Open the picture", "play": "Play", "practice": "Practise", "report": "See how it went"}


def standing(lesson: Lesson, report: ChildReport | None) -> str:
    skills = [report.skills[name] for name in lesson.skills] if report else []
    if not any(skill.attempts for skill in skills):
        return "Not met yet"
    if all(skill.mastered for skill in skills):
        return "Mastered"
    ready = all(s.mastered or (s.lately.asked >= ENOUGH_TO_MOVE_ON and s.lately.share >= GOOD_ENOUGH) for s in skills)
    return "Going well" if ready else "Still learning"


def next_lesson(report: ChildReport | None) -> Lesson:
    """The first that is not going well yet, or else the first not mastered."""
    return min(lessons(), key=lambda lesson: {"Going well": 1, "Mastered": 2}.get(standing(lesson, report), 0))


class CourseScreen(Screen):
    def __init__(self, store: Store, child: Child | None = None) -> None:
        self.store, self.child_id = store, child.id if child else ""
        self._shown: Child | None = None

    def frame(self) -> Frame:
        with self.store.reading() as db:
            known = children.everyone(db)
            child = children.with_id(db, self.child_id) if self.child_id else log.last_to_answer(db)
            child = None if child and child.class_name and not self.child_id else child  # it may be on the projector
            report = child_report(db, child) if child else None
        self._shown = child
        following, cards = next_lesson(report), []
        for index, lesson in enumerate(lessons()):
            skill = SKILLS[lesson.skills[0]]
            picture = el(".picture", emblem(skill))
            note = "★ Do this next" if lesson is following else standing(lesson, report)
            cards.append(
                tool(
                    "lesson",
                    f"lesson.{'go' * (lesson is following)}",
                    picture,
                    lesson.title,
                    el("span.note", note),
                    value=index,
                )
            )
        picker = select(
            "For", "who", [("", "Choose…"), *((c.id, c.label) for c in known)], child and child.id, data_change="show"
        )
        title = el("h2", f"Next{f' for {child.name}' if child else ''}: {following.title}")
        return Frame(
            el(".page", el(".row.spread", title, picker if known else None), el(".lessons", *cards), data_live=True)
        )

    @on("show")
    def on_show(self, tap: Tap) -> None:
        self.child_id = tap.value

    @on("lesson")
    def on_lesson(self, tap: Tap) -> Screen:
        return LessonScreen(self.store, lessons()[int(tap.value)], self._shown if self.child_id else None)


class LessonScreen(Screen):
    """A shipped notebook's text, with a button where it has a code cell. The code is read, never run."""

    def __init__(self, store: Store, lesson: Lesson, child: Child | None) -> None:
        self.store, self.lesson, self.child = store, lesson, child

    def frame(self) -> Frame:
        parts: list[Node] = []
        for index, (kind, source) in enumerate(self.lesson.cells):
            if kind == "markdown":
                parts += prose(source)
            else:
                function = _call_in(source)[0]
                parts.append(tool("open", "go", icon("play"), BUTTONS[function], value=index, data_opens=function))
        return Frame(el(".page.prose", *parts))

    @on("open")
    def on_open(self, tap: Tap) -> Screen:
        function, options = _call_in(self.lesson.cells[int(tap.value)][1])
        if function == "play":
            return opening.play(self.store, [self.child] if self.child else [], **options)
        if function == "practice":
            return opening.practice(self.store, self.child, **options)
        return ExploreScreen(**options) if function == "explore" else ProgressScreen(self.store, self.child)


def _call_in(source: str) -> tuple[str, dict[str, Any]]:
    call = next(node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return ast.unparse(call.func).removeprefix("ns."), {str(k.arg): ast.literal_eval(k.value) for k in call.keywords}
