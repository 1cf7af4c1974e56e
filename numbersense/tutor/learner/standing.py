"""How a child stands in one skill, from that skill's answers alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from numbersense.core.answers import Attempt, Placement
from numbersense.tutor.learner import heights, spacing
from numbersense.tutor.learner.levels import height_after, since
from numbersense.tutor.learner.overall import Evidence, usual_size
from numbersense.tutor.skills import SKILLS

LATELY = 10
ENOUGH_TO_BUILD_ON, GOING_WELL = 4, 0.6
SURE = 8  # how many of the last ten must be right for a child to be sure of a skill
ANSWERS_IN_A_PLACEMENT = 4  # a placement or a failing skill weighs as this many answers in the overall estimate
FAILING_SUGGESTS = 3  # a failing skill suggests a child who can add only to this


@dataclass(frozen=True)
class Standing:
    skill: str
    recent: list[Attempt]
    placement: Placement | None

    @cached_property
    def fresh(self) -> Sequence[Attempt]:
        """The attempts since the level was last set."""
        return since(self.placement, self.recent)

    @property
    def is_pinned(self) -> bool:
        return bool(self.placement and self.placement.pinned)

    @cached_property
    def height(self) -> float | None:
        if self.placement and (self.is_pinned or not self.fresh):
            return heights.of_level(self.skill, self.placement.level)
        return height_after(self.skill, tuple(self.fresh)) if self.fresh else None

    @cached_property
    def is_untested(self) -> bool:
        """Whether the child has no set level and no miss, so that nothing is known to be too hard."""
        return not self.placement and all(attempt.right for attempt in self.recent)

    @cached_property
    def back_at(self) -> float | None:
        return None if self.is_pinned else spacing.back_at(self.skill, self.fresh)

    @cached_property
    def goes_well(self) -> bool:
        last = self.fresh[-LATELY:]
        if self.back_at:
            return False
        if len(last) < ENOUGH_TO_BUILD_ON:
            return bool(self.placement and self.placement.level > 1)
        return sum(attempt.right for attempt in last) >= GOING_WELL * len(last)

    @cached_property
    def is_sure(self) -> bool:
        return sum(attempt.right for attempt in self.recent[-LATELY:]) >= SURE

    @property
    def has_missed_lately(self) -> bool:
        return not all(attempt.right for attempt in self.recent[-LATELY:])

    @cached_property
    def good_days(self) -> int:
        return spacing.good_days(self.recent)

    @cached_property
    def evidence(self) -> Evidence | None:
        """What this skill contributes to the overall estimate."""
        if self.height is None:
            return None
        skill, band = SKILLS[self.skill], heights.band_at(self.skill, self.height)
        if self.back_at:
            return Evidence(self.skill, usual_size(self.skill, FAILING_SUGGESTS), ANSWERS_IN_A_PLACEMENT, False)
        answers = len(self.fresh) + ANSWERS_IN_A_PLACEMENT * bool(self.placement)
        is_a_floor = self.is_untested or band.top == skill.levels[-1].top
        return Evidence(self.skill, band.top if is_a_floor else (band.low + band.top) / 2, answers, is_a_floor)
