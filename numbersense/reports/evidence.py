"""Whether a child has really grown, or only had luck, or was only asked harder questions.

For each skill, one reach for both then and now is weighed against a clearly larger one now. If they were never asked
anything hard then, one large reach explains all their answers, so the tutor's climb is no evidence.
"""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import exp, inf, log
from operator import mul

from numbersense.core.answers import Attempt
from numbersense.tutor.learner.reach import likelihood, weighed

LEAST_RISE, MOST_RISE = 3, 12  # in steps of REACHES: from 1.3 times as far to 2.5 times
A_LARGER_RISE = 0.002  # the weight of each step beyond that, which a year can bring
AT_BEST = 0.93  # lower than for reach, because a careless child's early misses look like a limit
# The share of skills that grow, in each of two kinds of child. So each skill lends weight to the others.
SHARES = (0.02, 0.85)

Answers = Sequence[Attempt]


def chances_of_growth(skills: Mapping[str, tuple[Answers, Answers]]) -> dict[str, float]:
    """From each skill's answers up to then, and those since."""
    odds = {name: _odds(name, then, now) for name, (then, now) in skills.items()}
    fits = [sum(log(1 - share + share * own) for own in odds.values()) for share in SHARES]
    kinds = {share: exp(fit - max(fits)) for share, fit in zip(SHARES, fits, strict=True)}

    def chance(own: float) -> float:
        return sum(weight * share * own / (1 - share + share * own) for share, weight in kinds.items())

    return {name: chance(own) / sum(kinds.values()) for name, own in odds.items()}


def _odds(name: str, early: Answers, late: Answers) -> float:
    """How many times likelier the answers are if the reach has grown than if it is the same."""
    then, now = (likelihood(name, weighed(name, answers, half_life=inf), AT_BEST) for answers in (early, late))
    from_here_up = [*reversed([*accumulate(reversed(now))]), *[0.0] * MOST_RISE]
    ends = zip(from_here_up[LEAST_RISE:], from_here_up[MOST_RISE:], strict=False)
    risen = ((least - most) / (MOST_RISE - LEAST_RISE) + A_LARGER_RISE * most for least, most in ends)
    return sum(map(mul, then, risen), 0.0) / sum(map(mul, then, now))
