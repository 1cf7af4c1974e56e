"""A child's own question on their tablet, during the class's game. Their tries are read from the log."""

from functools import partial
from typing import NamedTuple

from numbersense.core.facts import Choice
from numbersense.playing.manner import Manner
from numbersense.playing.saving import load_question
from numbersense.playing.session import given_by
from numbersense.records import log, rounds
from numbersense.records.outbox import Outbox
from numbersense.records.rounds import Projected
from numbersense.records.store import Db
from numbersense.tutor.question import Question


class OwnQuestion(NamedTuple):
    projected: Projected
    child_id: str
    question: Question
    answer_id: str = ""
    tries: tuple[Choice, ...] = ()

    @property
    def is_solved(self) -> bool:
        return any(map(self.question.is_right, self.tries))

    def answer(self, outbox: Outbox, move: str, manner: Manner) -> bool:
        """Saves the try, and says whether it was right."""
        question, round_id = self.question, self.projected.round
        given = given_by(move, question)
        manner, _ = manner.replayed(question, given)
        if self.tries:
            outbox.save(partial(log.set_retries, answer_id=self.answer_id, retries=(*self.tries[1:], given)))
        else:
            answer = manner.answer(question, given, self.child_id, self.projected.logged_as)
            outbox.save(partial(rounds.save_answer, answer=answer._replace(id=question.id, question=round_id)))
        return question.is_right(given)


def own_question(db: Db, projected: Projected, child_id: str) -> OwnQuestion | None:
    """Returns None between questions, and for a child who joined the class after this one was dealt."""
    if not (saved := rounds.dealt_to(db, projected.round, child_id)):
        return None
    question = load_question(saved)
    if not (answer := rounds.answers(db, projected.round).get(child_id)):
        return OwnQuestion(projected, child_id, question)
    choices = {str(choice): choice for choice in question.choices}
    tries = tuple(choices.get(given, given) for given in (answer.given, *answer.retries.split()))
    # After a merge, the answer may be to the question that was dealt to the child's other record.
    is_to_this = answer.id == question.id
    return OwnQuestion(projected, child_id, question, answer.id, tries if is_to_this else (question.answer,))
