"""Reads a child's `Learner` from the records."""

from functools import partial

from numbersense.records import log
from numbersense.records.outbox import Outbox
from numbersense.records.store import Db
from numbersense.tutor.learner.levels import RECENT
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.skills import SKILLS


def learner_in(db: Db, id: str, name: str = "") -> Learner:
    recent = {skill: log.latest(db, id, skill, RECENT) for skill in SKILLS}
    return Learner(id, name, recent.__getitem__, log.placements(db, id))


def read_learner(outbox: Outbox, id: str, name: str = "") -> Learner:
    """If the records cannot be read, the child is treated as new."""
    return outbox.read(partial(learner_in, id=id, name=name)) or Learner(id, name, lambda skill: [], {})
