"""A class treated as one learner, who in each skill is like its median child."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import TypeVar

from numbersense.tutor.learner.heights import Band
from numbersense.tutor.learner.overall import Overall
from numbersense.tutor.learner.profile import Learner

SAMPLE = 5
T = TypeVar("T", Band, Overall)


class WholeClass(Learner):
    def __init__(self, name: str, pupils: Sequence[Learner]) -> None:
        super().__init__("", name, lambda skill: [], {})
        self._pupils = pupils

    @property
    def overall(self) -> Overall:
        return _middle([pupil.overall for pupil in self._pupils])

    def band(self, skill: str) -> Band:
        return _middle([pupil.band(skill) for pupil in self._pupils])

    def is_new_to(self, skill: str) -> bool:
        return _most(pupil.is_new_to(skill) for pupil in self._pupils)

    def may_try(self, name: str) -> bool:
        return not _most(not pupil.may_try(name) for pupil in self._pupils)

    def is_open(self, name: str) -> bool:
        return _most(pupil.is_open(name) for pupil in self._pupils)

    def need(self, name: str) -> float:
        return fmean(pupil.need(name) for pupil in self._pupils)


def sample(ids: Iterable[str]) -> list[str]:
    """A few of a class's ids, since reading everybody is slow. Ids are random, so the first few are a fair sample."""
    return sorted(ids)[:SAMPLE]


def _most(votes: Iterable[bool]) -> bool:
    return fmean(votes) > 0.5


def _middle(values: list[T]) -> T:
    return sorted(values)[(len(values) - 1) // 2]
