"""Who answers, and what they are asked."""

from collections.abc import Sequence
from random import Random

from numbersense.answers import Answer, Attempt
from numbersense.facts import Moment
from numbersense.playing.progress import Progress
from numbersense.playing.seats import Seat
from numbersense.records import log
from numbersense.records.outbox import Outbox
from numbersense.tutor import choice
from numbersense.tutor.learner import Learner
from numbersense.tutor.levels import RECENT
from numbersense.tutor.question import Question


class Coach:
    """At a family table a child answers for their own rolls, and referees everybody else's."""

    undoes_every_tap = False

    def __init__(self, seats: Sequence[Seat], focus: Sequence[str], outbox: Outbox) -> None:
        self.seats, self.focus, self.outbox = seats, focus, outbox
        self.names = {seat.id: seat.name for seat in seats if seat.id}
        self._learners: dict[str, Learner] = {}

    def learner(self, id: str) -> Learner:
        if id not in self._learners:

            def load(skill: str) -> list[Attempt]:
                return self.outbox.read(lambda db: log.latest(db, id, skill, RECENT)) or []

            placements = self.outbox.read(lambda db: log.placements(db, id)) or {}
            self._learners[id] = Learner(id, self.names.get(id, ""), load, placements)
        return self._learners[id]

    def record(self, question: Question, answer: Answer, attempt: Attempt) -> None:
        self.learner(answer.child).note(answer.skill, attempt)
        self.outbox.put(lambda db: log.save(db, answer))

    def take_back(self, answer_ids: Sequence[str]) -> None:
        """Also forgets what was worked out from the log, which has changed."""
        self.outbox.put(lambda db: log.remove(db, answer_ids))
        self._learners.clear()

    def keep(self, progress: Progress) -> None:
        """Queues anything of the coach's own that must be saved with the game."""

    def questions(self, moment: Moment, progress: Progress, rng: Random) -> list[Question]:
        state = progress.state
        playing = [self.seats[seat].id for seat in (state.player, state.other) if self.seats[seat].id]
        id = playing[0] if playing else list(self.names)[progress.rolls % len(self.names)]
        asked = [(result.skill, result.right) for result in progress.results if result.child_id == id]
        return choice.for_moment(self.learner(id), moment, self.focus, asked, rng)
