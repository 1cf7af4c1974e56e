"""The menu that comes before a lesson."""

from numbersense.language import msg, sentences
from numbersense.playing.activities.lesson import CourseLesson
from numbersense.screens.child.activities import ActivityParts
from numbersense.screens.child.lesson import next_step
from numbersense.screens.child.lesson.ending import LessonEnding
from numbersense.screens.child.lesson.notes import NotesScreen
from numbersense.screens.child.lesson.view import SIGNS, LessonView, emblem
from numbersense.screens.child.menu import Menu
from numbersense.tutor.course.lesson import Lesson
from numbersense.tutor.course.next_step import CoursePath, LessonStatus
from numbersense.ui.controls import tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, el, for_adults, icon


class LessonMenu(Menu[CourseLesson]):
    def choices(self) -> Frame:
        panel, lesson, path = self.screen.panel, self.lobby.activity.lesson, next_step.path(self.table.players)
        title, goal = path.title(lesson) if path else lesson.title, lesson.says("goal")
        parts = (
            el(".part", el(".sign.passed", icon(sign)), msg(f"lesson.part-{part}")) for part, sign in SIGNS.items()
        )
        tree = el(
            ".table.setup.lesson-menu",
            el("h2", title),
            el(".row.coming", panel.player(), el(".next-up", emblem(lesson)), el(".parts", *parts)),
            el("p.goal", goal),
            panel.options(),
            el(".row.footer", tool("notes", "plain", icon("lessons"), msg("lesson.notes")), *panel.starters()),
            self._other_step(path),
            marks={"projected": self.table.players.room},
            key="ready",
        )
        return Frame(tree, sentences(goal, msg("setup.ready")))

    def _left_unfinished(self) -> Lesson | None:
        """The lesson that these players had last, if that is another one and they did not finish it."""
        last = next(iter(self.lobby.saved()), None)
        is_another = last and last.can_be_resumed and last.activity.number != self.lobby.activity.number
        return last.activity.lesson if last and is_another else None

    def _other_step(self, path: CoursePath | None) -> Node | None:
        """Points to the lesson that is really next, since a notebook always opens at its own lesson."""
        lesson = self.lobby.activity.lesson
        if self.lobby.resumable:
            return None
        if left := self._left_unfinished():
            back = tool("left-lesson", "plain", icon("play"), msg("lesson.go-back"))
            return for_adults(el(".row.other-step", el("span", msg("lesson.left-another", lesson=left.title)), back))
        if not (step := next_step.step(self.table.players)) or step.lesson is lesson:
            return None
        this = msg(f"lesson.this-{path.mark(lesson) if path else LessonStatus.NOT_MET}", number=lesson.number)
        if step.lesson:
            instead = sentences(msg("lesson.another-instead", step=step.title), step.reason)
        else:
            # The step's own reason may be about some third lesson.
            why = msg("lesson.why-today") if path and not path.set_work else step.reason
            instead = sentences(msg("lesson.instead", step=step.title), why)
        go = next_step.button(msg("lesson.go-instead"))
        return for_adults(el(".row.other-step", el("span", el("strong", this), " ", el("span", instead)), go))

    @on("left-lesson")
    def on_left_lesson(self, tap: Tap) -> None:
        if left := self._left_unfinished():
            self.lobby.change(number=left.number)

    @on("next-step")
    def on_next_step(self, tap: Tap) -> Screen | None:
        return next_step.take(self.table)

    @on("notes", Role.ADULT)
    def on_notes(self, tap: Tap) -> Screen:
        return NotesScreen(self.lobby.activity.number)


PARTS = ActivityParts(CourseLesson, LessonMenu, LessonView, LessonEnding)
