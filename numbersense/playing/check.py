"""The check: one try at each question along a trail, and then a starting level wherever play has not given one."""

import time
from collections import Counter
from dataclasses import dataclass
from functools import partial
from random import Random

from numbersense.core.answers import Attempt, Placement
from numbersense.core.checks import whole_number
from numbersense.core.faces import Faces
from numbersense.core.facts import Moment
from numbersense.games.base import State
from numbersense.playing.coach import Coach
from numbersense.playing.position import Position
from numbersense.playing.practice import PracticeRules, Trail
from numbersense.playing.rules import Rules
from numbersense.playing.table import Table
from numbersense.records import children, log
from numbersense.records.store import Db
from numbersense.tutor.choosing import checking
from numbersense.tutor.learner.levels import RECENT
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question
from numbersense.tutor.skills import SKILLS

CHECK = "check"


@dataclass(frozen=True)
class CheckRules(PracticeRules):
    known_games = (CHECK,)
    saved_with_a_game = (*Rules.saved_with_a_game, "age")

    game: str = CHECK
    age: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.age is not None:
            whole_number("input.whole-option", self.age, checking.YOUNGEST, checking.OLDEST, option="age")

    def opening(self, seed: str = "", faces: Faces | None = None) -> State:
        return Trail(length=len(checking.PLAN))


class CheckCoach(Coach):
    allows_retries = False
    age: int | None = None

    def begin(self, game_id: str, position: Position) -> None:
        self._is_over = position.state.winner is not None
        id = self.seats[0].id
        in_checks: dict[str, set[float]] = self.outbox.read(partial(log.check_ranks, child_id=id)) or {}
        # A check may be left and carried on, with other play in between.
        ranks = {skill: {attempt.rank for attempt in self.learner(id).recent(skill)} for skill in SKILLS}
        self._played = {skill: own.difference(in_checks.get(skill, ())) for skill, own in ranks.items()}

    def questions(self, moment: Moment, position: Position, rng: Random) -> list[Question]:
        return [checking.next_question(self.learner(self.seats[0].id), *self._so_far(position), rng)]

    def keep(self, position: Position) -> None:
        if position.state.winner is None or self._is_over:
            return
        self._is_over = True
        answers, expected = self._so_far(position)
        self.outbox.put(partial(_place, child_id=self.seats[0].id, answers=answers, expected=expected, at=time.time()))

    def _so_far(self, position: Position) -> tuple[checking.Answers, float]:
        """This check's answers, and what was expected of the child before it."""
        learner, answers = self.learner(self.seats[0].id), {}
        for skill, count in Counter(result.skill for result in position.results).items():
            if own := [attempt for attempt in learner.recent(skill) if attempt.rank not in self._played[skill]]:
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


class CheckTable(Table):
    rules: CheckRules
    opened_from: Table | None = None  # the Today that it goes back to

    def _coach(self, rules: Rules) -> Coach:
        coach = CheckCoach(self.seats, self.company, (), self.outbox)
        coach.age = self.rules.age
        return coach
