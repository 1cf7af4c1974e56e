"""What a small group works on between its two checks, and the script of each of its meetings."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from random import Random
from typing import Any, Self

from numbersense.core.answers import Attempt
from numbersense.core.facts import Choice, Fact, Numbers
from numbersense.language import Message, msg
from numbersense.tutor.course import LESSONS
from numbersense.tutor.course.remedies import REMEDIES
from numbersense.tutor.learner.heights import parse
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.pictures import Look
from numbersense.tutor.question import Question, ask
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Skill, Slip
from numbersense.tutor.strategies.reading import Strategy

IN_A_CHECK = 5  # questions for each child
FACTS, DRAWS = 32, 400
LOOKED_BACK = 20  # each child's answers
A_STEP_UP = 1.3
ENOUGH_TO_SPLIT = 10  # with this many facts, the checks' are never taught


class Part(StrEnum):
    """A part of a meeting."""

    WATCH = "watch"  # the pieces move while the teacher thinks aloud
    TURN = "turn"  # one child moves them, step by step
    OWN_WAY = "own-way"  # the children agree a way of their own, and then see the tutor's
    CATCH = "catch"  # the robot gives an answer, which they prove right or wrong
    DRAW = "draw"  # they draw it, and then see the pieces
    IMAGINE = "imagine"  # they say how the pieces would move, and then see
    ASK = "ask"  # questions for each child, which are recorded
    CLOSE = "close"  # the same idea with things from the classroom

    @property
    def is_posed_first(self) -> bool:
        return self in (Part.OWN_WAY, Part.CATCH, Part.DRAW, Part.IMAGINE)


# The meetings go from pieces, through pictures, to numbers alone. Each part comes so many times.
SCRIPTS = {
    "build": {Part.WATCH: 2, Part.TURN: 1, Part.ASK: 2, Part.CLOSE: 1},
    "say": {Part.WATCH: 1, Part.TURN: 1, Part.OWN_WAY: 1, Part.ASK: 2, Part.CLOSE: 1},
    "catch": {Part.WATCH: 1, Part.CATCH: 3, Part.ASK: 2, Part.CLOSE: 1},
    "picture": {Part.WATCH: 1, Part.DRAW: 2, Part.ASK: 2, Part.CLOSE: 1},
    "alone": {Part.IMAGINE: 2, Part.CATCH: 1, Part.ASK: 3, Part.CLOSE: 1},
}
WAY_OUT = {("add", "one-short"): Strategy.COUNT_ON, ("add", "ten-lost"): Strategy.MAKE_TEN}  # what their hints teach
FOR_A_SLIP = ("build", "catch", "alone")


@dataclass(frozen=True)
class Aim:
    """A skill, or one slip in it. Step 0 is the check before, the meetings follow, and the last is the check after."""

    skill: str
    slip_key: str
    look: Look
    facts: tuple[Numbers, ...]  # the smallest first

    @classmethod
    def of(cls, skill: Skill, slip: Slip | None, top: int, missed: Sequence[Numbers] = ()) -> Self:
        """Facts up to the size `top`. With a slip they are ones where it can show, starting with those `missed`."""
        rng, least = Random(top), skill.levels[0].low
        drawn = [skill.invent(rng.randint(max(least, top // 2), max(least, top)), rng) for _ in range(DRAWS)]
        facts = drawn
        if slip:
            facts = [n for n in (*missed[: FACTS // 4], *_remedial(skill, slip, top), *drawn) if skill.slipped(slip, n)]
        facts = list(dict.fromkeys(facts or drawn))[:FACTS]
        if slip and skill.words:  # or one word could be right every time
            facts = list(dict.fromkeys([*facts[: FACTS // 2], *drawn]))[:FACTS]
        look = next((level.look for level in skill.levels if level.top >= top), skill.levels[-1].look)
        return cls(skill.name, slip.key if slip else "", look, tuple(sorted(facts, key=skill.size)))

    @classmethod
    def for_children(cls, skill: Skill, slip: Slip | None, attempts: Iterable[Sequence[Attempt]]) -> Self:
        """A slip is taught at the size where they make it, and a need just past what they get right."""
        lately = [(parse(attempt.numbers), attempt) for own in attempts for attempt in own[-LOOKED_BACK:]]
        if slip and (missed := [n for n, attempt in lately if attempt.given in map(str, skill.slipped(slip, n))]):
            return cls.of(skill, slip, _upper_quartile(map(skill.size, missed)), list(dict.fromkeys(missed)))
        solid = _upper_quartile([0, *(skill.size(numbers) for numbers, attempt in lately if attempt.right)])
        return cls.of(
            skill, slip, next((own for own in skill.levels if own.top >= A_STEP_UP * solid), skill.levels[-1]).top
        )

    @classmethod
    def load(cls, saved: dict[str, Any]) -> Self:
        return cls(saved["skill"], saved["slip_key"], Look(saved["look"]), tuple(map(tuple, saved["facts"])))

    def dump(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def slip(self) -> Slip | None:
        return next((slip for slip in SKILLS[self.skill].slips if slip.key == self.slip_key), None)

    def is_on(self, skill: Skill, slip: Slip | None) -> bool:
        return self.skill == skill.name and self.slip == slip

    @property
    def scripts(self) -> tuple[str, ...]:
        return FOR_A_SLIP if self.slip_key else tuple(SCRIPTS)

    @property
    def steps(self) -> range:
        return range(len(self.scripts) + 2)

    def is_a_check(self, step: int) -> bool:
        return step in (0, self.steps[-1])

    def title(self, step: int) -> Message:
        if self.is_a_check(step):
            return msg("meeting.check-after" if step else "meeting.check-before")
        return msg("meeting.title", number=step, count=len(self.scripts), name=msg(f"meeting.{self.scripts[step - 1]}"))

    def _half(self, which: int) -> Sequence[Numbers]:
        """The checks have one half of the facts, and the meetings the other. 2 + 9 and 9 + 2 go together."""
        kinds = list(dict.fromkeys(tuple(sorted(numbers)) for numbers in self.facts))
        own = kinds[which::2] if len(kinds) >= ENOUGH_TO_SPLIT else kinds
        return [numbers for numbers in self.facts if tuple(sorted(numbers)) in own]

    def to_check(self, child_id: str) -> list[Numbers]:
        """A child gets the same questions in both checks, and seldom their neighbour's."""
        facts, rng = self._half(0), Random(child_id)
        shares = (facts[len(facts) * n // IN_A_CHECK : len(facts) * (n + 1) // IN_A_CHECK] for n in range(IN_A_CHECK))
        chosen = [rng.choice(share or facts) for share in shares]
        return rng.sample(chosen, len(chosen))

    def to_teach(self, step: int, seed: str) -> list[Numbers]:
        """The first meetings keep to the smaller facts."""
        facts = self._half(1)
        facts = facts[: max(ENOUGH_TO_SPLIT, len(facts) * (step + 2) // len(self.steps))]
        return Random(seed).sample(facts, len(facts))

    def put_to(self, learner: Learner, numbers: Numbers, rng: Random) -> Question:
        teaches = WAY_OUT.get((self.skill, self.slip_key), "")
        question = replace(
            ask(learner, Fact(self.skill, numbers), rng), shown_as=self.look, new_idea=False, teaches=teaches
        )
        return offering(question, self.slip, rng) if self.slip else question

    def claim(self, question: Question, rng: Random) -> Choice:
        """A wrong answer for the children to catch. It is what their own slip would give, if it can be."""
        skill = SKILLS[self.skill]
        likely = (
            given for slip in filter(None, (self.slip, *skill.slips)) for given in skill.slipped(slip, question.numbers)
        )
        return next(likely, rng.choice([choice for choice in question.choices if choice != question.answer]))


def offering(question: Question, slip: Slip, rng: Random) -> Question:
    """The question with the slip's answer among its choices, which it otherwise is only some of the time."""
    if not (wanted := SKILLS[question.skill].slipped(slip, question.numbers)):
        return question
    offer = next((given for given in wanted if given in question.choices), wanted[-1])
    if offer not in question.choices:
        dropped = rng.choice([c for c in question.choices if c not in (question.answer, *question.offers)])
        question = replace(question, choices=tuple(sorted({*question.choices, offer} - {dropped})))
    return replace(question, offers=(*question.offers, offer))


def _upper_quartile(sizes: Iterable[int]) -> int:
    in_order = sorted(sizes)
    return in_order[len(in_order) * 3 // 4]


def _remedial(skill: Skill, slip: Slip, top: int) -> list[Numbers]:
    """The facts of the lessons that treat the slip, whose hints teach the way out of it."""
    lessons = (LESSONS[number] for number in REMEDIES[skill.name][slip.key].values())
    facts = [
        n for lesson in lessons if lesson.skill == skill.name for n in lesson.facts if top // 2 <= skill.size(n) <= top
    ]
    return Random(top).sample(facts, len(facts))
