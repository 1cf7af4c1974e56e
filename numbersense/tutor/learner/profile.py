"""What the tutor knows of one child, from their latest answers."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence

from numbersense.core.answers import Attempt, Placement, rank_after
from numbersense.core.facts import Numbers
from numbersense.tutor.learner import heights
from numbersense.tutor.learner.adding import WayOfAdding, way_of_adding
from numbersense.tutor.learner.heights import Band, parse
from numbersense.tutor.learner.levels import RECENT
from numbersense.tutor.learner.overall import Overall, overall, usual_size
from numbersense.tutor.learner.spacing import DAY, LONGEST_REST, SITTING
from numbersense.tutor.learner.standing import ENOUGH_TO_BUILD_ON, LATELY, Standing
from numbersense.tutor.skills import SKILLS

PLENTY = 20  # this many answers in two days halve the need for more
# The trust in the overall estimate from which a child counts as known.
KNOWN = 0.6
REST = 3  # how many other questions come before a missed fact is asked again
LONGEST_WAIT_WHILE_GROWING, LONGEST_WAIT = 4, 24  # days


class Learner:
    def __init__(
        self,
        id: str,
        name: str,
        load: Callable[[str], Sequence[Attempt] | Standing],
        placements: Mapping[str, Placement],
        clock: Callable[[], float] | None = None,
    ) -> None:
        """`load` gives a skill's attempts, or a standing that has been made of them already."""
        self.id, self.name = id, name
        self._load, self._placements, self._clock = load, placements, clock or time.time
        self._standings: dict[str, Standing] = {}
        self._answered_before: dict[str, int] = {}
        self._overall: Overall | None = None
        self._bands: dict[str, Band] = {}
        self._guided: dict[str, list[Attempt]] = {}

    def standing(self, skill: str) -> Standing:
        if skill not in self._standings:
            if not isinstance(own := self._load(skill), Standing):
                own = Standing(skill, list(own[-RECENT:]), self._placements.get(skill))
            self._standings[skill], self._answered_before[skill] = own, len(own.recent)
        return self._standings[skill]

    def recent(self, skill: str) -> list[Attempt]:
        return self.standing(skill).recent

    def note(self, skill: str, attempt: Attempt) -> None:
        """Takes a new answer into account, without reading the records again."""
        if attempt.guided:  # it says nothing about the child, but is kept so that it is not asked too often
            return self._guided.setdefault(skill, []).append(attempt)
        recent, placement = self.recent(skill), self.standing(skill).placement
        latest = max(recent[-1].rank if recent else 0, placement.at if placement else 0)
        ranked = attempt._replace(rank=rank_after(latest, attempt.at))
        self._standings[skill] = Standing(skill, [*recent, ranked][-RECENT:], placement)
        self._overall, self._bands = None, {}

    def in_this_sitting(self, skill: str) -> list[Numbers]:
        """The numbers of the latest questions in this skill today, the oldest first."""
        asked = sorted((*self._todays(skill), *self._guided.get(skill, ())), key=lambda attempt: attempt.at)
        return [parse(attempt.numbers) for attempt in asked]

    def has_missed_today(self, skill: str) -> bool:
        return not all(attempt.right for attempt in self._todays(skill))

    def _todays(self, skill: str) -> list[Attempt]:
        now = self._clock()
        return [attempt for attempt in self.recent(skill)[-RECENT // 2 :] if abs(now - attempt.at) < SITTING]

    def is_new_to(self, skill: str) -> bool:
        return not self.recent(skill)

    def days_since(self, skill: str) -> float:
        """How long it is since the child's last answer in a skill that they have met."""
        return abs(self._clock() - self.recent(skill)[-1].at) / DAY

    @property
    def overall(self) -> Overall:
        if not self._overall:
            self._overall = overall([shown for name in SKILLS if (shown := self.standing(name).evidence)])
        return self._overall

    @property
    def is_known(self) -> bool:
        """Whether the tutor knows enough to place the child, as it does after a check or about eighteen answers."""
        return self.overall.trust >= KNOWN

    def level(self, skill: str) -> int:
        return self.band(skill).level

    def band(self, skill: str) -> Band:
        if skill not in self._bands:
            own = self.standing(skill)
            if own.placement and (own.is_pinned or not own.fresh):
                self._bands[skill] = heights.whole_level(skill, own.placement.level)
            elif own.height is not None and not own.is_untested:
                self._bands[skill] = heights.band_at(skill, own.height)
            elif self.overall.trust:
                self._bands[skill] = heights.band_at(skill, max(own.height or 0, self._expected(skill)))
            else:
                self._bands[skill] = heights.whole_level(skill, SKILLS[skill].start)
        return self._bands[skill]

    def _expected(self, skill: str) -> float:
        """The height for an untested skill: between where any new child starts and what their other skills suggest."""
        start, (sums, trust) = heights.of_level(skill, SKILLS[skill].start), self.overall
        if any(self.standing(first).back_at for first in SKILLS[skill].needs):
            return 0  # a skill that this one builds on is failing
        return start + trust * (heights.of_size(skill, usual_size(skill, sums)) - start)

    def is_put_away(self, skill: str) -> bool:
        """Whether a failing skill is resting. A wait beyond the longest rest is a wrong clock's, and is ignored."""
        return 0 < (self.standing(skill).back_at or 0) - self._clock() <= LONGEST_REST * DAY

    def may_try(self, name: str) -> bool:
        """Whether the skill may be asked at all, because nothing says that it is beyond the child."""
        own, skill = self.standing(name), SKILLS[name]
        if self.is_put_away(name):
            return False
        if own.is_sure or own.is_pinned:
            return True
        if not skill.opens_at:
            return True  # a beginner has only the first skills, so one's failure never closes another
        return self.overall.sums >= skill.opens_at and not any(self.standing(first).back_at for first in skill.needs)

    def is_open(self, name: str) -> bool:
        """Whether the child is ready to learn the skill: it goes well, or all that it builds on does."""
        foundations = (self.standing(first).goes_well for first in SKILLS[name].needs)
        return self.may_try(name) and (self.standing(name).goes_well or all(foundations))

    def has_met_before(self, skill: str) -> bool:
        """Whether the child had given a few answers in the skill before this game or lesson."""
        return bool(self.recent(skill)) and self._answered_before[skill] >= ENOUGH_TO_BUILD_ON

    def is_sure_of(self, skill: str) -> bool:
        return self.standing(skill).is_sure and self.level(skill) >= SKILLS[skill].goal

    @property
    def way_of_adding(self) -> WayOfAdding | None:
        return way_of_adding(attempt.strategy for attempt in self.recent("add"))

    @property
    def strategy_to_learn(self) -> str:
        way = self.way_of_adding
        return way.to_learn.value if way and way.to_learn else ""

    def is_at_the_top(self, skill: str) -> bool:
        return self.standing(skill).is_sure and self.level(skill) == len(SKILLS[skill].levels)

    def missed(self, skill: str) -> list[Numbers]:
        """The facts that were wrong when last asked, except those asked just now."""
        recent = self.recent(skill)
        last_result = {attempt.numbers: attempt.right for attempt in recent}
        resting = {attempt.numbers for attempt in recent[-REST:]}
        missed = (parse(numbers) for numbers, right in last_result.items() if not right and numbers not in resting)
        return list(filter(SKILLS[skill].can_ask, missed))

    def by_need(self, skills: Iterable[str] = SKILLS) -> list[str]:
        return sorted(skills, key=self.need, reverse=True)

    def need(self, name: str) -> float:
        """How much the child needs this skill now. It is below 0 if the skill is not open.

        It is high for a skill that is due, shaky or new, or that a failing skill builds on.
        """
        own, skill = self.standing(name), SKILLS[name]
        if not self.is_open(name):
            return -1 if skill.needs else -0.5
        if not own.recent:
            return 1.3
        longest = LONGEST_WAIT if self.is_at_the_top(name) else LONGEST_WAIT_WHILE_GROWING
        wait = min(2**own.good_days, longest) if self.level(name) >= skill.goal else 1
        due = self.days_since(name) / wait
        if self.is_at_the_top(name):
            return min(due, 1.2) ** 2
        last = own.recent[-LATELY:]
        shaky = 0 if own.back_at else (sum(not attempt.right for attempt in last) + 1) / (len(last) + 4)
        is_wanted = any(name in other.needs and self.is_put_away(other.name) for other in SKILLS.values())
        just_asked = sum(abs(self._clock() - attempt.at) < 2 * DAY for attempt in own.recent)
        return (1.5 * due / (1 + due) + shaky + 0.4 * is_wanted) / (1 + just_asked / PLENTY)
