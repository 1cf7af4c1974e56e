"""Marking what everyone showed. For the teacher's eyes, not the projector."""

from datetime import datetime
from typing import Any

from numbersense.playing import marking
from numbersense.playing.saving import load_question
from numbersense.records import children, classes
from numbersense.records.classes import Class
from numbersense.records.store import Store
from numbersense.screens.screen import Frame, Screen, Tap
from numbersense.screens.tree import checkbox, el, icon, select, tool
from numbersense.tutor.skills import SKILLS


class MarkingScreen(Screen):
    def __init__(self, store: Store, room: Class) -> None:
        self.store, self.room = store, room
        self._shown: dict[str, Any] = {}
        self._last: tuple[str, dict[str, Any], list[str]] | None = None  # what was done, to what, with which answers

    def frame(self) -> Frame:
        with self.store.reading() as db:
            waiting = classes.unmarked(db, self.room)
            present = [
                (id, child) for id in (waiting[0]["present"] if waiting else []) if (child := children.with_id(db, id))
            ]
        heading = el(
            ".row.spread", el("h2", "Mark answers"), el("span.status.needs", "Keep this page off the projector")
        )
        done = self._last and el(
            ".row.done", el("span", self._last[0], role="status"), tool("undo", "plain", icon("undo"), "Undo")
        )
        if not waiting:
            note = 'Nothing is waiting. Questions appear here after "Ask all" or "Everyone shows" in a game.'
            return Frame(el(".page", heading, done, el("p", note), data_live=True, data_poll=True))
        self._shown = waiting[0]
        question = load_question(self._shown["question"])
        shown = [
            ("", "?"),
            *((c, str(c)) for c in question.choices if c != question.answer),
            (marking.NO_ANSWER, "no answer"),
        ]
        chips = (
            el(
                ".marked",
                checkbox(child.name, id),
                el(".unlabelled", select(f"What {child.name} showed", f"{id} showed", shown)),
            )
            for id, child in present
        )
        title = (
            f"Question {self._shown['number']}: {SKILLS[question.skill].written(question.numbers)}. The answer "
            f"is {question.answer}."
        )
        asked = f"Asked {datetime.fromtimestamp(self._shown['at']):%a %d %b, %H:%M}; {len(waiting)} waiting."
        guide = el("p", f"{asked} Tap only those who missed. Choosing what they showed helps to spot slips.")
        buttons = el(
            ".row",
            tool("mark", "go", icon("tick"), "Save: everyone else was right"),
            tool("skip", "plain", "Do not record this one"),
        )
        return Frame(
            el(
                ".page",
                heading,
                done,
                el("h3", title),
                guide,
                buttons,
                el(".chips.marking", *chips, key=self._shown["id"]),
            )
        )

    def on_mark(self, tap: Tap) -> None:
        misses = {id: tap.text(f"{id} showed") for id in self._shown["present"] if tap.fields.get(id)}
        with self.store.writing() as db:
            ids = marking.mark(db, self._shown, misses)
        figures = f"{len(self._shown['present']) - len(misses)} right, {len(misses)} not"
        self._last = f"Question {self._shown['number']} is saved: {figures}.", self._shown, ids

    def on_skip(self, tap: Tap) -> None:
        with self.store.writing() as db:
            classes.remove_unmarked(db, self._shown["id"])
        self._last = f"Question {self._shown['number']} was not recorded.", self._shown, []

    def on_undo(self, tap: Tap) -> None:
        if self._last:
            with self.store.writing() as db:
                marking.unmark(db, self.room, *self._last[1:])
            self._last = None
