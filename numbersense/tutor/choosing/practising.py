"""Questions that are made up for a child, where no dice give them."""

from dataclasses import replace
from functools import cache
from math import ceil
from random import Random

from numbersense.core.facts import Fact, Numbers
from numbersense.tutor.choosing.ways import Setting
from numbersense.tutor.learner import fluency
from numbersense.tutor.learner.heights import Band
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question, ask
from numbersense.tutor.skills import SKILLS

ROUND = 10  # questions in a practice round
MISSED, WORKED_OUT = 0.25, 0.15  # the chances of returning to a missed fact, and to one still worked out
AT_THE_VERY_TOP = 0.2  # the chance of the skill's largest size, without which bonds of 100 would hardly come up
LED_THROUGH = 0.3
EASIER = 0.85
LEAST_REVIEWED = 0.5  # a fact is not revisited below this share of the child's largest size
FEWEST_SKILLS = 4
CANDIDATES = 24
MOST_TIMES = 2  # the most times that one question is asked in a sitting


def made_up(learner: Learner, name: str, rng: Random, is_easy: bool = False) -> Numbers:
    """Numbers at the child's level, which are sometimes those of a fact that needs another look."""
    band = _easier(name, learner.band(name)) if is_easy else learner.band(name)
    skill, draw = SKILLS[name], rng.random()
    if draw < MISSED + WORKED_OUT:
        again = learner.missed(name) if draw < MISSED else fluency.facts(name, learner.recent(name)).worked_out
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


def is_overused(learner: Learner, name: str, numbers: Numbers) -> bool:
    """Whether the question was just asked, or has been asked as often as a sitting allows."""
    asked = learner.in_this_sitting(name)
    return numbers in asked[-1:] or asked.count(numbers) >= MOST_TIMES


def questions_left(learner: Learner, name: str) -> int:
    """About how many more questions this sitting can ask in the skill. The first levels have only a few."""
    band, asked = learner.band(name), learner.in_this_sitting(name)
    return sum(
        max(0, MOST_TIMES - asked.count(numbers)) for numbers in _sample_questions(name, _lowest(name, band), band.top)
    )


def _lowest(name: str, band: Band) -> int:
    """The smallest size that is worth asking once the band's own questions have run out."""
    return band.low if band.low == band.top else min(band.low, max(SKILLS[name].levels[0].low, band.top // 2))


@cache
def _sample_questions(name: str, low: int, top: int) -> tuple[Numbers, ...]:
    """A sample of the questions of those sizes, which is all of them where there are only a few."""
    rng, sizes = Random(0), range(top, max(low - 1, top - CANDIDATES), -1)
    return tuple(dict.fromkeys(SKILLS[name].invent(size, rng) for size in sizes for _ in range(CANDIDATES)))


def varied(learner: Learner, name: str, done: int, rng: Random, is_easy: bool = False) -> Numbers:
    """Numbers that have not been overused, and whose answer has not come up more than its share in this round.

    So always giving the same answer does not pay. `done` is how many of the round's questions have been asked.
    """
    skill, asked = SKILLS[name], learner.in_this_sitting(name)
    answers = [attempt.expected for attempt in learner.recent(name)[-done:]] if done else []
    share = ceil(ROUND / len(skill.words)) if skill.words else 2

    def overuse(numbers: Numbers) -> tuple[bool, int]:
        return numbers in asked[-1:], max(0, asked.count(numbers) + 1 - MOST_TIMES)

    def staleness(numbers: Numbers) -> tuple[int, ...]:
        overdone = max(0, answers.count(str(skill.answer(numbers))) + 1 - share)
        # A round does not start with one of the skill's examples, which the child may have just seen worked out.
        return *overuse(numbers), overdone, asked[-2:].count(numbers) + (not done and numbers in skill.examples)

    candidates: list[Numbers] = []
    while len(candidates) < CANDIDATES and (not candidates or any(staleness(candidates[-1]))):
        candidates.append(made_up(learner, name, rng, is_easy))
    if any(overuse(best := min(candidates, key=staleness))):
        band = learner.band(name)
        near = _sample_questions(name, _lowest(name, band), band.top)
        # The first levels have too few questions for even one round, so the round goes on to the next sizes up.
        above = _sample_questions(name, band.top + 1, band.top + ROUND)[::-1] if len(asked) < ROUND else ()
        return min((best, *rng.sample(near, len(near)), *above), key=overuse)
    return best


def for_practice(learner: Learner, name: str, done: int, rng: Random) -> Question:
    """Now and then, a child who has yet to try their next way of adding is led through it."""
    question = ask(learner, Fact(name, varied(learner, name, done, rng)), rng, Setting.MADE_UP)
    way = learner.way_of_adding if question.teaches else None
    if way and not way.begun and SKILLS[name].hint_teaching(question.teaches, question.numbers):
        return replace(question, guided=True, entry="") if rng.random() < LED_THROUGH else question
    return question


def usable(learner: Learner) -> list[str]:
    """The open skills. If failures have left too few, the first skills are added, so it is never empty."""
    skills = [name for name in SKILLS if learner.is_open(name)]
    if len(skills) < FEWEST_SKILLS and any(map(learner.is_put_away, SKILLS)):
        skills = [name for name in SKILLS if name in skills or (learner.may_try(name) and not SKILLS[name].opens_at)]
    return skills or [name for name in SKILLS if not SKILLS[name].needs]
