"""A class game in play, with the teacher's buttons. No name is ever on screen with a wrong answer or a score."""

from typing import Any

from numbersense.core import tick_sheets
from numbersense.language import Language, Text, for_setting, msg
from numbersense.playing.classroom import teacher
from numbersense.playing.classroom.coach import ClassCoach
from numbersense.screens.child.boards.base import Board
from numbersense.screens.child.game_view import GameView
from numbersense.screens.projector import both_languages
from numbersense.tutor.question import Question
from numbersense.ui.controls import toggle, tool
from numbersense.ui.tree import Node, el


class ProjectorView(GameView):
    look = "projected"
    is_called_out = True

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
        buttons = []
        if waiting and waiting.child_id:
            assert isinstance(self.session.coach, ClassCoach)
            name, buttons = self.session.coach.short_names[waiting.child_id], self._for_a_question(waiting, is_open)
        elif waiting:
            place = tick_sheets.place_of(waiting.number)
            name = self.words("class.show", place=place.label) if waiting.number else msg("class.everyone")
        elif last := teacher.last_answer(self.session):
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
