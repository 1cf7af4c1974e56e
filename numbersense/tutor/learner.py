"""What the tutor knows of one child, from their latest answers."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence

from numbersense.core.answers import Attempt, Placement, rank_after
from numbersense.core.facts import Numbers
from numbersense.tutor.levels import RECENT, level_for, parse
from numbersense.tutor.skills import SKILLS

DAY = 86_400
ENOUGH_TO_BUILD_ON = 8  # answers in a skill, before those that need it are introduced
REST = 3  # questions before a missed fact comes back


class Learner:
    def __init__(
        self,
        id: str,
        name: str,
        load: Callable[[str], Sequence[Attempt]],
        placements: Mapping[str, Placement],
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.id, self.name = id, name
        self._load, self._placements, self._clock = load, placements, clock
        self._recent: dict[str, list[Attempt]] = {}
        self._levels: dict[str, int] = {}

    def recent(self, skill: str) -> list[Attempt]:
        if skill not in self._recent:
            self._recent[skill] = list(self._load(skill)[-RECENT:])
        return self._recent[skill]

    def note(self, skill: str, attempt: Attempt) -> None:
        recent, placement = self.recent(skill), self._placements.get(skill)
        latest = max(recent[-1].rank if recent else 0, placement.at if placement else 0)
        self._recent[skill] = [*recent, attempt._replace(rank=rank_after(latest, attempt.at))][-RECENT:]
        self._levels = {name: level for name, level in self._levels.items() if name != skill and self._recent[name]}

    def is_new_to(self, skill: str) -> bool:
        return not self.recent(skill)

    def level(self, skill: str) -> int:
        if skill not in self._levels:
            recent, placement = self.recent(skill), self._placements.get(skill)
            self._levels[skill] = level_for(skill, recent, placement) if recent or placement else self._start(skill)
        return self._levels[skill]

    def _start(self, name: str) -> int:
        """Lower than usual for a child who finds hard what the skill builds on."""
        shares = [self.level(first) / SKILLS[first].start for first in SKILLS[name].needs]
        return max(1, int(SKILLS[name].start * min([1, *shares])))

    def missed(self, skill: str) -> list[Numbers]:
        """Facts that were wrong when last asked, and have had a rest."""
        recent = self.recent(skill)
        last_result = {attempt.numbers: attempt.right for attempt in recent}
        resting = {attempt.numbers for attempt in recent[-REST:]}
        missed = (parse(numbers) for numbers, right in last_result.items() if not right and numbers not in resting)
        return list(filter(SKILLS[skill].can_ask, missed))

    def by_need(self, skills: Iterable[str] = SKILLS) -> list[str]:
        """The most needed first: what is going badly, has not been seen for days, or is next to learn."""
        return sorted(skills, key=self._need, reverse=True)

    def _need(self, name: str) -> float:
        skill, last = SKILLS[name], self.recent(name)[-10:]
        if not last:
            return 0.9 if all(len(self.recent(first)) >= ENOUGH_TO_BUILD_ON for first in skill.needs) else -1
        missed = (sum(not attempt.right for attempt in last) + 1) / (len(last) + 4)
        days = min(max(self._clock() - last[-1].at, 0) // DAY, 7)
        return 2.5 * missed + days / 7 + 0.2 * (last[-1].level < skill.goal)
