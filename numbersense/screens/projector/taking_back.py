"""Asking before an undo that would throw away what children have answered on their tablets."""

from collections.abc import Hashable

from numbersense.language import msg
from numbersense.playing.classroom.table import ClassTable
from numbersense.playing.rules import Answering
from numbersense.screens.projector.dialogs import OverTheGame
from numbersense.ui.controls import tool
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import el, icon


def answers_at_stake(table: ClassTable) -> int:
    question = table.session.unanswered if table.session else None
    return len(table.gathering.answered(question)) if question and question.gathered == Answering.TABLETS else 0


class TakingBack(OverTheGame):
    def __init__(self, table: ClassTable) -> None:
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
        return Frame(el(".page", el("h2", msg("gathering.at-stake", count=answers_at_stake(self.table))), buttons))

    @on("take-back")
    def on_take_back(self, tap: Tap) -> Back:
        if self.table.fingerprint != self._asked_about:
            return Back(news=msg("refusal.question-passed"))
        self.table.undo()
        return BACK
