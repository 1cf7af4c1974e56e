"""A class game in play, with the teacher's buttons. No name is ever on screen with a wrong answer or a score."""

from dataclasses import replace
from typing import Any

from numbersense.core import tick_sheets
from numbersense.language import Language, Text, for_setting, msg, sentences
from numbersense.playing.classroom import teacher
from numbersense.playing.classroom.coach import ClassCoach
from numbersense.playing.position import Beat
from numbersense.playing.rules import Answering
from numbersense.screens.child import asking
from numbersense.screens.child.boards.base import Board
from numbersense.screens.child.die_art import READ_OFF
from numbersense.screens.child.game_view import GameView
from numbersense.screens.projector import both_languages, cards, tablets
from numbersense.tutor.choosing.die import DieLook
from numbersense.tutor.question import Question
from numbersense.tutor.responses.base import Tries
from numbersense.ui.controls import toggle, tool
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Node, el


class ProjectorView(GameView):
    look = "projected"
    is_called_out = True
    camera = cards.Camera()

    def now(self) -> Frame:
        question, coach = self.session.unanswered, self.session.coach
        if not question or not question.gathered:
            return super().now()
        assert isinstance(coach, ClassCoach)
        board = self._waiting(self.session.position)
        if question.gathered == Answering.TABLETS:
            if board.is_elsewhere or board.asking in READ_OFF:  # the roll must show, though somebody may count it
                board.is_elsewhere = False
                board.asking = "compare" if board.die_look == DieLook.NUMERALS else "count"
            return self._frame(board, *tablets.waiting_for_tablets(coach, question))
        read = coach.gathering.cards(question)
        panel, line = asking.open_question(self.words, question, Tries(), self._portrait(question))
        frame = self._frame(board, cards.with_edges(panel, read), sentences(line, msg("class.cards-up")))
        parts = *frame.tree.children, cards.roll_call(coach, read, self.camera)
        return frame._replace(tree=el(f".table.game.with-cards.{self.look}", *parts, key="game"))

    def _frames_of(self, beat: Beat) -> list[Frame]:
        """Each tablet has had a question of its own, so there is no one answer to show."""
        was_on_tablets = beat.solved and beat.solved.gathered == Answering.TABLETS and not beat.misses
        return super()._frames_of(replace(beat, solved=None) if was_on_tablets else beat)

    def _introduction(self) -> list[Frame]:
        question = self.session.question
        return [] if question and question.gathered == Answering.TABLETS else super()._introduction()

    def _counter(self) -> Node:
        return el(".stars")

    def _bar(self, first: Node) -> Node:
        return el(".bar", *super()._bar(first).children, both_languages.switch(self.session.outbox))

    def _language(self, board: Board[Any], question: Question | None, mover: int | None) -> Language | None:
        """The called child's, which the screen adds to the teacher's."""
        child = self.session.coach.company.by_id.get(question.child_id) if question else None
        return for_setting(child.language) if child else None

    def _addressed(self, question: Question | None, is_open: bool) -> tuple[Node | None, Text]:
        """Every button carries the id of the question that this frame shows."""
        waiting = question if question and question is self.session.unanswered else None
        name: Text = ""
        buttons, coach = [], self.session.coach
        assert isinstance(coach, ClassCoach)
        if waiting and waiting.child_id:
            name, buttons = coach.short_names[waiting.child_id], self._for_a_question(waiting, is_open)
        elif waiting and not waiting.gathered:
            place = tick_sheets.place_of(waiting.number)
            name = self.words("class.show", place=place.label) if waiting.number else msg("class.everyone")
        elif not waiting and question and question.gathered == Answering.CARDS:
            return el(".strip", el("p.collected", cards.collected(coach, coach.gathering.cards(question)))), ""
        elif not waiting and (last := teacher.last_answer(self.session)):
            buttons = self._corrections(last.answer_id, last.helped, "last")
        return el(".strip", el("bdi.asked", name) if name else el(".gap"), *buttons), name

    def _for_a_question(self, question: Question, is_open: bool) -> list[Node]:
        words, id = self.words, question.id
        # A number that is typed before the choices show, or that names a place on a line, is no miss.
        takes_numbers = is_open and question.response.takes_any_number
        return [
            *([tool("other", "plain", words("class.other"), value=id, data_key="x")] if takes_numbers else []),
            tool("pass", "plain", words("class.pass"), value=id, data_key="p"),
            tool("everyone", "plain", words("class.ask-all"), value=id, data_key="a"),
            *self._corrections(id, question.helped, ""),
        ]

    def _corrections(self, id: str, helped: bool, when: str) -> list[Node]:
        return [
            toggle("help", "plain", helped, self.words("class.help", when), value=id, data_key="w"),
            tool("give", "plain", self.words("class.give", when), value=id, data_key="g"),
        ]
