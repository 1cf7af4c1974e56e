"""What a teacher can do about a question, beyond tapping its answer. Each can be undone."""

from dataclasses import replace
from random import Random

from numbersense.checks import InputError
from numbersense.playing.progress import Progress
from numbersense.playing.session import Session
from numbersense.tutor import choice
from numbersense.tutor.question import Question


def unanswered(session: Session) -> Question | None:
    return None if session.progress.misses else session.question


def can_correct(session: Session) -> bool:
    """Corrections are about the open question, or else the one just answered, if that is one child's."""
    question, results = unanswered(session), session.progress.results
    return bool(question.child_id if question else results and results[-1].child_id)


def is_helped(session: Session) -> bool:
    question = unanswered(session)
    return question.helped if question else session.progress.results[-1].helped


def pass_on(session: Session) -> None:
    """The child has had their turn, and nothing is recorded. The next gets a question at their own level."""
    question, progress = unanswered(session), session.progress
    if not question or not question.child_id or not progress.pending:
        raise InputError("Only a child who has not answered yet can pass.")
    passed = replace(progress, turns=(*progress.turns, question.child_id))
    rng = Random(f"{progress.seed}/pass/{len(passed.turns)}")
    questions = session.coach.questions(progress.state.moment(progress.pending), passed, rng)
    session.amend(replace(passed, questions=tuple(questions)))


def note_other_answer(session: Session) -> None:
    if question := unanswered(session):
        session.miss(question)


def ask_everyone(session: Session) -> None:
    if (question := unanswered(session)) and (pending := session.progress.pending):
        moment, rng = (
            session.progress.state.moment(pending),
            Random(f"{session.progress.seed}/{len(session.progress.actions)}"),
        )
        shared = choice.for_one_turn(session.coach.learner(""), moment, [question.skill], [], rng)
        session.amend(replace(session.progress, questions=(shared,)))


def give_to(session: Session, child_id: str) -> None:
    progress, learner = _correctable(session), session.coach.learner(child_id)
    if question := unanswered(session):
        given = replace(
            question, child=learner.name, child_id=child_id, level=learner.level(question.skill), helped=False
        )
        return session.amend(replace(progress, questions=(given,)))
    last = progress.results[-1]._replace(child_id=child_id, helped=False)
    session.amend(replace(progress, results=(*progress.results[:-1], last), turns=(*progress.turns[:-1], child_id)))


def toggle_help(session: Session) -> None:
    progress, helped = _correctable(session), not is_helped(session)
    if question := unanswered(session):
        return session.amend(replace(progress, questions=(replace(question, helped=helped),)))
    session.amend(replace(progress, results=(*progress.results[:-1], progress.results[-1]._replace(helped=helped))))


def _correctable(session: Session) -> Progress:
    if not can_correct(session):
        raise InputError("There is no answer by one child to change just now.")
    return session.progress
