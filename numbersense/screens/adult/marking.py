"""Marking what everyone showed. For the teacher's eyes, not the projector."""

from datetime import datetime

from numbersense.core.cards import LETTERS
from numbersense.core.tick_sheets import place_of
from numbersense.language import Text, msg, sentences
from numbersense.playing.classroom import marking
from numbersense.playing.classroom.marking import Marking
from numbersense.playing.saving import load_question
from numbersense.records import class_questions
from numbersense.records.children import Child
from numbersense.records.class_questions import ClassQuestion
from numbersense.records.classes import Class
from numbersense.records.store import Store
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
        heading = el(".row.spread", el("h2", msg("marking.title")), el("span.status.needs", msg("marking.private")))
        done = _done(self._last) if self._last else None
        if not waiting:
            note = msg("marking.nothing-waiting")
            return Frame(el(".page", heading, done, el("p", note), data_live=True, data_poll=True))
        return Frame(el(".page", heading, done, *_form(waiting[0], present, len(waiting))))

    @on("mark")
    def on_mark(self, tap: Tap) -> None:
        misses = {id: tap.text(f"{id} showed") for id, ticked in tap.fields.items() if ticked is True}
        self._last = marking.mark(self.store, self.room, tap.value, misses)

    @on("skip")
    def on_skip(self, tap: Tap) -> None:
        self._last = marking.skip(self.store, self.room, tap.value)

    @on("undo")
    def on_undo(self, tap: Tap) -> None:
        last, self._last = self._last, None
        if last:
            marking.unmark(self.store, last)


def _form(asked: ClassQuestion, present: list[Child], waiting: int) -> list[Node]:
    question = load_question(asked.question)
    skill = SKILLS[question.skill]
    called = {choice: question.response.name(choice, question) for choice in question.choices}
    if question.gathered:
        called = dict(zip(question.choices, LETTERS, strict=False))
    shown: list[tuple[object, Text]] = [
        ("", "?"),
        *((c, name) for c, name in called.items() if c != question.answer),
        (marking.NO_ANSWER, msg("marking.no-answer")),
    ]
    chips = (
        el(
            ".marked",
            checkbox(child.name, child.id),
            el(".unlabelled", select(msg("marking.showed", name=child.name), f"{child.id} showed", shown)),
            key=child.id,
        )
        for child in present
    )
    place, written = place_of(asked.number).label, skill.written(question.numbers)
    title = msg("marking.question", place=place, question=written, answer=called[question.answer])
    at = datetime.fromtimestamp(asked.at)
    when = msg("marking.asked", day=at.date(), time=f"{at:%H:%M}", count=waiting)
    return [
        el("h3", title),
        el("p", sentences(when, msg("marking.how"))),
        el(
            ".row",
            tool("mark", "go", icon("tick"), msg("marking.save"), value=asked.id),
            tool("skip", "plain", msg("marking.skip"), value=asked.id),
        ),
        el(".chips.marking", *chips, key=asked.id),
    ]


def _done(marked: Marking) -> Node:
    undo = tool("undo", "plain", icon("undo"), msg("marking.undo"))
    return el(".row.done", el("span", _summary(marked), role="status"), undo)


def _summary(marked: Marking) -> Text:
    place = place_of(marked.asked.number).label
    if not marked.right + marked.missed:
        return msg("marking.skipped", place=place)
    silent = msg("marking.silent", count=marked.silent) if marked.silent else None
    return sentences(msg("marking.saved", place=place, right=marked.right, missed=marked.missed), silent)
