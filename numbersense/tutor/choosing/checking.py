"""The check: a few questions that find a child's level in every skill. Each answer informs all the skills."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from math import exp, log, prod
from random import Random

from numbersense.core.answers import Attempt
from numbersense.core.facts import Fact
from numbersense.tutor.jobs import JOB
from numbersense.tutor.learner import heights
from numbersense.tutor.learner.levels import HEADROOM, RECENT
from numbersense.tutor.learner.overall import usual_size
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.learner.reach import ENOUGH_ANSWERS, HALF_LIFE, REACHES, Weights, likelihood, quantile, reach
from numbersense.tutor.learner.standing import LATELY
from numbersense.tutor.question import Question, ask
from numbersense.tutor.skills import SKILLS

# The skill of each question, with those of one job together, since the check is a tour of the island. Adding gets the
# most, because the die and the other skills depend on it.
PLAN = (
    "count", "compare", "compare", "add", "add", "add", "sequence", "number-line", "subtract", "subtract",
    "story", "add", "add", "place-value", "add", "bond", "difference", "double", "parity", "compare", "add", "add",
    "count", "count",
)  # fmt: skip
FIRST_SKILLS = ("glance", "sequence", "compare", "count")  # asked instead of a skill that the child is not ready for
YOUNGEST, OLDEST = 3, 12
SUMS_BY_AGE = {5: 6, 6: 12, 7: 25, 8: 50}  # age only decides the first questions
SUMS = REACHES[6:78:3]
SPREAD_OF_CHILDREN, SPREAD_OF_A_CHILDS_SKILLS = 1.1, 0.5  # standard deviations of logarithms
CHANCE_OF_NO_REACH = 0.05  # the chance that a skill is wholly beyond a child, whatever their other skills say
# Quantiles of the child's likely reach. The first two questions and the last are GENTLE, the rest are USUAL, and the
# starting levels are set at STARTING.
GENTLE, USUAL, STARTING = 0.15, 0.5, 0.45
MISSES_AT_THE_FIRST_LEVEL = 2
MISSES_TO_DOUBT = 3  # this many misses on numbers that the child gets right in play discredit the check

Answers = Mapping[str, Sequence[Attempt]]  # by skill


def _log_normal(values: Sequence[float], middle: float, spread: float) -> Weights:
    weights = [exp(-((log(value / middle) / spread) ** 2) / 2) for value in values]
    return [weight / sum(weights) for weight in weights]


@cache
def _reaches_given_sums(skill: str) -> list[Weights]:
    none = _log_normal(REACHES, REACHES[0], 0.2)
    bells = (_log_normal(REACHES, usual_size(skill, sums), SPREAD_OF_A_CHILDS_SKILLS) for sums in SUMS)
    return [
        [(1 - CHANCE_OF_NO_REACH) * a + CHANCE_OF_NO_REACH * b for a, b in zip(bell, none, strict=True)]
        for bell in bells
    ]


class Estimate:
    """A Bayesian estimate of the child's overall sums and of their reach in each skill, from the check's answers."""

    def __init__(self, answers: Answers, expected_sums: float) -> None:
        self._prior = _log_normal(SUMS, expected_sums, SPREAD_OF_CHILDREN)
        self._own = {
            name: likelihood(name, [(SKILLS[name].size(heights.parse(a.numbers)), a.right, 1) for a in attempts])
            for name, attempts in answers.items()
        }
        self._votes = {
            name: [_dot(own, reaches) for reaches in _reaches_given_sums(name)] for name, own in self._own.items()
        }

    def _sums(self, without: str = "") -> Weights:
        votes = (votes for name, votes in self._votes.items() if name != without)
        return [prod(weights) for weights in zip(self._prior, *votes, strict=True)]

    @property
    def sums(self) -> float:
        weights = self._sums()
        return exp(_dot(weights, [log(sums) for sums in SUMS]) / sum(weights))

    def size(self, skill: str, share: float) -> float:
        """The size of question at that quantile of the child's likely reach in the skill."""
        others = self._sums(without=skill)
        expected = [_dot(others, column) for column in zip(*_reaches_given_sums(skill), strict=True)]
        own = self._own.get(skill, [1.0] * len(REACHES))
        return quantile([a * b for a, b in zip(expected, own, strict=True)], share)


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(first, second, strict=True))


