"""Who answers, and what they are asked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from numbersense.core.answers import Answer, Attempt
from numbersense.core.facts import Moment
from numbersense.playing.position import Position
from numbersense.playing.seats import Company, Seat
from numbersense.records import children, log
from numbersense.records.outbox import Outbox
from numbersense.records.store import Db
from numbersense.tutor.choosing import choice
from numbersense.tutor.learner.levels import RECENT
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question
from numbersense.tutor.skills import SKILLS


def learner_in(db: Db, id: str, name: str = "") -> Learner:
    recent = {skill: log.latest(db, id, skill, RECENT) for skill in SKILLS}
    return Learner(id, name, recent.__getitem__, log.placements(db, id))


def read_learner(outbox: Outbox, id: str, name: str = "") -> Learner:
    """A new child, if the records cannot be read."""
    return outbox.read(partial(learner_in, id=id, name=name)) or Learner(id, name, lambda skill: [], {})


class Coach:
    """At a family table a child answers for their own rolls, and referees their opponents' and a grown-up's."""

    undoes_every_tap = False
    allows_retries = True

    def __init__(self, seats: Sequence[Seat], company: Company, focus: Sequence[str], outbox: Outbox) -> None:
        self.seats, self.company, self.focus, self.outbox = seats, company, focus, outbox
        self._learners: dict[str, Learner] = {}

    def name(self, id: str) -> str:
        return self.company.name(id)

    def learner(self, id: str) -> Learner:
        if id not in self._learners:
            self._learners[id] = read_learner(self.outbox, id, self.name(id))
        return self._learners[id]

    def setting_the_die(self) -> Iterator[Learner]:
        """Those whom it has to suit, each read only if it is needed."""
        return map(self.learner, self.company.present)

    def recognise(self, position: Position) -> Position:
        """With each child's present id and name."""
        now = self.company.id_now
        return replace(
            position,
            questions=tuple(
                replace(q, child_id=now(q.child_id), child=self.name(q.child_id)) for q in position.questions
            ),
            results=tuple(result._replace(child_id=now(result.child_id)) for result in position.results),
            turns=tuple(turn._replace(child_id=now(turn.child_id)) for turn in position.turns),
        )

    def may_ask(self, question: Question) -> bool:
        """Whether a question that was made earlier can still be put."""
        return question.child_id in self.company.present

    def game_of(self, question: Question) -> str:
        """What the log calls the game, where that is not simply its name."""
        return ""

    def record(self, question: Question, answer: Answer, attempt: Attempt) -> None:
        self.learner(answer.child).note(answer.skill, attempt)
        self.outbox.put(partial(children.bring_back, child=self.company.by_id[answer.child]))
        self.outbox.put(partial(log.save, answer=answer))

    def take_back(self, question_ids: Sequence[str]) -> None:
        """Also forgets what was worked out from the log, which has changed."""
        for id in question_ids:
            self.outbox.put(partial(log.take_back, question_id=id))
        self._learners.clear()

    def after_turn(self, position: Position, child_id: str) -> Position:
        """Notes that the child has had a turn, where turns are shared out."""
        return position

    def after_move(self, position: Position) -> Position:
        """Notes that a person has moved, where time is kept."""
        return position

    def steer(self, position: Position, rng: Random) -> str | None:
        """An action of the coach's own, to be played before anybody else's."""
        return None

    def begin(self, game_id: str, position: Position) -> None:
        """Takes up a game at this position."""

    def refresh(self, db: Db) -> None:
        """Reads again whatever of the coach's own another window may have changed."""

    def keep(self, position: Position) -> None:
        """Queues anything of the coach's own that must be saved with the game."""

    def questions(self, moment: Moment, position: Position, rng: Random) -> list[Question]:
        state, present = position.state, self.company.present
        playing = [self.seats[seat] for seat in (state.player, state.other)]
        if all(seat.is_robot for seat in playing):
            return self._about_a_final(moment, position, rng)
        return self._ask(
            next((s.id for s in playing if s.id), present[position.rolls % len(present)]), moment, position, rng
        )

    def _about_a_final(self, moment: Moment, position: Position, rng: Random) -> list[Question]:
        """Two robots play without questions, until their winner comes to face a child."""
        steps = tuple(step for step in moment.steps if step[0].after)
        assert position.pending
        finalists = [self.seats[seat].id for seat in position.state.apply(position.pending).facing]
        return self._ask(next(filter(None, finalists)), Moment(steps), position, rng) if any(finalists) else []

    def _ask(self, id: str, moment: Moment, position: Position, rng: Random) -> list[Question]:
        asked = [result.skill for result in position.results if result.child_id == id]
        return choice.for_moment(self.learner(id), moment, self.focus, asked, rng)
