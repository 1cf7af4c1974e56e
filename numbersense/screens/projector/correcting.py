"""The dialog for correcting a card by hand. It hides the readings until asked, since the class may be watching."""

from collections.abc import Hashable
from typing import Any

from numbersense.core.checks import InputError
from numbersense.language import msg
from numbersense.playing.audiences.cards import CardReadings
from numbersense.playing.table import Table
from numbersense.screens.projector.cards import edge
from numbersense.screens.projector.dialogs import TableDialog, audience_at
from numbersense.ui.controls import toggle, tool
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon


def open_cards(table: Table[Any], question_id: str) -> CardReadings | None:
    question = table.session.unanswered if table.session else None
    return audience_at(table).round.cards(question) if question and question.id == question_id else None


class Correcting(TableDialog):
    def __init__(self, table: Table[Any], question_id: str) -> None:
        super().__init__(table)
        self._id, self._child_id = question_id, ""
        self._shows_letters = False

    @property
    def fingerprint(self) -> Hashable:
        return self.table.fingerprint

    def frame(self) -> Frame:
        done = tool("back", "go", icon("tick"), msg("common.done"))
        heading = el(".row.spread", el("h2", msg("gathering.correct-title")), done)
        if not (cards := open_cards(self.table, self._id)):
            return Frame(el(".page", heading, el("p", msg("refusal.question-passed"))))
        names = (self._name(id, cards) for id in cards.participants.present)
        letters = toggle("letters", "plain", self._shows_letters, icon("eye"), msg("gathering.show-letters"))
        return Frame(el(".page.correcting", heading, self._sides(cards), el(".chips", *names), el(".row", letters)))

    def _name(self, id: str, cards: CardReadings) -> Node:
        mark = None
        if id in cards.sides:
            side = cards.sides[id]
            mark = icon("tick") if not self._shows_letters else icon("minus") if side is None else edge(side)
        return toggle(
            "whose", "plain", id == self._child_id, el("bdi", audience_at(self.table).name(id)), mark, value=id
        )

    def _sides(self, cards: CardReadings) -> Node:
        question, is_off = cards.question, not self._child_id
        # A place on a number line is named by a letter, which would be confused with the edge's.
        names = (
            None if question.skill == "number-line" else question.response.name(c, question) for c in question.choices
        )
        sides = (tool("side", "plain", edge(n), name, value=n, disabled=is_off) for n, name in enumerate(names))
        name = self._child_id and audience_at(self.table).name(self._child_id)
        ask = msg("gathering.showed", name=name) if name else msg("gathering.tap-a-name")
        silent = tool("side", "plain", msg("marking.no-answer"), value="", disabled=is_off)
        return el(".card", el("h3", ask), el(".row", *sides, silent))

    @on("whose")
    def on_whose(self, tap: Tap) -> None:
        self._child_id = tap.value

    @on("side")
    def on_side(self, tap: Tap) -> None:
        if not (cards := open_cards(self.table, self._id)):
            raise InputError(msg("refusal.question-passed"))
        cards.correct(self._child_id, int(tap.value) if tap.value else None)
        self._child_id = ""

    @on("letters")
    def on_letters(self, tap: Tap) -> None:
        self._shows_letters = not self._shows_letters
