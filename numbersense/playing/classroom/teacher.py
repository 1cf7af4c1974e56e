"""What a teacher can do about a question, beyond tapping its answer. Each can be undone.

Each names its question, because the game may have gone on to the next while the screen still shows a star.
"""

from dataclasses import replace
from random import Random

from numbersense.core.checks import InputError
from numbersense.playing.classroom.coach import ClassCoach
from numbersense.playing.position import Result
from numbersense.playing.session import Session
from numbersense.tutor import choice
from numbersense.tutor.question import Question


def last_answer(session: Session) -> Result | None:
    """Only if it is one child's."""
    return next((result for result in session.progress.results[-1:] if result.child_id), None)


def pass_on(session: Session, id: str) -> None:
    """The child has had their turn, and nothing is recorded. The next gets a question at their own level."""
    passed = session.coach.after_turn(session.progress, _unanswered(session, id).child_id)
    session.amend(session.dealt_again(passed))


def note_other_answer(session: Session, id: str) -> None:
    session.miss(_unanswered(session, id))


def ask_everyone(session: Session, id: str) -> None:
    question, progress, coach = _unanswered(session, id), session.progress, session.coach
    assert progress.pending
    assert isinstance(coach, ClassCoach)
    moment, rng = progress.state.moment(progress.pending), Random(f"{progress.seed}/{len(progress.actions)}")
    shared = choice.for_one_turn(coach.learner(""), moment, [question.skill], [], rng)
    session.amend(replace(progress, questions=(coach.numbered(shared),)))


def give_to(session: Session, id: str, child_id: str) -> None:
    progress, coach, subject = session.progress, session.coach, _subject(session, id)
    if (child_id := coach.company.id_now(child_id)) not in coach.company.present:
        raise InputError("That child is away, or is no longer in the class. Choose another.")
    if isinstance(subject, Question):
        learner = coach.learner(child_id)
        given = replace(subject, child=learner.name, child_id=child_id, level=learner.level(subject.skill))
        return session.amend(replace(progress, questions=(given,)))
    was_theirs = bool(progress.turns) and progress.turns[-1].child_id == subject.child_id
    progress = replace(
        progress,
        results=(*progress.results[:-1], subject._replace(child_id=child_id)),
        turns=progress.turns[:-1] if was_theirs else progress.turns,
    )
    progress = coach.after_turn(progress, child_id)
    if (following := session.unanswered) and following.child_id == child_id:
        progress = session.dealt_again(progress)  # they have just had their turn
    session.amend(progress, keep_beats=True)


def toggle_help(session: Session, id: str) -> None:
    progress, subject = session.progress, _subject(session, id)
    if isinstance(subject, Question):
        return session.amend(replace(progress, questions=(replace(subject, helped=not subject.helped),)))
    results = (*progress.results[:-1], subject._replace(helped=not subject.helped))
    session.amend(replace(progress, results=results), keep_beats=True)


def _subject(session: Session, id: str) -> Question | Result:
    last = last_answer(session)
    return last if last and last.answer_id == id else _unanswered(session, id)


def _unanswered(session: Session, id: str) -> Question:
    question = session.unanswered
    if not question or question.id != id or not question.child_id:
        raise InputError("The game has moved on from that question, so nothing was changed.")
    return question