def expected_sums(learner: Learner, age: int | None) -> float:
    """The largest sum that the child is expected to manage, before the check's first question."""
    return SUMS_BY_AGE[min(max(age, min(SUMS_BY_AGE)), max(SUMS_BY_AGE))] if age else learner.overall.sums


def next_question(learner: Learner, answers: Answers, expected: float, rng: Random) -> Question:
    done, estimate = sum(map(len, answers.values())), Estimate(answers, expected)
    name = PLAN[done]
    if estimate.sums < SKILLS[name].opens_at or any(_has_failed(n, answers) for n in (name, *SKILLS[name].needs)):
        name = min(FIRST_SKILLS, key=lambda first: (_has_failed(first, answers), len(answers.get(first, ()))))
    size = estimate.size(name, GENTLE if done in (0, 1, len(PLAN) - 1) else USUAL)
    band, skill = heights.band_at(name, heights.of_size(name, size)), SKILLS[name]
    asked = [heights.parse(attempt.numbers) for attempt in answers.get(name, ())]
    candidates = [
        skill.invent(each, rng) for each in (band.top, band.top, band.top, *range(band.top, band.low - 1, -1))
    ]
    question = ask(learner, Fact(name, min(candidates, key=asked.count), JOB), rng)
    return replace(question, level=band.level, new_idea=False, entry="")


def _has_failed(name: str, answers: Answers) -> bool:
    first = [attempt.right for attempt in answers.get(name, ()) if attempt.level == 1]
    return first.count(False) - first.count(True) >= MISSES_AT_THE_FIRST_LEVEL


def starting_levels(answers: Answers, expected: float, before: Learner, played: Answers, now: float) -> dict[str, int]:
    """The levels that the check sets, by skill.

    `before` is the child as the check found them, and `played` has their answers outside any check. A skill that has
    been played is left out unless the check asked it. Where play has settled a level, it can only rise, and only if
    nothing has been too hard lately. A check that play contradicts leaves every level as it was.
    """
    settled = {name: own for name, own in played.items() if is_settled(own, now)}
    # A skill that play has put away is left out, because a new level would bring it back.
    free = [name for name in SKILLS if name not in settled or not before.standing(name).back_at]
    easy = [a.right for name in settled for a in answers.get(name, ()) if _is_within_reach(name, a, settled[name])]
    if easy.count(False) >= max(MISSES_TO_DOUBT, easy.count(True) + 1):
        return {name: before.level(name) for name in free if name in answers}
    estimate, levels = Estimate(answers, expected), {}
    for name in free:
        if name in answers or not played[name]:
            height = heights.of_size(name, estimate.size(name, STARTING)) + HEADROOM / 2
            levels[name] = heights.nearest_level(name, height)
        if name in answers and name in settled:
            may_rise = all(attempt.right for attempt in settled[name][-LATELY:])
            levels[name] = max(before.level(name), levels[name]) if may_rise else before.level(name)
    return levels


def _is_within_reach(name: str, attempt: Attempt, played: Sequence[Attempt]) -> bool:
    return SKILLS[name].largest(heights.parse(attempt.numbers)) <= (reach(name, played) or 0)


def is_settled(played: Sequence[Attempt], now: float) -> bool:
    """Whether there has been enough play in a skill, and lately enough, to count for more than a check."""
    return round(sum(0.5 ** max(0, (now - a.at) / HALF_LIFE) for a in played[-RECENT:])) >= ENOUGH_ANSWERS


def without_flukes(name: str, history: list[Attempt], in_checks: Collection[float]) -> list[Attempt]:
    """The history without a check's misses on numbers that play had just shown to be within reach.

    `in_checks` has the ranks of the answers that were given in a check.
    """
    if not in_checks:
        return history
    kept, played = [], list[Attempt]()
    for attempt in history:
        if attempt.rank not in in_checks:
            played.append(attempt)
        elif not attempt.right and is_settled(played, attempt.at) and _is_within_reach(name, attempt, played):
            continue
        kept.append(attempt)
    return kept
