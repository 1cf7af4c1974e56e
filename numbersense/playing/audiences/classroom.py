"""The base of a class's audiences. It keeps turns fair, numbers the tick sheet and handles a change of way."""

import time
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from numbersense.core.answers import Answer
from numbersense.language import Message, msg
from numbersense.playing import saving
from numbersense.playing.activities.base import PendingMove
from numbersense.playing.audiences.base import TABLETS, Audience
from numbersense.playing.audiences.class_round import ClassRound
from numbersense.playing.position import Position, Turn
from numbersense.records import class_questions, classes, rounds, weeks
from numbersense.records.class_questions import ClassQuestion
from numbersense.records.store import Db
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.learner.whole_class import WholeClass
from numbersense.tutor.question import Question

if TYPE_CHECKING:
    from numbersense.playing.class_players import ClassPlayers
    from numbersense.playing.session import Session

EVERYONE = ""  # the child id of a question for the whole class


class Classroom(Audience):
    title: ClassVar[Message]  # the label of its button on the class's menu
    about: ClassVar[Message]  # the line under the buttons
    gathers: ClassVar[str] = ""  # TABLETS or CARDS, if each child's answer is collected automatically
    is_teacher_led = True

    players: "ClassPlayers"

    def __init__(self, players: "ClassPlayers") -> None:
        super().__init__(players)
        self._everyone = str(msg("class.everyone"))
        self._saved_turns: tuple[Turn, ...] = ()
        self._saved_last_turns: dict[str, int] = {}
        self._sheet_numbers: dict[str, int] = {}  # the tick sheet's numbers that are in use, by question

    def join(self, session: "Session[Any]") -> None:
        super().join(session)
        self._saved_turns = session.position.turns
        self.round = ClassRound(self)
        self.outbox.read(self._read)

    def catch_up(self) -> None:
        self.outbox.read(self._read)
        self.round.keep_showing()

    def _read(self, db: Db) -> None:
        room = self.players.room
        self._saved_last_turns = classes.last_called(db, room)
        self._sheet_numbers = class_questions.numbers_in_use(db, room.id, self.session.slot.id)

    def name(self, id: str) -> str:
        return self._everyone if id == EVERYONE else super().name(id)

    def learner(self, id: str) -> Learner:
        if id == EVERYONE:
            return WholeClass(self._everyone, [self.learner(id) for id in self.players.participants.present])
        return super().learner(id)

    def questions(self, move: PendingMove) -> list[Question]:
        question = self.question_for(self.who_answers(move.position), move)
        return [self.prepare(question, move)] if question else []

    def who_answers(self, position: Position) -> str:
        """The id of the child who gets the next question, from `players.participants.present`, or `EVERYONE`."""
        return EVERYONE

    @abstractmethod
    def prepare(self, question: Question, move: PendingMove) -> Question:
        """Prepares the question for this way of answering."""

    def question_for(self, child_id: str, move: PendingMove) -> Question | None:
        question = self.session.activity.class_question(self.learner(child_id), move)
        return question and replace(question, entry="")  # a class always answers with buttons

    def numbered(self, question: Question) -> Question:
        """Gives the question the tick sheet's next number."""
        return replace(question, number=max(self._sheet_numbers.values(), default=0) + 1)

    def last_turns(self, position: Position) -> dict[str, int]:
        """The number of each child's last turn, across games and days, if the game were at this position."""
        last, saved, now = dict(self._saved_last_turns), set(self._saved_turns), set(position.turns)
        for turn in reversed(self._saved_turns):
            if turn not in now and last.get(turn.child_id) == turn.number:
                last[turn.child_id] = turn.previous
        return last | {turn.child_id: turn.number for turn in position.turns if turn not in saved}

    def after_turn(self, position: Position, child_id: str) -> Position:
        last = self.last_turns(position)
        turn = Turn(child_id, max(last.values(), default=0) + 1, last.get(child_id, 0))
        return replace(position, turns=(*position.turns, turn))

    def may_ask(self, question: Question) -> bool:
        """A paused game may be resumed in another way of answering. Its open question stays if anyone has answered."""
        if question.child_id:
            return super().may_ask(question)
        if question.gathered == TABLETS:
            return self.gathers == TABLETS or bool(self.round.answered(question))
        if question.gathered and self.round.cards(question).sides:
            return True
        return question.gathered == self.gathers and self.suits(question)

    def suits(self, question: Question) -> bool:
        """Whether an open question for everyone fits this way. Its number on the tick sheet must still be free."""
        return question.number not in (0, *self._sheet_numbers.values())

    def record(self, question: Question, answer: Answer, position: Position) -> Position:
        """The teacher's tap on a question for everyone only closes it, and is not logged as any child's answer."""
        if question.child_id:
            return self.after_turn(super().record(question, answer, position), answer.child)
        to_mark = list(self.players.participants.present)
        if question.gathered:
            to_mark = self.round.close(question, answer.game, answer.at)
            self._learners.clear()  # each child may now have a new answer
        if question.number and to_mark:
            details, room, game_id = saving.dump_question(question), self.players.room, self.session.slot.id
            asked = ClassQuestion(question.id, answer.at, question.number, answer.game, to_mark, details, {})
            self._sheet_numbers[question.id] = question.number
            self.outbox.put(partial(class_questions.add, class_id=room.id, game_id=game_id, asked=asked))
        return position

    def take_back(self, question_ids: Sequence[str]) -> None:
        super().take_back(question_ids)
        for id in question_ids:
            self._sheet_numbers.pop(id, None)
            self.outbox.put(partial(class_questions.remove, id=id))
            self.outbox.put(partial(rounds.take_back, round_id=id))

    def save(self, position: Position) -> None:
        last = self.last_turns(position)
        if changed := {id: turn for id, turn in last.items() if turn != self._saved_last_turns.get(id)}:
            self.outbox.put(partial(classes.set_last_called, turns=changed))
        self._saved_last_turns, self._saved_turns = last, position.turns
        self.round.show(position)

    def save_outcome(self, is_over: bool) -> None:
        """What only a few children did is not the class's: it has still to be taught that lesson."""
        session, class_id, at = self.session, self.players.room.id, time.time()
        game_id, name = session.slot.id, session.activity.showing(session.position.state)
        if not is_over:
            self.outbox.put(partial(weeks.take_back_finished, game_id=game_id))
        elif self.players.only is None:
            self.outbox.put(partial(weeks.note_finished, game_id=game_id, class_id=class_id, activity=name, at=at))

    def pause(self) -> None:
        self.round.release()
