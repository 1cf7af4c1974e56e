"""Reads a child's `Learner` from the records."""

from functools import partial

from numbersense.records import log
from numbersense.records.outbox import Outbox
from numbersense.records.store import Db
from numbersense.tutor.learner.levels import RECENT
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.learner.standing import Standing
from numbersense.tutor.skills import SKILLS


class Learners:
    """Reads the children at one table. A skill is read and worked out again only if its answers or level changed."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._kept: dict[tuple[str, str], tuple[object, Standing]] = {}  # by child and skill

    def read(self, id: str, name: str = "") -> Learner:
        """If the records cannot be read, the child is treated as new."""
        return self._outbox.read(partial(self._read, id=id, name=name)) or Learner(id, name, lambda skill: [], {})

    def _read(self, db: Db, id: str, name: str) -> Learner:
        placements = log.placements(db, id)
        for skill, digest in log.digests(db, id, SKILLS, RECENT).items():
            key, kept = (digest, placements.get(skill)), self._kept.get((id, skill))
            if not kept or kept[0] != key:
                self._kept[id, skill] = key, Standing(skill, log.latest(db, id, skill, RECENT), placements.get(skill))
        return Learner.with_standings(id, name, [self._kept[id, skill][1] for skill in SKILLS])


def learner_in(db: Db, id: str, name: str = "") -> Learner:
    recent = {skill: log.latest(db, id, skill, RECENT) for skill in SKILLS}
    return Learner(id, name, recent.__getitem__, log.placements(db, id))


def read_learner(outbox: Outbox, id: str, name: str = "") -> Learner:
    return Learners(outbox).read(id, name)
