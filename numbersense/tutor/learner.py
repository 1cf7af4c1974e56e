"""What the tutor knows of one child, from their latest answers."""

from collections.abc import Callable, Sequence

from numbersense.answers import Attempt
from numbersense.tutor.skills import SKILLS

RECENT = 60


class Learner:
    def __init__(self, id: str, name: str, load: Callable[[str], Sequence[Attempt]]) -> None:
        self.id, self.name, self._load = id, name, load
        self._recent: dict[str, list[Attempt]] = {}

    def recent(self, skill: str) -> list[Attempt]:
        if skill not in self._recent:
            self._recent[skill] = list(self._load(skill)[-RECENT:])
        return self._recent[skill]

    def note(self, skill: str, attempt: Attempt) -> None:
        self._recent[skill] = [*self.recent(skill), attempt][-RECENT:]

    def is_new_to(self, skill: str) -> bool:
        return not self.recent(skill)

    def level(self, skill: str) -> int:
        return SKILLS[skill].start
