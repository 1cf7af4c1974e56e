"""The teacher's corrections to a question. Each can be undone.

Each takes the question's id, because the game may have gone on while the screen still praises the last answer.
"""

from dataclasses import replace
from random import Random

from numbersense.core.checks import InputError
from numbersense.language import msg
from numbersense.playing.audiences.classroom import EVERYONE, Classroom
from numbersense.playing.position import Result
from numbersense.tutor.question import Question


def last_answer(audience: Classroom) -> Result | None:
    """The last answer, unless it was the whole class's."""
    return next((result for result in audience.session.position.results[-1:] if result.child_id), None)


def pass_on(audience: Classroom, id: str) -> None:
    """Ends the child's turn without logging an answer. The next child gets a question at their own level."""
    passed = audience.after_turn(audience.session.position, _unanswered(audience, id).child_id)
    audience.session.amend(audience.session.dealt_again(passed))


def note_other_answer(audience: Classroom, id: str) -> None:
    audience.session.miss(_unanswered(audience, id))


def ask_everyone(audience: Classroom, id: str) -> None:
    question, session, position = _unanswered(audience, id), audience.session, audience.session.position
    move = session.pending_move(position, Random(f"{position.seed}/{len(position.actions)}"))
    shared = session.activity.ask_everyone(question, audience.learner(EVERYONE), move)
    session.amend(replace(position, questions=(audience.numbered(shared),)))


def give_to(audience: Classroom, id: str, child_id: str) -> None:
    session, participants = audience.session, audience.players.participants
    position, subject = session.position, _subject(audience, id)
    if (child_id := participants.current_id(child_id)) not in participants.present:
        raise InputError(msg("refusal.child-away"))
    if isinstance(subject, Question):
        learner = audience.learner(child_id)
        given = replace(subject, child=learner.name, child_id=child_id, level=learner.level(subject.skill))
        return session.amend(replace(position, questions=(given,)))
    was_theirs = bool(position.turns) and position.turns[-1].child_id == subject.child_id
    position = replace(
        position,
        results=(*position.results[:-1], subject._replace(child_id=child_id)),
        turns=position.turns[:-1] if was_theirs else position.turns,
    )
    position = audience.after_turn(position, child_id)
    if (following := session.unanswered) and following.child_id == child_id:
        position = session.dealt_again(position)  # the next question was for this child, who has just had a turn
    session.amend(position, keep_beats=True)


def toggle_help(audience: Classroom, id: str) -> None:
    session, position, subject = audience.session, audience.session.position, _subject(audience, id)
    if isinstance(subject, Question):
        return session.amend(replace(position, questions=(replace(subject, helped=not subject.helped),)))
    results = (*position.results[:-1], subject._replace(helped=not subject.helped))
    session.amend(replace(position, results=results), keep_beats=True)


def _subject(audience: Classroom, id: str) -> Question | Result:
    last = last_answer(audience)
    return last if last and last.answer_id == id else _unanswered(audience, id)


def _unanswered(audience: Classroom, id: str) -> Question:
    question = audience.session.unanswered
    if not question or question.id != id or not question.child_id:
        raise InputError(msg("refusal.question-passed"))
    return question
