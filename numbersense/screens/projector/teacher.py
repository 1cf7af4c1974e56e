"""A class's part of a game's screen: the teacher's buttons. Each carries the id of its question."""

from typing import TYPE_CHECKING, Any

from numbersense.core import tick_sheets
from numbersense.core.checks import InputError
from numbersense.language import Language, Text, for_setting, msg
from numbersense.playing.audiences import teacher
from numbersense.playing.audiences.base import CARDS, TABLETS
from numbersense.playing.audiences.classroom import Classroom
from numbersense.records import languages
from numbersense.screens.child.in_play import InPlay
from numbersense.screens.projector import both_languages, cards, tablets
from numbersense.screens.projector.correcting import Correcting, open_cards
from numbersense.screens.projector.dialogs import WhoAnswered, audience_at
from numbersense.screens.projector.taking_back import ConfirmUndo, undo_warning
from numbersense.screens.sharing import use_tablets
from numbersense.tutor.question import Question
from numbersense.tutor.responses.base import ANSWER
from numbersense.ui.controls import toggle, tool
from numbersense.ui.outcomes import QUIET, Quiet
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, el

if TYPE_CHECKING:
    from numbersense.screens.child.game_view import GameView


class Teacher(InPlay):
    role = Role.ADULT
    look = "projected"
    _camera = cards.Camera()

    @property
    def _audience(self) -> Classroom:
        return audience_at(self.table)

    def question_frame(self, view: "GameView[Any]", question: Question) -> Frame:
        if not question.gathered or self.session.position.misses:
            return view.asking(question)
        if question.gathered == TABLETS:
            return tablets.waiting(view, self._audience, question)
        return cards.reading(view, self._audience, question, self._camera)

    def counter(self) -> Node:
        return el(".stars")  # empty, because a class is shown no score

    def tools(self) -> list[Node]:
        return [both_languages.switch(self.host.outbox)]

    def language(self, question: Question | None, playing: list[int]) -> Language | None:
        """The language of the child who is called on. The screen shows it beside the teacher's."""
        child = self.table.players.participants.by_id.get(question.child_id) if question else None
        return for_setting(child.language) if child else None

    def addressed(self, question: Question | None, is_open: bool) -> tuple[Node | None, Text]:
        waiting = question if question and question is self.session.unanswered else None
        name: Text = ""
        buttons, audience = [], self._audience
        if waiting and waiting.child_id:
            name = audience.players.participants.short_names[waiting.child_id]
            buttons = self._for_a_question(waiting, is_open)
        elif waiting and not waiting.gathered:
            place = tick_sheets.place_of(waiting.number)
            name = self.table.words("class.show", place=place.label) if waiting.number else msg("class.everyone")
        elif not waiting and question and question.gathered == CARDS:
            return el(".strip", el("p.collected", cards.collected(audience.round.cards(question)))), ""
        elif not waiting and (last := teacher.last_answer(audience)):
            buttons = self._corrections(last.answer_id, last.helped, "last")
        return el(".strip", el("bdi.asked", name) if name else el(".gap"), *buttons), name

    def _for_a_question(self, question: Question, is_open: bool) -> list[Node]:
        words, id = self.table.words, question.id
        # A number that is typed before the choices show, or that names a place on a line, must not count as a miss.
        takes_numbers = is_open and question.response.takes_any_number
        return [
            *([tool("other", "plain", words("class.other"), value=id, data_key="x")] if takes_numbers else []),
            tool("pass", "plain", words("class.pass"), value=id, data_key="p"),
            tool("everyone", "plain", words("class.ask-all"), value=id, data_key="a"),
            *self._corrections(id, question.helped, ""),
        ]

    def _corrections(self, id: str, helped: bool, when: str) -> list[Node]:
        words = self.table.words
        return [
            toggle("help", "plain", helped, words("class.help", when), value=id, data_key="w"),
            tool("give", "plain", words("class.give", when), value=id, data_key="g"),
        ]

    @on("both")
    def on_both(self, tap: Tap) -> None:
        languages.save_second(self.host.outbox, tap.value)
        self.session.forget_last_move()

    @on("pass")
    def on_pass(self, tap: Tap) -> None:
        teacher.pass_on(self._audience, tap.value)

    @on("other")
    def on_other(self, tap: Tap) -> None:
        teacher.note_other_answer(self._audience, tap.value)

    @on("everyone")
    def on_everyone(self, tap: Tap) -> None:
        teacher.ask_everyone(self._audience, tap.value)

    @on("help")
    def on_help(self, tap: Tap) -> None:
        teacher.toggle_help(self._audience, tap.value)

    @on("give")
    def on_give(self, tap: Tap) -> Screen:
        waiting = self.session.unanswered
        return WhoAnswered(self.table, tap.value, is_open=bool(waiting and waiting.id == tap.value))

    @on("tablets")
    def on_tablets(self, tap: Tap) -> Screen:
        self.session.forget_last_move()
        return use_tablets.opened(self.host, self._audience.players.room.id)

    @on("call-tablets")
    def on_call_tablets(self, tap: Tap) -> Quiet:
        self._audience.round.show(self.session.position)
        return QUIET

    @on("undo")
    def on_undo(self, tap: Tap) -> Screen | None:
        if not undo_warning(self.table):
            return super().on_undo(tap)
        self.session.forget_last_move()
        return ConfirmUndo(self.table)

    @on("camera")
    def on_camera(self, tap: Tap) -> Quiet:
        self._camera = cards.Camera(tap.value)
        return QUIET

    @on("seen")
    def on_seen(self, tap: Tap) -> Quiet:
        if readings := open_cards(self.table, tap.value):
            readings.see(tap.fields)
            self._camera = self._camera._replace(question_id=tap.value, seen=tap.fields)
        return QUIET

    @on("correct")
    def on_correct(self, tap: Tap) -> Screen:
        self.session.forget_last_move()
        return Correcting(self.table, tap.value)

    @on("collect")
    def on_collect(self, tap: Tap) -> None:
        if not (readings := open_cards(self.table, tap.value)):
            raise InputError(msg("refusal.question-passed"))
        self.table.do(f"{ANSWER}{readings.question.answer}")
