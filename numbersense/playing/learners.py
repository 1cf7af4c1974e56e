"""Reads a child's `Learner` from the records."""

from collections import defaultdict
from collections.abc import Collection
from functools import partial

from numbersense.records import log
from numbersense.records.outbox import Outbox
from numbersense.records.store import Db
from numbersense.tutor.learner.levels import RECENT
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.learner.standing import Standing
from numbersense.tutor.skills import SKILLS

READ_SINGLY = 5  # whatever needs more skills than this soon needs them all, and each read takes a lock


def learner_in(db: Db, id: str, name: str = "") -> Learner:
    recent = {skill: log.latest(db, id, skill, RECENT) for skill in SKILLS}
    return Learner(id, name, recent.__getitem__, log.placements(db, id))


class Learners:
    """Reads the children at one table. A skill is read when it is needed, and worked out again only if it changed."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._kept: defaultdict[str, dict[str, tuple[object, Standing]]] = defaultdict(dict)  # by child and skill

    def read(self, id: str, name: str = "") -> Learner:
        """If the records cannot be read, a skill is as it last was, or else a new child's."""
        kept, checked = self._kept[id], set[str]()

        def standing(skill: str) -> Standing:
            if skill not in checked:
                wanted = {skill, *kept} if len(kept) < READ_SINGLY else set(SKILLS)
                self._outbox.read(partial(self._update, id=id, skills=wanted - checked))
                checked.update(wanted)
            return kept[skill][1] if skill in kept else Standing(skill, [], None)

        return Learner(id, name, standing, {})

    def forget(self) -> None:
        self._kept.clear()

    def _update(self, db: Db, id: str, skills: Collection[str]) -> None:
        kept, placements = self._kept[id], log.placements(db, id)
        for skill, digest in log.digests(db, id, skills, RECENT).items():
            key = digest, placements.get(skill)
            if skill not in kept or kept[skill][0] != key:
                kept[skill] = key, Standing(skill, log.latest(db, id, skill, RECENT), placements.get(skill))
