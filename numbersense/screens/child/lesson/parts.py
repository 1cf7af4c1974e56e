"""What a lesson's menu and its ending share: the next step, and the way to it."""

from functools import partial

from numbersense.language import Text, msg
from numbersense.playing.classroom.table import ClassTable
from numbersense.playing.lesson import paths
from numbersense.playing.lesson.table import LessonTable
from numbersense.screens.child import opening
from numbersense.screens.child.lesson.notes import NotesScreen
from numbersense.screens.child.part import Part
from numbersense.tutor.course.next_step import CoursePath, NextStep
from numbersense.ui.controls import tool
from numbersense.ui.screen import Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, el, icon


def step_lines(step: NextStep) -> list[Node]:
    return [el("p.step-title", el("strong", msg("step.next", step=step.title))), el("p.why", step.reason)]


class InLesson(Part):
    table: LessonTable

    def path(self) -> CoursePath | None:
        """None for a class, or if the records cannot be read."""
        id = self.table.seats[0].id
        return self.table.outbox.read(partial(paths.path_of, child_id=id)) if id else None

    def step(self) -> NextStep | None:
        if isinstance(self.table, ClassTable):
            return self.table.outbox.read(partial(paths.class_step, room=self.table.room))
        return path.next_step if (path := self.path()) else None

    def to_the_step(self, look: str, label: Text) -> Node:
        return tool("next-step", look, icon("play"), label)

    def to_the_notes(self) -> Node:
        return tool("notes", "plain", icon("lessons"), msg("lesson.notes"))

    @on("next-step")
    def on_next_step(self, tap: Tap) -> Screen | None:
        step, child = self.step(), self.table.seats[0].child
        self.table.leave()
        if step and step.lesson:
            self.table.change(number=step.lesson.number)
        elif child:
            return opening.today(self.table.outbox.store, child)
        return None

    @on("notes", Role.ADULT)
    def on_notes(self, tap: Tap) -> Screen:
        return NotesScreen(self.table.rules.number)
