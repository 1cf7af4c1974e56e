"""How far a child has got with set work. It comes from the log alone, so it follows a merge or an import."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from numbersense.core.answers import Answer
from numbersense.records import children, log, work
from numbersense.records.store import Db
from numbersense.records.work import Work
from numbersense.tutor.choosing.topics import SetFact, Topic
from numbersense.tutor.learner.heights import parse

QUESTIONS, EACH_FACT = 10, 2
# Only answers that a child gives alone count, or a class's game on the same skill would finish everybody's work.
GAMES = ("today", "practice")


def length_of(topic: Topic) -> int:
    return EACH_FACT * len(topic.facts) or QUESTIONS


@dataclass(frozen=True)
class WorkDone:
    """What one child has done of one piece of work."""

    work: Work
    answers: list[Answer]  # the answers that count towards it

    @property
    def left(self) -> int:
        return length_of(self.work.topic) - len(self.answers)

    @property
    def right(self) -> int:
        return sum(answer.right for answer in self.answers if not answer.guided)

    @property
    def asked(self) -> int:
        """How many answers count in the score. A guided answer counts as work done, but not in the score."""
        return sum(not answer.guided for answer in self.answers)

    @property
    def next_fact(self) -> SetFact | None:
        """The fact that has been asked least. Ties go in the teacher's order."""
        asked = Counter(map(_fact, self.answers))
        return min(self.work.topic.facts, key=asked.__getitem__, default=None)

    @property
    def next_skill(self) -> str:
        return (self.next_fact or self.work.topic).skill


def _fact(answer: Answer) -> SetFact:
    return SetFact(answer.skill, parse(answer.numbers))


def on_piece(db: Db, piece: Work, child_id: str, unsaved: Iterable[Answer] = ()) -> WorkDone:
    """What the child has done of this work. Only their first answers count, so a finished score never changes."""
    saved = log.since(db, child_id, piece.skills, piece.at)
    most, asked, counted = length_of(piece.topic), Counter[SetFact](), []
    for answer in {answer.id: answer for answer in (*saved, *unsaved)}.values():
        fact = _fact(answer)
        if answer.game in GAMES and piece.at <= answer.at < piece.until and piece.topic.covers(*fact):
            asked[fact] += 1
            if not piece.topic.facts or asked[fact] <= EACH_FACT:
                counted.append(answer)
    return WorkDone(piece, counted[:most])


def on_open_work(db: Db, child_id: str, unsaved: Iterable[Answer] = ()) -> list[WorkDone]:
    """What the child has done of each open piece of work, the oldest first."""
    child, unsaved = children.with_id(db, child_id), list(unsaved)
    if not child:
        return []
    return [on_piece(db, piece, child.id, unsaved) for piece in work.of_child(db, child.id) if piece.is_open]


def first_unfinished(db: Db, child_id: str, unsaved: Iterable[Answer] = ()) -> WorkDone | None:
    """The oldest open work that the child has not finished, which Today teaches next."""
    return next((own for own in on_open_work(db, child_id, unsaved) if own.left), None)
