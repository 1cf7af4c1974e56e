"""Questions that every child of a class answers, on a tablet or with a card.

The projector and the tablets may be in different processes, so they meet only in the records.
"""

import time
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from numbersense.core.answers import Answer
from numbersense.playing import saving
from numbersense.playing.audiences.base import TABLETS
from numbersense.playing.audiences.cards import CardReadings
from numbersense.playing.position import Position
from numbersense.records import log, rounds
from numbersense.records.rounds import Projected
from numbersense.tutor.question import Question

if TYPE_CHECKING:
    from numbersense.playing.audiences.classroom import Classroom

HEARTBEAT_SECONDS = rounds.LIVE_SECONDS / 5


class ClassRound:
    def __init__(self, audience: "Classroom") -> None:
        self._audience, self._outbox = audience, audience.outbox
        self._class_id, self._game_id = audience.players.room.id, audience.session.slot.id
        self._shown_at = 0.0
        self._reported: set[str] = set()

    def cards(self, question: Question) -> CardReadings:
        return CardReadings(self._outbox, self._class_id, self._game_id, self._audience.players.participants, question)

    def deal(self, shared: Question, own: Mapping[str, Question]) -> None:
        questions = {id: saving.dump_question(question) for id, question in own.items()}
        self._outbox.put(partial(rounds.deal, game_id=self._game_id, round_id=shared.id, questions=questions))

    def answered(self, question: Question) -> dict[str, Answer]:
        """The answers that have come from tablets, by child."""
        return self._outbox.read(partial(rounds.answers, round_id=question.id)) or {}

    def close(self, question: Question, game: str, at: float) -> list[str]:
        """Saves what the cards say. Returns the children who are left to be marked by hand."""
        if question.gathered == TABLETS:
            answers, to_mark = list(self.answered(question).values()), []
        else:
            cards = self.cards(question)
            answers, to_mark = cards.answers(game, at), cards.to_mark
            for answer in answers:
                self._outbox.put(partial(log.save, answer=answer))
        for answer in answers:
            if answer.id not in self._reported:  # a round can be closed again after an undo
                self._reported.add(answer.id)
                self._audience.report(answer)
        return to_mark

    def show(self, position: Position) -> None:
        """Sends this position to the tablets, or releases them if they have nothing more to answer."""
        is_open, activity = not position.misses, self._audience.session.activity
        question = next((q for q in position.questions if is_open and q.gathered == TABLETS), None)
        if not question and (self._audience.gathers != TABLETS or position.state.winner is not None):
            return self.release()
        round_id, game = (
            (question.id, activity.logged_as(question, position.state)) if question else ("", activity.name)
        )
        projected = Projected(self._game_id, round_id, game, activity.theme)
        self._outbox.save(partial(rounds.project, class_id=self._class_id, projected=projected))
        self._shown_at = time.time()

    def is_followed(self, question: Question) -> bool:
        """Whether the tablets show this question. Another window may have paused the game, or begun another."""
        projected = self._outbox.read(partial(rounds.projected, class_id=self._class_id))
        return bool(projected and projected.round == question.id)

    def keep_showing(self) -> None:
        """Saves a heartbeat. Tablets go back to their own games if the projector is silent for a while."""
        if self._audience.gathers == TABLETS and abs(time.time() - self._shown_at) > HEARTBEAT_SECONDS:
            self._shown_at = time.time()
            self._outbox.save(partial(rounds.keep_projecting, game_id=self._game_id))

    def release(self) -> None:
        self._outbox.save(partial(rounds.stop_projecting, game_id=self._game_id))
