"""The learner model: Elo ratings that each have a variance, plus a fading trace of recent surprises."""

from collections.abc import Callable, Hashable
from math import exp

# The variances before any answer, in logits squared. They are round numbers, not fitted to any log.
PRIOR_VARIANCE = 0.5
ITEM_VARIANCE, KNOWN_ITEM_VARIANCE = 1.0, 0.05
# Children learn, so each answer makes their ratings a little less certain again.
DRIFT_IN_A_SKILL, DRIFT_OVERALL = 0.02, 0.002
TRACE_MEMORY = 0.6  # the share of the trace that outlasts one more answer
TRACE_WEIGHT, TRACE_WEIGHT_VARIANCE = 0.5, 0.05

Rating = list[float]  # mean and variance


class Model:
    """Predicts whether a child will answer an item right. Keys are any hashable values, seen before or not.

    The log-odds are the sum of ratings for the child, the skill, the child in that skill and the item. Each
    answer moves every rating in proportion to its variance, so first steps are large and later ones small.
    """

    def __init__(self, difficulty: Callable[[Hashable], float] | None = None) -> None:
        """`difficulty` gives an item's difficulty in logits, where that is known beforehand."""
        self._difficulty = difficulty
        self._base: Rating = [0.0, PRIOR_VARIANCE]
        self._trace_weight: Rating = [TRACE_WEIGHT, TRACE_WEIGHT_VARIANCE]
        self._children: dict[Hashable, Rating] = {}
        self._skills: dict[Hashable, Rating] = {}
        self._items: dict[Hashable, Rating] = {}
        self._pairs: dict[Hashable, Rating] = {}  # each child's rating in each skill, with the trace as a third entry

    def predict(self, child: Hashable, skill: Hashable, item: Hashable) -> float:
        return self._chance(*self._ratings(child, skill, item))

    def update(self, child: Hashable, skill: Hashable, item: Hashable, right: bool) -> None:
        ratings = of_child, of_skill, of_item, of_pair = self._ratings(child, skill, item)
        chance, weight, trace = self._chance(*ratings), self._trace_weight, of_pair[2]
        surprise, information = bool(right) - chance, chance * (1 - chance)
        damping = 1 + information * (self._base[1] + of_child[1] + of_skill[1] + of_item[1] + of_pair[1])
        step, shrink = surprise / damping, information / damping
        for rating in (self._base, *ratings):
            variance = rating[1]
            rating[0] += variance * step
            rating[1] = variance - variance * variance * shrink
        weight[0] += weight[1] * step * trace
        weight[1] -= (weight[1] * trace) ** 2 * shrink
        of_child[1] += DRIFT_OVERALL
        of_pair[1] = min(of_pair[1] + DRIFT_IN_A_SKILL, 2 * PRIOR_VARIANCE)
        of_pair[2] = TRACE_MEMORY * trace + surprise

    def _ratings(self, child: Hashable, skill: Hashable, item: Hashable) -> tuple[Rating, Rating, Rating, Rating]:
        if (of_item := self._items.get((skill, item))) is None:
            known = self._difficulty
            of_item = self._items[skill, item] = [-known(item), KNOWN_ITEM_VARIANCE] if known else [0.0, ITEM_VARIANCE]
        return (
            self._children.setdefault(child, [0.0, PRIOR_VARIANCE]),
            self._skills.setdefault(skill, [0.0, PRIOR_VARIANCE]),
            of_item,
            self._pairs.setdefault((child, skill), [0.0, PRIOR_VARIANCE, 0.0]),
        )

    def _chance(self, child: Rating, skill: Rating, item: Rating, pair: Rating) -> float:
        logit = self._base[0] + child[0] + skill[0] + item[0] + pair[0] + self._trace_weight[0] * pair[2]
        return 1 / (1 + exp(-logit)) if logit > -30 else 1e-13
