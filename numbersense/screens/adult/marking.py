"""Marking what everyone showed. For the teacher's eyes, not the projector."""

from datetime import datetime

from numbersense.core.checks import InputError
from numbersense.core.tick_sheets import place_of
from numbersense.playing.classroom import marking
from numbersense.playing.classroom.marking import Marking
from numbersense.playing.saving import load_question
from numbersense.records import class_questions
from numbersense.records.children import Child
from numbersense.records.class_questions import ClassQuestion
from numbersense.records.classes import Class
from numbersense.records.store import Db, Store
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import checkbox, select, tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon


class MarkingScreen(Screen):
    def __init__(self, store: Store, room: Class) -> None:
        self.store, self.room = store, room
        self._last: Marking | None = None

    def frame(self) -> Frame:
        with self.store.reading() as db:
            waiting = class_questions.unmarked(db, self.room.id)
            present = marking.still_here(db, waiting[0]) if waiting else []
        heading = el(
            ".row.spread", el("h2", "Mark answers"), el("span.status.needs", "Keep this page off the projector")
        )
        done = self._last and el(
            ".row.done", el("span", _summary(self._last), role="status"), tool("undo", "plain", icon("undo"), "Undo")
        )
        if not waiting:
            note = 'Nothing is waiting. Questions appear here after "Ask all" or "Everyone shows" in a game.'
            return Frame(el(".page", heading, done, el("p", note), data_live=True, data_poll=True))
        return Frame(el(".page", heading, done, *_form(waiting[0], present, len(waiting))))

    def _named(self, db: Db, tap: Tap) -> ClassQuestion:
        for asked in class_questions.unmarked(db, self.room.id):
            if asked.id == tap.value:
                return asked
        raise InputError(marking.NOT_WAITING)

    @on("mark")
    def on_mark(self, tap: Tap) -> None:
        misses = {id: tap.text(f"{id} showed") for id, ticked in tap.fields.items() if ticked is True}
        with self.store.writing() as db:
            marked = marking.mark(db, self._named(db, tap), misses)
        self._last = marked

    @on("skip")
    def on_skip(self, tap: Tap) -> None:
        with self.store.writing() as db:
            skipped = marking.skip(db, self._named(db, tap))
        self._last = skipped

    @on("undo")
    def on_undo(self, tap: Tap) -> None:
        last, self._last = self._last, None
        if last:
            with self.store.writing() as db:
                marking.unmark(db, last)


def _form(asked: ClassQuestion, present: list[Child], waiting: int) -> list[Node]:
    question = load_question(asked.question)
    skill = SKILLS[question.skill]
    called = {choice: question.response.name(choice, question) for choice in question.choices}
    shown = [
        ("", "?"),
        *((c, name) for c, name in called.items() if c != question.answer),
        (marking.NO_ANSWER, "no answer"),
    ]
    chips = (
        el(
            ".marked",
            checkbox(child.name, child.id),
            el(".unlabelled", select(f"What {child.name} showed", f"{child.id} showed", shown)),
            key=child.id,
        )
        for child in present
    )
    title = f"{place_of(asked.number)}: {skill.written(question.numbers)}. The answer is {called[question.answer]}."
    when = f"Asked {datetime.fromtimestamp(asked.at):%a %d %b, %H:%M}; {waiting} waiting."
    return [
        el("h3", title),
        el("p", f"{when} Tap only those who missed. Choosing what they showed helps to spot slips."),
        el(
            ".row",
            tool("mark", "go", icon("tick"), "Save: everyone else was right", value=asked.id),
            tool("skip", "plain", "Do not record this one", value=asked.id),
        ),
        el(".chips.marking", *chips, key=asked.id),
    ]


def _summary(marked: Marking) -> str:
    place = place_of(marked.asked.number)
    if not marked.right + marked.missed:
        return f"{place} was not recorded."
    silent = f" Nothing is recorded for the {marked.silent} with no answer." if marked.silent else ""
    return f"{place} is saved: {marked.right} right, {marked.missed} not.{silent}"
