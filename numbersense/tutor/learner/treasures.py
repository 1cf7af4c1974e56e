"""What a child sees of their growth: things for their character, which are never taken away."""

from collections.abc import Mapping, Sequence

from numbersense.core.answers import Attempt
from numbersense.tutor.learner.mastery import had_a_long_run, mastery
from numbersense.tutor.skills import SKILLS

RIGHT_ANSWERS = 10
GOLD = "gold-"


def earned(histories: Mapping[str, Sequence[Attempt]]) -> list[str]:
    """A skill's treasure for practising it, and the same in gold for mastering it.

    A long run on easier numbers earns the gold too, because it once did, and no child may lose one.
    """
    found = []
    for name, attempts in histories.items():
        if sum(attempt.right for attempt in attempts) >= RIGHT_ANSWERS:
            found.append(SKILLS[name].treasure)
            alone = [attempt for attempt in attempts if not attempt.guided]
            if mastery(name, alone).ever or had_a_long_run(name, alone):
                found.append(GOLD + SKILLS[name].treasure)
    return found
