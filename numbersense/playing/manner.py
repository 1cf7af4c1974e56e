"""How an answer was given, and the log's entry for it."""

import time
from collections.abc import Mapping
from typing import NamedTuple, Self

from numbersense.core.answers import Answer, Way, new_answer
from numbersense.core.checks import InputError
from numbersense.core.facts import Choice
from numbersense.language import msg
from numbersense.pieces.mat import AnyMat, moves_in
from numbersense.pieces.trays import ImpossibleMove
from numbersense.tutor.question import Question
from numbersense.tutor.responses.base import Tries
from numbersense.tutor.responses.by_hand import ByHand
from numbersense.tutor.strategies.reading import strategy_shown

LONGEST_ANSWER = 600  # seconds, beyond which the child is taken to have been away
MOST_OFFSET = 14 * 60


class Manner(NamedTuple):
    way: Way | None = None  # set only if the child did not answer in the way that the question asked for
    seconds: float | None = None  # thinking time, from the end of the spoken question
    offset: int | None = None  # the UTC offset of the child's device in minutes, which may not be the server's
    moves: object = None  # what the child did with the pieces, as the browser sent it; None if there was no browser
    strategy: str = ""

    @classmethod
    def of_tap(cls, fields: Mapping[str, object]) -> Self:
        """Reads a tap's fields, and ignores values that are out of range or of the wrong type."""
        seconds, offset = fields.get("seconds"), fields.get("offset")
        return cls(
            Way.CHOICE if fields.get("chosen") is True else None,
            seconds if isinstance(seconds, int | float) and 0 <= seconds <= LONGEST_ANSWER else None,
            offset if isinstance(offset, int) and abs(offset) <= MOST_OFFSET else None,
            fields.get("moves"),
        )

    def replayed(self, question: Question, given: Choice) -> tuple[Self, AnyMat | None]:
        """Makes the child's moves again. Returns the manner that they show, and the mat as the child left it.

        Raises InputError if the moves cannot be made, or do not make the answer that came with them.
        """
        response, task = question.response, question.task
        makes_it = isinstance(response, ByHand)
        if self.moves is None or (makes_it and self.way is Way.CHOICE):
            return self, None
        try:
            if not (moves := moves_in(self.moves)) and not makes_it:
                return self._replace(way=self.way or response.way), None
            if isinstance(response, ByHand):
                made = response.mat(question, Tries()).after(moves)
                if not response.task.is_answer(made, given):
                    raise ImpossibleMove
                return self._replace(way=response.way), made
            if not task:
                raise ImpossibleMove
            made = task.mat.after(moves)
        except ImpossibleMove:
            raise InputError(msg("refusal.impossible-pieces")) from None
        shows_one = question.skill == "add" and len(question.numbers) == 2 and question.is_right(given)
        strategy = strategy_shown(question.numbers, task.mat, moves) if shows_one else ""
        return self._replace(way=Way.HANDS, strategy=str(strategy)), made

    def by_the_teacher(self) -> Self:
        """A teacher's tap says nothing of how long the child took."""
        return self._replace(way=Way.MARKED, seconds=None)

    def answer(self, question: Question, given: Choice, child_id: str, game: str, at: float | None = None) -> Answer:
        answer = new_answer(question.attempt(given, time.time() if at is None else at), child_id, game, question.skill)
        return answer._replace(
            way=self.way.value if self.way else answer.way,
            seconds=None if self.seconds is None else round(float(self.seconds), 1),
            offset=answer.offset if self.offset is None else self.offset,
            helped=question.helped,
            strategy=self.strategy,
        )
