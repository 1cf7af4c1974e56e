"""Simulated children who have a largest number in each skill, around which their chance falls to a guess.

Nothing here is taken from the tutor: not its sizes, its `usual` ratios or its shape of curve.
"""

from dataclasses import dataclass, field
from math import exp
from random import Random

from tests.benchmarks.simulated import miss

# For each skill: its limit as a multiple of the child's limit in sums, and the limit in sums below which the child
# cannot do it at all.
SHAPE = {
    "count": (1.3, 0), "glance": (0.8, 0), "compare": (1.5, 0), "sequence": (1.5, 0), "add": (1, 0),
    "parity": (1.5, 8), "double": (1, 6), "subtract": (0.8, 5), "bond": (0.7, 6), "story": (0.8, 5),
    "difference": (0.7, 8), "number-line": (1.5, 7), "place-value": (2, 14), "half": (0.8, 10),
    "balance": (0.6, 12), "groups": (0.7, 18),
}  # fmt: skip
NO_MORE_THAN = {"glance": 20, "balance": 30}
AT_BEST, ON_A_BAD_DAY = 0.96, 0.6
ONLY_GUESSES, TRIVIAL = 0.2, 1 / 3  # the chance below which a question is beyond a child; the trivial share of a limit
KINDS = ("steady", "learns", "uneven", "bad days")


def largest(question):
    return max(n for n in (*question.numbers, question.answer) if isinstance(n, int))


@dataclass
class Child:
    sums: float
    kind: str = "steady"
    seed: int = 0
    softness: float = 0.12  # of the limit
    day: int = 0
    _unevenness: dict = field(default_factory=dict)

    def __post_init__(self):
        self.rng = Random(f"{self.sums}/{self.kind}/{self.seed}")
        spread = 0.6 if self.kind == "uneven" else 0.15
        self._unevenness = {skill: exp(self.rng.gauss(0, spread)) for skill in SHAPE} | {"add": 1}
        if self.kind == "uneven":
            self._unevenness[self.rng.choice(list(SHAPE)[5:])] = 0

    def limit(self, skill):
        """The largest number that the child can do in the skill. A child who learns doubles it in six weeks."""
        sums, (ratio, from_sums) = self.sums * (2 ** (self.day / 42) if self.kind == "learns" else 1), SHAPE[skill]
        limit = sums * ratio * self._unevenness[skill] if sums >= from_sums else 0
        return min(limit, NO_MORE_THAN.get(skill, limit))

    def knows(self, question):
        limit = self.limit(question.skill)
        if not limit:
            return 0
        return 1 / (1 + exp(min((largest(question) - limit - 0.5) / max(0.4, self.softness * limit), 50)))

    def is_beyond(self, question):
        return self.knows(question) < ONLY_GUESSES

    def is_trivial(self, question):
        return largest(question) < self.limit(question.skill) * TRIVIAL

    def answer(self, question):
        best, luck = (
            ON_A_BAD_DAY if self.kind == "bad days" and self.day % 7 == 3 else AT_BEST,
            1 / len(question.choices),
        )
        is_right = self.rng.random() < luck + (best - luck) * self.knows(question)
        return question.answer if is_right else miss(question, self.rng)
