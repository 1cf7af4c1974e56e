"""Reads a child's `Learner` from the records."""

from functools import partial

from numbersense.records import log
from numbersense.records.outbox import Outbox
from numbersense.records.store import Db
from numbersense.tutor.learner.levels import RECENT
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.learner.standing import Standing
from numbersense.tutor.skills import SKILLS


def learner_in(db: Db, id: str, name: str = "") -> Learner:
    recent = {skill: log.latest(db, id, skill, RECENT) for skill in SKILLS}
    return Learner(id, name, recent.__getitem__, log.placements(db, id))


def read_learner(outbox: Outbox, id: str, name: str = "") -> Learner:
    """If the records cannot be read, the child is treated as new."""
    return outbox.read(partial(learner_in, id=id, name=name)) or Learner(id, name, lambda skill: [], {})


class Learners:
    """Reads the children at one table. A skill is read when it is needed, and worked out again only if it changed."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._kept: dict[tuple[str, str], tuple[object, Standing]] = {}  # by child and skill

    def read(self, id: str, name: str = "") -> Learner:
        return Learner(id, name, partial(self._standing, id), {})

    def _standing(self, id: str, skill: str) -> Standing:
        """If the records cannot be read, it is as it last was, or else a new child's."""
        digest, standing = self._kept.get((id, skill)) or (None, Standing(skill, [], None))

        def read(db: Db) -> tuple[object, Standing]:
            if (now := log.digest(db, id, skill, RECENT)) == digest:
                return digest, standing
            return now, Standing(skill, log.latest(db, id, skill, RECENT), log.placements(db, id).get(skill))

        self._kept[id, skill] = self._outbox.read(read) or (digest, standing)
        return self._kept[id, skill][1]
