"""What a teacher picks for the projector or sets as work: a skill, a standard, or particular facts."""

from dataclasses import asdict, dataclass, replace
from random import Random
from typing import Any, NamedTuple, Self

from numbersense.core.facts import Fact, Numbers
from numbersense.language import Text, listed, msg
from numbersense.tutor.choosing.practising import CANDIDATES, varied
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question, ask
from numbersense.tutor.skills import SKILLS

FACTS_IN_A_TITLE = 4


class SetFact(NamedTuple):
    """A particular question that an adult has chosen, for a topic or a quiz."""

    skill: str
    numbers: Numbers

    @property
    def written(self) -> Text:
        return SKILLS[self.skill].written(self.numbers)

    def put_to(self, learner: Learner, rng: Random) -> Question:
        """Asks it with no worked example first, because the adult has chosen what comes before it."""
        return replace(ask(learner, Fact(self.skill, self.numbers), rng), new_idea=False)


@dataclass(frozen=True)
class Topic:
    """Either a skill, a standard (a skill with a code and a reach), or a list of facts."""

    skill: str = ""
    code: str = ""
    reach: int = 0
    facts: tuple[SetFact, ...] = ()

    @classmethod
    def load(cls, saved: dict[str, Any]) -> Self:
        facts = tuple(SetFact(skill, tuple(numbers)) for skill, numbers in saved["facts"])
        return cls(saved["skill"], saved["code"], saved["reach"], facts)

    def dump(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def skills(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(fact.skill for fact in self.facts)) or (self.skill,)

    @property
    def in_plain_words(self) -> Text:
        if not self.facts:
            return msg(f"topic.to-{self.skill}", reach=self.reach) if self.reach else SKILLS[self.skill].title
        if len(self.facts) <= FACTS_IN_A_TITLE:
            return listed(fact.written for fact in self.facts)
        shown = self.facts[: FACTS_IN_A_TITLE - 1]
        return msg("topic.and-more", facts=listed(f.written for f in shown), count=len(self.facts) - len(shown))

    @property
    def title(self) -> Text:
        return msg("topic.standard", words=self.in_plain_words, code=self.code) if self.code else self.in_plain_words

    def covers(self, skill: str, numbers: Numbers) -> bool:
        if self.facts:
            return (skill, numbers) in self.facts
        return skill == self.skill and (not self.reach or SKILLS[skill].largest(numbers) <= self.reach)

    def numbers_for(self, learner: Learner, done: int, rng: Random) -> Numbers:
        """Numbers in the topic's skill at the child's own level, or as near to it as the topic's reach allows."""
        skill, numbers = SKILLS[self.skill], varied(learner, self.skill, done, rng)
        if self.covers(self.skill, numbers):
            return numbers
        top = self.reach * skill.size(numbers) // skill.largest(numbers)
        lately = [attempt.numbers for attempt in learner.recent(self.skill)[-max(done, 2) :]]
        candidates = (up_to(self.skill, top, rng) for _ in range(CANDIDATES))
        return min(candidates, key=lambda own: lately.count(" ".join(map(str, own))))


def up_to(skill: str, top: int, rng: Random) -> Numbers:
    """Numbers for a question whose size is at most `top`, and more than half of it."""
    least = SKILLS[skill].levels[0].low
    return SKILLS[skill].invent(rng.randint(max(least, top // 2 + 1), max(least, top)), rng)
