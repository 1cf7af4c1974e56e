"""The page for marking what everyone showed. It names children, so it is not for the projector."""

from collections.abc import Hashable, Mapping
from datetime import datetime

from numbersense.core.cards import LETTERS
from numbersense.core.tick_sheets import place_of
from numbersense.language import Text, msg, sentences
from numbersense.playing.audiences import marking
from numbersense.playing.audiences.marking import Marking
from numbersense.playing.saving import load_question
from numbersense.records import class_questions
from numbersense.records.children import Child
from numbersense.records.class_questions import ClassQuestion
from numbersense.records.classes import Class
from numbersense.records.store import Store
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import checkbox, select, tool
from numbersense.ui.outcomes import QUIET, Quiet
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon


class MarkingScreen(Screen):
    def __init__(self, store: Store, room: Class) -> None:
        self.store, self.room = store, room
        self._last: Marking | None = None
        self._shown: ClassQuestion | None = None

    def _waiting(self) -> list[ClassQuestion]:
        with self.store.reading() as db:
            return class_questions.unmarked(db, self.room.id)

    @property
    def fingerprint(self) -> Hashable:
        """It includes the ticks, so that a page that lacks another window's ticks cannot save over them."""
        return next(((asked.id, *asked.misses.items()) for asked in self._waiting()), None)

    @property
    def follows_others(self) -> bool:
        return True

    def catch_up(self) -> Text:
        if self._shown and self._shown.id not in {asked.id for asked in self._waiting()}:
            return msg("marking.elsewhere", place=place_of(self._shown.number).label)
        return ""

    def frame(self) -> Frame:
        with self.store.reading() as db:
            waiting = class_questions.unmarked(db, self.room.id)
            asked = self._shown = next(iter(waiting), None)
            form = [el("p", msg("marking.nothing-waiting"))]
            if asked:
                misses = marking.by_current_id(db, asked.misses)
                form = _form(asked, marking.still_here(db, asked), misses, len(waiting))
            done = _done(self._last, marking.stands(db, self._last)) if self._last else None
        title = el("h2", msg("common.labelled", label=msg("marking.title"), value=self.room.name))
        heading = el(".row.spread", title, el("span.status.needs", msg("marking.private")))
        return Frame(el(".page", heading, done, *form, data_live=True, data_poll=True))

    @on("tick")
    def on_tick(self, tap: Tap) -> Quiet:
        if self._shown:
            marking.tick(self.store, self._shown.id, _misses(tap))
        return QUIET

    @on("mark")
    def on_mark(self, tap: Tap) -> None:
        self._last = marking.mark(self.store, self.room, tap.value, _misses(tap))

    @on("skip")
    def on_skip(self, tap: Tap) -> None:
        self._last = marking.skip(self.store, self.room, tap.value)

    @on("undo")
    def on_undo(self, tap: Tap) -> None:
        last, self._last = self._last, None
        if last:
            marking.unmark(self.store, last)


def _misses(tap: Tap) -> dict[str, str]:
    return {id: tap.text(f"{id} showed") for id, ticked in tap.fields.items() if ticked is True}


def _form(asked: ClassQuestion, present: list[Child], misses: Mapping[str, str], waiting: int) -> list[Node]:
    question = load_question(asked.question)
    skill = SKILLS[question.skill]
    called = {choice: question.response.name(choice, question) for choice in question.choices}
    if question.gathered:
        called = dict(zip(question.choices, LETTERS, strict=False))
    shown: list[tuple[str, Text]] = [
        ("", "?"),
        *((str(c), name) for c, name in called.items() if c != question.answer),
        (marking.NO_ANSWER, msg("marking.no-answer")),
    ]
    chips = (_chip(child, misses.get(child.id), shown) for child in present)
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
            tool("skip", "plain", msg("marking.skip", count=len(present)), value=asked.id),
        ),
        el(".chips.marking", *chips, key=asked.id),
    ]


def _chip(child: Child, given: str | None, choices: list[tuple[str, Text]]) -> Node:
    label = msg("marking.showed", name=child.name)
    showed = select(label, f"{child.id} showed", choices, given or "", data_change="tick", key="showed")
    box = checkbox(child.name, child.id, given is not None, data_change="tick")
    return el(".marked", box, el(".unlabelled", showed), key=child.id)


def _done(marked: Marking, stands: bool) -> Node:
    if not stands:
        news = msg("marking.taken-back", place=place_of(marked.asked.number).label)
        return el(".row.done", el("span", news, role="status"))
    undo = tool("undo", "plain", icon("undo"), msg("marking.undo"))
    return el(".row.done", el("span", _summary(marked), role="status"), undo)


def _summary(marked: Marking) -> Text:
    place = place_of(marked.asked.number).label
    if not marked.right + marked.missed:
        return msg("marking.skipped", place=place)
    silent = msg("marking.silent", count=marked.silent) if marked.silent else None
    return sentences(msg("marking.saved", place=place, right=marked.right, missed=marked.missed), silent)
