"""Which question comes next."""

from collections.abc import Sequence
from math import ceil
from random import Random

from numbersense.core.facts import Fact, Moment, Numbers
from numbersense.tutor.learner import Learner
from numbersense.tutor.question import Question, ask
from numbersense.tutor.skills import SKILLS

ROUND = 10  # questions in a practice round
SETTLING_IN = 8  # questions in a game before the first extra one
EXTRA, EXTRA_WHEN_EASY = 0.2, 0.5  # the chance of a second question on a roll
REVIEW = 0.25  # the chance of coming back to a missed fact
EASY_RUN = 6

Asked = Sequence[tuple[str, bool]]  # the skill of each question so far in this game, and whether it was right


def for_moment(learner: Learner, moment: Moment, focus: Sequence[str], asked: Asked, rng: Random) -> list[Question]:
    if moment.battle and focus:
        facts = [_from_the_table(learner, moment, skill, rng) for skill in focus]
    else:
        facts = [fact for step in moment.steps if (fact := _first_within_reach(learner, step))]
        facts += _extras(learner, moment, [fact.kind for fact in facts], asked, rng)
    # The board only moves forward: questions about the table after the move come last.
    return [ask(learner, fact, rng) for fact in sorted(facts, key=lambda fact: fact.after)]


def for_one_turn(learner: Learner, moment: Moment, focus: Sequence[str], asked: Asked, rng: Random) -> Question:
    """For a child who gets only one question: the move's own where it suits them, or else one that does."""
    own = next(filter(None, (_first_within_reach(learner, step) for step in reversed(moment.steps))), None)
    if not focus and (moment.last or len(asked) >= SETTLING_IN):
        focus = [skill for skill in moment.owed if skill not in dict(asked)]
    skill = rng.choice(focus) if focus and moment.battle else (own or moment.steps[0][0]).kind
    if own and own.kind == skill and (_fits(learner, own) or not moment.battle):
        return ask(learner, own, rng)
    return ask(learner, _at_their_level(learner, moment, skill, rng), rng)


def for_practice(learner: Learner, name: str, done: int, rng: Random) -> Question:
    """No answer comes up more than its share in a round, so no fixed answer pays."""
    skill = SKILLS[name]
    round_so_far = learner.recent(name)[-done:] if done else []
    answers = [attempt.expected for attempt in round_so_far]
    share = ceil(ROUND / len(skill.words)) if skill.words else 2

    def staleness(numbers: Numbers) -> tuple[int, int]:
        written = " ".join(map(str, numbers))
        overdone = max(0, answers.count(str(skill.answer(numbers))) + 1 - share)
        return overdone, sum(attempt.numbers == written for attempt in round_so_far[-2:])

    candidates = [_made_up(learner, name, rng) for _ in range(24)]
    return ask(learner, Fact(name, min(candidates, key=staleness)), rng)


def _extras(learner: Learner, moment: Moment, main: Sequence[str], asked: Asked, rng: Random) -> list[Fact]:
    if not moment.battle or (len(asked) < SETTLING_IN and not moment.last):
        return []
    met = {*main, *(skill for skill, _ in asked)}
    if owed := [skill for skill in moment.owed if skill not in met]:
        return [_from_the_table(learner, moment, skill, rng) for skill in (owed if moment.last else owed[:1])]
    easy = all(right for _, right in asked[-EASY_RUN:])
    if moment.last or rng.random() >= (EXTRA_WHEN_EASY if easy else EXTRA):
        return []
    # One new idea is enough for a game.
    offered = {
        f.kind: f for f in moment.extras if f.kind not in main and (len(met) < 5 or not learner.is_new_to(f.kind))
    }
    needed = learner.by_need(offered)[:3]
    return [_at_their_level(learner, moment, rng.choice(needed[:1] + needed), rng)] if needed else []


def _within_reach(learner: Learner, fact: Fact) -> bool:
    skill = SKILLS[fact.kind]
    return skill.size(fact.numbers) <= skill.level(learner.level(fact.kind)).top


def _fits(learner: Learner, fact: Fact) -> bool:
    level = learner.level(fact.kind)
    return _within_reach(learner, fact) and SKILLS[fact.kind].difficulty(level, fact.numbers) >= level - 1


def _first_within_reach(learner: Learner, facts: Sequence[Fact]) -> Fact | None:
    return next((fact for fact in facts if not fact.optional or _within_reach(learner, fact)), None)


def _from_the_table(learner: Learner, moment: Moment, skill: str, rng: Random) -> Fact:
    """The roll's own numbers, or the table's where those stretch the child more."""
    facts = [fact for fact in moment.extras if fact.kind == skill]
    fitting = (fact for fact in facts if _fits(learner, fact))
    return next(fitting, facts[0]) if facts else _at_their_level(learner, moment, skill, rng)


def _at_their_level(learner: Learner, moment: Moment, skill: str, rng: Random) -> Fact:
    if fact := next((fact for fact in moment.extras if fact.kind == skill and _fits(learner, fact)), None):
        return fact
    while True:
        numbers = _made_up(learner, skill, rng)
        if skill != "add" or sorted(numbers) != sorted(moment.never_add):
            return Fact(skill, numbers, "bonus")


def _made_up(learner: Learner, name: str, rng: Random) -> Numbers:
    skill = SKILLS[name]
    level, easiest = skill.level(learner.level(name)), skill.level(learner.level(name) - 3).low
    if rng.random() < REVIEW and (missed := [n for n in learner.missed(name) if easiest <= skill.size(n) <= level.top]):
        return rng.choice(missed)
    return skill.invent(rng.randint(level.low, level.top), rng)
