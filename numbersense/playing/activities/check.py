"""The check: a trail of questions with one try each, which sets starting levels for skills that have none yet."""

import time
from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import Self

from numbersense.core.answers import Attempt, Placement
from numbersense.core.checks import whole_number
from numbersense.core.faces import Faces
from numbersense.games import State
from numbersense.playing.activities.base import Activity, PendingMove
from numbersense.playing.activities.stages import Trail
from numbersense.playing.session import Session
from numbersense.records import children, log
from numbersense.records.store import Db
from numbersense.tutor.choosing import checking
from numbersense.tutor.learner.levels import RECENT
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question
from numbersense.tutor.skills import SKILLS


@dataclass(frozen=True, kw_only=True)
class Check(Activity):
    kind = "check"
    saved_options = ("age",)
    suits_a_class = allows_retries = False

    age: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.age is not None:
            whole_number("input.whole-option", self.age, checking.YOUNGEST, checking.OLDEST, option="age")

    def opening(self, seed: str, faces: Faces) -> State:
        return Trail(length=len(checking.PLAN))

    def questions_for(self, learner: Learner, move: PendingMove) -> list[Question]:
        return [checking.next_question(learner, *self._so_far(move.session), move.rng)]

    def save_outcome(self, session: Session[Self], is_over: bool) -> None:
        answers, expected = self._so_far(session)
        place = partial(_place, child_id=session.learner.id, answers=answers, expected=expected, at=time.time())
        session.outbox.put(place)

    def _so_far(self, session: Session[Self]) -> tuple[checking.Answers, float]:
        """Returns this check's answers by skill, and the size of sums that the child was expected to manage."""
        learner, answers = session.learner, {}
        saved: dict[str, set[float]] = session.outbox.read(partial(log.check_ranks, child_id=learner.id)) or {}
        # A check may be left and carried on, so answers from before this session may come from other play.
        for skill, count in Counter(result.skill for result in session.position.results).items():
            recent = learner.recent(skill)
            before = max(0, len(recent) - sum(answer.skill == skill for answer in session.answers))
            if own := [*(each for each in recent[:before] if each.rank in saved.get(skill, ())), *recent[before:]]:
                answers[skill] = own[-count:]

        def earlier(skill: str) -> list[Attempt]:
            return [attempt for attempt in learner.recent(skill) if attempt not in answers.get(skill, ())]

        return answers, checking.expected_sums(Learner("", "", earlier, {}), self.age)


def _place(db: Db, child_id: str, answers: checking.Answers, expected: float, at: float) -> None:
    if not (child := children.with_id(db, child_id)):
        return
    in_checks, earlier, played = log.check_ranks(db, child.id), {}, {}
    for skill in SKILLS:
        asked = len(answers.get(skill, ()))
        latest, in_this_one = log.latest(db, child.id, skill, RECENT + asked), sorted(in_checks[skill])[::-1][:asked]
        earlier[skill] = [attempt for attempt in latest if attempt.rank not in in_this_one]
        played[skill] = [attempt for attempt in latest if attempt.rank not in in_checks[skill]]
    before = Learner(child.id, "", earlier.__getitem__, log.placements(db, child.id))
    for skill, level in checking.starting_levels(answers, expected, before, played, at).items():
        log.place_unless_pinned(db, child.id, skill, Placement(level, False, at))
