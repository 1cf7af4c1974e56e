"""The level at which a child should get about four in five right."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from math import log
from typing import cast

from numbersense.core.answers import Attempt, Placement
from numbersense.core.facts import Numbers
from numbersense.tutor.model import Model
from numbersense.tutor.skills import SKILLS

AIM = 0.8
LADDER_LOGITS = 8  # from the easiest level of a skill to its hardest
# Every answer notes the level that the child was on, which sums up all before it. So this many
# are enough, and a year of records costs no more than a week.
RECENT = 60


@lru_cache(4096)
def parse(numbers: str) -> Numbers:
    return tuple(map(int, numbers.split()))


@lru_cache(16384)
def difficulty(skill: str, level: int, numbers: str) -> int:
    return SKILLS[skill].difficulty(level, parse(numbers))


def level_for(skill: str, attempts: Sequence[Attempt], placement: Placement | None = None) -> int:
    top = len(SKILLS[skill].levels)
    recent = [attempt for attempt in attempts[-RECENT:] if not placement or (attempt.rank or attempt.at) > placement.at]
    if placement and (placement.pinned or not recent):
        return min(placement.level, top)
    if not recent:
        return SKILLS[skill].start
    anchor = min(recent[0].level, top)

    def logits(level: Hashable) -> float:
        return (cast(int, level) - anchor) * LADDER_LOGITS / top - log(AIM / (1 - AIM))

    model = Model(logits)
    for attempt in recent:
        model.update(None, skill, difficulty(skill, attempt.level, attempt.numbers), attempt.right)
    return min(range(1, top + 1), key=lambda level: abs(model.predict(None, skill, level) - AIM))
