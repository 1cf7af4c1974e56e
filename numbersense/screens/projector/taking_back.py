"""Asks for confirmation before an undo that would delete more than the teacher's last tap."""

from collections.abc import Hashable
from typing import Any

from numbersense.language import Text, msg, sentences
from numbersense.playing.audiences import marking
from numbersense.playing.audiences.base import TABLETS
from numbersense.playing.table import Table
from numbersense.records import class_questions
from numbersense.records.store import Db
from numbersense.screens.projector.dialogs import TableDialog, audience_at, class_at
from numbersense.ui.controls import tool
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import el, icon


def undo_warning(table: Table[Any]) -> Text:
    """Says what an undo would delete. It is "" if the undo takes back only the teacher's last tap."""
    if not (session := table.session):
        return ""
    ids, question, answered = session.next_to_undo, session.unanswered, 0
    if question and question.gathered == TABLETS:
        answered = len(audience_at(table).round.answered(question))
    elif question and question.gathered:
        answered = len(audience_at(table).round.cards(question).sides)
    marked = table.outbox.read(lambda db: _marking_warning(db, class_at(table).room.id, ids))
    return sentences(msg("gathering.at-stake", count=answered), marked) if answered else marked or ""


def _marking_warning(db: Db, class_id: int, ids: list[str]) -> Text:
    if saved := sum(marking.marked_answers(db, id) for id in ids):
        return msg("gathering.marked-at-stake", count=saved)
    ticks = sum(len(asked.misses) for asked in class_questions.unmarked(db, class_id) if asked.id in ids)
    return msg("gathering.ticks-at-stake", count=ticks) if ticks else ""


class ConfirmUndo(TableDialog):
    def __init__(self, table: Table[Any]) -> None:
        super().__init__(table)
        self._asked_about = table.fingerprint

    @property
    def fingerprint(self) -> Hashable:
        return self.table.fingerprint

    def frame(self) -> Frame:
        buttons = el(
            ".row",
            tool("back", "go", icon("tick"), msg("gathering.keep")),
            tool("take-back", "danger", icon("undo"), msg("gathering.take-back")),
        )
        return Frame(el(".page", el("h2", undo_warning(self.table)), buttons))

    @on("take-back")
    def on_take_back(self, tap: Tap) -> Back:
        if self.table.fingerprint != self._asked_about:
            return Back(news=msg("refusal.question-passed"))
        self.table.undo()
        return BACK
