"""How an answer was given, and the log's entry for it."""

import time
from collections.abc import Mapping
from typing import NamedTuple, Self

from numbersense.core.answers import Answer, Way, new_answer
from numbersense.core.facts import Choice
from numbersense.tutor.question import Question

LONGEST_ANSWER = 600  # seconds, beyond which the child is taken to have been away
MOST_OFFSET = 14 * 60


class Manner(NamedTuple):
    way: Way | None = None  # set only if the child did not answer in the way that the question asked for
    seconds: float | None = None  # thinking time, from the end of the spoken question
    offset: int | None = None  # the UTC offset of the child's device in minutes, which may not be the server's

    @classmethod
    def of_tap(cls, fields: Mapping[str, object]) -> Self:
        """Reads a tap's fields, and ignores values that are out of range or of the wrong type."""
        seconds, offset = fields.get("seconds"), fields.get("offset")
        return cls(
            Way.CHOICE if fields.get("chosen") is True else None,
            seconds if isinstance(seconds, int | float) and 0 <= seconds <= LONGEST_ANSWER else None,
            offset if isinstance(offset, int) and abs(offset) <= MOST_OFFSET else None,
        )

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
        )
