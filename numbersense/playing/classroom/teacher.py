"""What a teacher can do about a question, beyond tapping its answer. Each can be undone.

Each names its question, because the game may have gone on to the next while the screen still shows a star.
"""

from dataclasses import replace
from random import Random

from numbersense.core.checks import InputError
from numbersense.language import msg
from numbersense.playing.classroom.coach import ClassCoach
from numbersense.playing.position import Result
from numbersense.playing.session import Session
from numbersense.tutor.question import Question


def last_answer(session: Session) -> Result | None:
    """Only if it is one child's."""
    return next((result for result in session.position.results[-1:] if result.child_id), None)


def pass_on(session: Session, id: str) -> None:
    """The child has had their turn, and nothing is recorded. The next gets a question at their own level."""
    passed = session.coach.after_turn(session.position, _unanswered(session, id).child_id)
    session.amend(session.dealt_again(passed))


def note_other_answer(session: Session, id: str) -> None:
    session.miss(_unanswered(session, id))


def ask_everyone(session: Session, id: str) -> None:
    question, position, coach = _unanswered(session, id), session.position, session.coach
    assert position.pending
    assert isinstance(coach, ClassCoach)
    moment, rng = position.state.moment(position.pending), Random(f"{position.seed}/{len(position.actions)}")
    session.amend(replace(position, questions=(coach.shared_instead(question, moment, position, rng),)))


def give_to(session: Session, id: str, child_id: str) -> None:
    position, coach, subject = session.position, session.coach, _subject(session, id)
    if (child_id := coach.company.id_now(child_id)) not in coach.company.present:
        raise InputError(msg("refusal.child-away"))
    if isinstance(subject, Question):
        learner = coach.learner(child_id)
        given = replace(subject, child=learner.name, child_id=child_id, level=learner.level(subject.skill))
        return session.amend(replace(position, questions=(given,)))
    was_theirs = bool(position.turns) and position.turns[-1].child_id == subject.child_id
    position = replace(
        position,
        results=(*position.results[:-1], subject._replace(child_id=child_id)),
        turns=position.turns[:-1] if was_theirs else position.turns,
    )
    position = coach.after_turn(position, child_id)
    if (following := session.unanswered) and following.child_id == child_id:
        position = session.dealt_again(position)  # they have just had their turn
    session.amend(position, keep_beats=True)


def toggle_help(session: Session, id: str) -> None:
    position, subject = session.position, _subject(session, id)
    if isinstance(subject, Question):
        return session.amend(replace(position, questions=(replace(subject, helped=not subject.helped),)))
    results = (*position.results[:-1], subject._replace(helped=not subject.helped))
    session.amend(replace(position, results=results), keep_beats=True)


def _subject(session: Session, id: str) -> Question | Result:
    last = last_answer(session)
    return last if last and last.answer_id == id else _unanswered(session, id)


def _unanswered(session: Session, id: str) -> Question:
    question = session.unanswered
    if not question or question.id != id or not question.child_id:
        raise InputError(msg("refusal.question-passed"))
    return question
