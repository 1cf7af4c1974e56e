"""Estimates the height in a skill at which a child should get about four in five right."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, log
from typing import cast

from numbersense.core.answers import Attempt, Placement
from numbersense.tutor.learner import heights
from numbersense.tutor.learner.model import Model
from numbersense.tutor.learner.spacing import SITTING
from numbersense.tutor.skills import SKILLS

AIM = 0.8
KNOWN_AT_THE_AIM = 0.75  # lucky guesses raise this to about AIM with six choices, and higher with fewer
LOGITS = 3.5  # logits of difficulty for each unit of height
HEADROOM = 0.1  # the height from the middle of a child's questions to their hardest
# Children slip on easy questions too, and a game has many. If each slip were a great surprise, a careless child's level
# would keep falling. So a question counts as at most EASY below the child's height, unless it is FAR_TOO_EASY below
# even that.
EASY, FAR_TOO_EASY = 0.24, 0.8
# After a run of right answers, the child's height leaps this far past those questions. Otherwise a strong child would
# take weeks to climb. Each miss lengthens the run that is needed, up to LONGEST_RUN.
FIRST_LEAP, LATER_LEAP, LONGEST_RUN = 0.3, 0.2, 12
LUCKY_RUN = 0.02  # the highest chance with which a guesser may earn the first leap
# A fall of more than USUAL_FALL in one day may be a bad day, so this share of the excess is given back.
USUAL_FALL, FORGIVEN = 0.2, 0.8
# Every answer stores the level that the child was on, which sums up all the answers before it. So the latest few are
# enough, and a year of records is as quick to read as a week.
RECENT = 60


def since(placement: Placement | None, attempts: Sequence[Attempt]) -> Sequence[Attempt]:
    """The attempts after a placement. A level that the check or an adult has set is a fresh start."""
    return [a for a in attempts if (a.rank or a.at) > placement.at] if placement else attempts


@lru_cache(16)  # a menu and its game ask for the same height; more would hold on to the histories of old widgets
def height_after(skill: str, attempts: tuple[Attempt, ...]) -> float:
    """Replays the attempts through the learner model, and returns the height of the hardest question to ask next."""
    model, luck = Model(lambda logits: cast(float, logits)), SKILLS[skill].luck
    aim = _logit(KNOWN_AT_THE_AIM + (1 - KNOWN_AT_THE_AIM) * luck)
    shortest_run = ceil(log(LUCKY_RUN) / log(luck))
    origin = heights.of_level(skill, attempts[0].level) - HEADROOM + aim / LOGITS

    def predicted() -> float:
        return (_logit(model.predict(None, skill, 0.0)) - aim) / LOGITS

    def middle() -> float:
        return origin + above_origin

    above_origin = predicted()
    run, leaps_after = 0, shortest_run if len(attempts) < RECENT else LONGEST_RUN
    last_at, at_sitting_down, hardest = attempts[0].at, middle(), 0.0
    for attempt in attempts:
        if attempt.at - last_at > SITTING:
            origin += FORGIVEN * max(0, at_sitting_down - middle() - USUAL_FALL)
            at_sitting_down = middle()
        last_at = attempt.at
        height = heights.of_question(skill, attempt.level, attempt.numbers)
        hardest = max(hardest, height)
        # An easy question never counts as harder than the hardest one asked. Otherwise a game's easy questions alone
        # would raise the child without end.
        easy = min(middle() - EASY, hardest)
        counts_as = easy if easy - FAR_TOO_EASY < height < easy else height
        model.update(None, skill, (counts_as - origin) * LOGITS, attempt.right)
        above_origin, run = predicted(), run + 1
        if not attempt.right:
            run, leaps_after = 0, min(leaps_after + shortest_run, LONGEST_RUN)
        elif run >= leaps_after:
            origin += max(0, height + (FIRST_LEAP if leaps_after == shortest_run else LATER_LEAP) - middle())
    return middle() + HEADROOM


def _logit(chance: float) -> float:
    return log(chance / max(1 - chance, 1e-13))
