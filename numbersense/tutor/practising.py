"""Questions that are made up for a child, where no dice give them."""

from math import ceil
from random import Random

from numbersense.core.facts import Fact, Numbers
from numbersense.tutor import fluency
from numbersense.tutor.heights import Band
from numbersense.tutor.learner import Learner
from numbersense.tutor.question import Question, ask
from numbersense.tutor.skills import SKILLS

ROUND = 10  # questions in a practice round
MISSED, WORKED_OUT = 0.25, 0.15  # the chances of coming back to such a fact
AT_THE_VERY_TOP = 0.2  # or bonds of 100, say, would hardly ever come up
EASIER = 0.85
LEAST_REVIEWED = 0.5  # of the child's largest size
FEWEST_SKILLS = 4
CANDIDATES = 24


def made_up(learner: Learner, name: str, rng: Random, is_easy: bool = False) -> Numbers:
    band = _easier(name, learner.band(name)) if is_easy else learner.band(name)
    skill, luck = SKILLS[name], rng.random()
    if luck < MISSED + WORKED_OUT:
        again = learner.missed(name) if luck < MISSED else fluency.facts(name, learner.recent(name)).worked_out
        least = min(band.low, band.top * LEAST_REVIEWED)
        if suitable := [n for n in again if least <= skill.size(n) <= band.top and skill.can_ask(n)]:
            return rng.choice(suitable)
    is_the_last = band.top == skill.levels[-1].top and rng.random() < AT_THE_VERY_TOP
    return skill.invent(band.top if is_the_last else rng.randint(band.low, band.top), rng)


def _easier(name: str, band: Band) -> Band:
    if band.low == band.top:
        return band
    least = min(band.low, max(SKILLS[name].levels[0].low, 2))
    return band._replace(low=max(least, int(band.low * EASIER)), top=max(least + 1, int(band.top * EASIER)))


def varied(learner: Learner, name: str, done: int, rng: Random, is_easy: bool = False) -> Numbers:
    """No answer comes up more than its share in a round, of which `done` are past, so no fixed answer pays."""
    skill, recent = SKILLS[name], learner.recent(name)
    answers = [attempt.expected for attempt in recent[-done:]] if done else []
    share = ceil(ROUND / len(skill.words)) if skill.words else 2

    def staleness(numbers: Numbers) -> tuple[bool, int, int]:
        written = " ".join(map(str, numbers))
        overdone = max(0, answers.count(str(skill.answer(numbers))) + 1 - share)
        again = [attempt.numbers == written for attempt in recent[-2:]]
        # A skill's first example is its emblem too, which the child has just seen worked out.
        return any(again[-1:]), overdone, sum(again) + (not done and numbers in skill.examples)

    candidates: list[Numbers] = []
    while len(candidates) < CANDIDATES and (not candidates or any(staleness(candidates[-1]))):
        candidates.append(made_up(learner, name, rng, is_easy))
    return min(candidates, key=staleness)


def for_practice(learner: Learner, name: str, done: int, rng: Random) -> Question:
    return ask(learner, Fact(name, varied(learner, name, done, rng)), rng)


def usable(learner: Learner) -> list[str]:
    """The open skills. If failure has left too few, the first skills too: there is always something to ask."""
    skills = [name for name in SKILLS if learner.is_open(name)]
    if len(skills) < FEWEST_SKILLS and any(map(learner.is_put_away, SKILLS)):
        skills = [name for name in SKILLS if name in skills or (learner.may_try(name) and not SKILLS[name].opens_at)]
    return skills or [name for name in SKILLS if not SKILLS[name].needs]
