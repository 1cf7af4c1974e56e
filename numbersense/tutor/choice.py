"""Which questions a move gets."""

from collections.abc import Collection, Sequence
from random import Random

from numbersense.facts import Fact, Moment
from numbersense.tutor.learner import Learner
from numbersense.tutor.question import Question, ask
from numbersense.tutor.skills import SKILLS

SETTLING_IN = 8  # questions before the first extra one


def for_moment(
    learner: Learner, moment: Moment, focus: Sequence[str], asked: Collection[str], rng: Random
) -> list[Question]:
    """`asked` holds the skill of each question that this child has had in this game."""
    if moment.battle and focus:
        facts = [_on_skill(learner, moment, skill, rng) for skill in focus]
    else:
        facts = [fact for step in moment.steps if (fact := _first_within_reach(learner, step))]
        owed = [skill for skill in moment.owed if skill not in {*asked, *(fact.kind for fact in facts)}]
        if moment.last or len(asked) >= SETTLING_IN:
            facts += [_on_skill(learner, moment, skill, rng) for skill in (owed if moment.last else owed[:1])]
    return [ask(learner, fact, learner.level(fact.kind), rng) for fact in facts]


def _first_within_reach(learner: Learner, facts: Sequence[Fact]) -> Fact | None:
    for fact in facts:
        skill = SKILLS[fact.kind]
        if not fact.optional or skill.size(fact.numbers) <= skill.level(learner.level(fact.kind)).top:
            return fact
    return None


def _on_skill(learner: Learner, moment: Moment, name: str, rng: Random) -> Fact:
    """From the table if it has such numbers, or else made up."""
    if fact := next((fact for fact in moment.extras if fact.kind == name), None):
        return fact
    skill = SKILLS[name]
    level = skill.level(learner.level(name))
    while sorted(numbers := skill.invent(rng.randint(level.low, level.top), rng)) == sorted(moment.never_add):
        pass
    return Fact(name, numbers)
