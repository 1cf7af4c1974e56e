"""What a child earns: treasures for their character, growth on their island, and eggs. None is ever taken away."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from numbersense.core.answers import Attempt
from numbersense.tutor.learner.heights import difficulty
from numbersense.tutor.learner.mastery import had_a_long_run, mastery
from numbersense.tutor.skills import SKILLS

RIGHT_ANSWERS = 10
GOLD = "gold-"
FOR_PRACTICE = (1, 25, 100)  # the counts of right answers that each earn a step of growth
ENOUGH_AT_A_LEVEL = 5
DAYS_TO_HATCH = 3
ANSWERS_IN_A_DAY = 5  # the fewest answers that make a day count towards an egg


def earned(histories: Mapping[str, Sequence[Attempt]]) -> list[str]:
    """The treasures that a child has: each skill's own for practising it, and the same in gold for mastering it.

    A long run on easier numbers also earns the gold, because it did in an earlier release and no child may lose one.
    """
    found = []
    for name, attempts in histories.items():
        if sum(attempt.right for attempt in attempts) >= RIGHT_ANSWERS:
            found.append(SKILLS[name].treasure)
            alone = [attempt for attempt in attempts if not attempt.guided]
            if mastery(name, alone).ever or had_a_long_run(name, alone):
                found.append(GOLD + SKILLS[name].treasure)
    return found


class Nest(NamedTuple):
    friends: int
    cracks: int  # in the next egg


def growth(name: str, attempts: Sequence[Attempt]) -> int:
    """How far a skill has grown, from 0 to 5. Three steps come from practice, and two from higher levels."""
    skill = SKILLS[name]
    solved = [attempt for attempt in attempts if attempt.right]
    levels = [difficulty(name, attempt.level, attempt.numbers) for attempt in solved if not attempt.guided]
    milestones = skill.goal, len(skill.levels) - 1
    reached = sum(sum(level >= milestone for level in levels) >= ENOUGH_AT_A_LEVEL for milestone in milestones)
    return sum(len(solved) >= enough for enough in FOR_PRACTICE) + reached


def nest(days: int) -> Nest:
    """The eggs after that many days of play, which need not be in a row. The first egg hatches on the first day."""
    return Nest(*divmod(days + DAYS_TO_HATCH - 1, DAYS_TO_HATCH))
