"""The interface of a skill, and helpers for writing one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from dataclasses import dataclass
from math import gcd
from random import Random
from typing import NamedTuple

from numbersense.core.facts import Choice, Numbers
from numbersense.language import Message, Text, msg
from numbersense.language.messages import Value
from numbersense.pieces.marks import Box
from numbersense.tutor.pictures import CANVAS, Look, Picture, side_by_side
from numbersense.tutor.responses.base import Response
from numbersense.tutor.responses.buttons import NumberButtons
from numbersense.tutor.skills import distractors
from numbersense.tutor.skills.distractors import CHOICES
from numbersense.tutor.strategies.steps import Hint
from numbersense.tutor.tasks import TaskKind


class Level(NamedTuple):
    """The smallest and largest sizes of a level's questions, and how their numbers are shown."""

    low: int
    top: int
    look: Look


@dataclass(frozen=True)
class Slip:
    """A common mistake."""

    key: str
    gives: Callable[[Numbers], Collection[Choice]]  # the wrong answers that the mistake would give
    luck: float = 0.25  # the highest chance that a random wrong answer matches it, when it is on offer


class Form(NamedTuple):
    """Another way to put a skill's question, with the same numbers and answer."""

    name: str  # it picks the messages, and saved games store it
    hint: Callable[[Numbers], Hint] | None = None
    picture: Callable[[Numbers], Picture] | None = None
    response: Response | None = None


class Skill(ABC):
    """One kind of question. Its messages are in the Fluent file of the same name."""

    name: str
    treasure: str  # the part for their character that a child earns by practising it
    examples: tuple[Numbers, ...]  # the questions that are worked out to introduce it
    levels: tuple[Level, ...]  # usually from `ladder`
    start: int = 1  # the level of a child who is new to it
    goal: int  # the level from which it can count as mastered
    words: tuple[str, ...] = ()  # the answers, when they are not numbers
    slips: tuple[Slip, ...] = ()
    needs: tuple[str, ...] = ()  # skills that must go well first
    opens_at: int = 0  # the skill waits until the child can add to this, going by their overall estimate
    usual: tuple[int, int] = (5, 100)  # the sizes that suit a child who adds to 5, and one who adds to 100
    sign: str = ""  # the sign between its numbers in the picture
    response: Response = NumberButtons()
    tasks: tuple[TaskKind, ...] = ()  # the ways to answer it by hand
    forms: tuple[Form, ...] = ()
    least = 0  # the smallest answer that makes sense

    def says(self, id: str, /, **values: Value) -> Message:
        return msg(f"{self.name}.{id}", **values)

    @property
    def title(self) -> Message:
        return self.says("title")

    @property
    def luck(self) -> float:
        """The chance of a right guess."""
        return 1 / (len(self.words) or CHOICES)

    @abstractmethod
    def answer(self, numbers: Numbers) -> Choice: ...

    @abstractmethod
    def invent(self, size: int, rng: Random) -> Numbers:
        """Numbers for a question of that size. If there is none, of the nearest size, preferably a smaller one."""

    @abstractmethod
    def hint(self, numbers: Numbers, look: Look) -> Hint:
        """The strategy that suits these numbers, for a child whose level has that look."""

    def hint_teaching(self, strategy: str, numbers: Numbers) -> Hint | None:
        """A hint in the strategy that a child is to learn next, if that suits these numbers."""
        return None

    def form(self, name: str) -> Form | None:
        return next((form for form in self.forms if form.name == name), None)

    def form_in_practice(self, numbers: Numbers) -> str:
        """The form that a made-up question takes, if not the usual one."""
        return ""

    def written(self, numbers: Numbers) -> Text:
        """The question in a few signs, for reports."""
        return self.says("written", a=numbers[0], b=numbers[-1])

    def size(self, numbers: Numbers) -> int:
        """The number that levels are measured by."""
        return max(numbers)

    def largest(self, numbers: Numbers) -> int:
        """The largest number in the question or its answer, which is what reach is measured by."""
        return max(numbers) if self.words else max(*numbers, int(self.answer(numbers)))

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look, canvas: Box = CANVAS) -> Picture:
        """The question's picture. A skill whose picture cannot be taller ignores `canvas`."""
        return side_by_side(numbers, things, look, self.sign, canvas)

    def picture_label(self, numbers: Numbers) -> Text:
        """The picture in words for a screen reader, where the prompt does not say the numbers."""
        return ""

    def wording(self, numbers: Numbers) -> str:
        """The variant of its messages to use, for numbers that get a different picture."""
        return ""

    def choices(self, numbers: Numbers, rng: Random) -> tuple[Choice, ...]:
        if self.words:
            return self.words
        slipped = (int(given) for slip in self.slips for given in slip.gives(numbers))
        return distractors.choices(int(self.answer(numbers)), slipped, self.unit(numbers), self.least, rng)

    def unit(self, numbers: Numbers) -> int:
        """The step between choices. Round numbers get round choices: beside 69 and 71, 30 + 40 would be obvious."""
        shared = gcd(*numbers, int(self.answer(numbers)), 10)
        return shared if len(numbers) > 1 and shared > 2 else 1

    def examples_before(self, asked: Numbers) -> list[Numbers]:
        """Examples to work out first. None gives the answer away, as "5 is 2 and 3" would for "5 is 3 and what?"."""
        family = {*asked, self.answer(asked)}
        return [(n[0] + 2, *n[1:]) if {*n, self.answer(n)} == family else n for n in self.examples]

    def counts_of_numbers(self) -> Collection[int]:
        """How many numbers a question can have. A skill that adds them can have up to 20."""
        fewest = len(self.examples[0])
        return range(fewest, 21) if self.sign == "+" else [fewest]

    def can_ask(self, numbers: Numbers) -> bool:
        """Whether numbers from a game or an adult make a question whose answer is among the choices."""
        return bool(self.words) or int(self.answer(numbers)) >= self.least

    def can_explore(self, numbers: Numbers) -> bool:
        return min(numbers) >= 1 and max(numbers) <= (10 if len(numbers) > 1 else 20)

    def nudged(self, numbers: Numbers, place: int, by: int) -> Numbers:
        """The numbers after a tap on the plus or minus under one of them, in `explore`."""
        return tuple(number + by * (own == place) for own, number in enumerate(numbers))

    def level(self, number: int) -> Level:
        return self.levels[max(1, min(number, len(self.levels))) - 1]

    def difficulty(self, level: int, numbers: Numbers) -> int:
        """The level that a question really has. Dice often give easier or harder numbers than the child's own level."""
        size, level = self.size(numbers), min(level, len(self.levels))
        while level < len(self.levels) and size > self.level(level).top:
            level += 1
        while level > 1 and size < self.level(level).low:
            level -= 1
        return level

    def slip(self, numbers: Numbers, given: Choice) -> Slip | None:
        return next((slip for slip in self.slips if given in slip.gives(numbers)), None)

    def slipped(self, slip: Slip, numbers: Numbers) -> list[Choice]:
        """The wrong answers that the slip would give."""
        return [given for given in slip.gives(numbers) if given != self.answer(numbers)]

    def describe(self, number: int) -> Text:
        level = self.level(number)
        return msg(f"level.{level.look}", top=level.top)


def ladder(low: int, **tops: tuple[int, ...]) -> tuple[Level, ...]:
    """Builds levels from the largest size of each, given for each look. Each overlaps the one before a little."""
    levels: list[Level] = []
    for look, numbers in tops.items():
        for top in numbers:
            smaller = [level.top for level in levels if level.top < top]
            levels.append(Level(max(low, min(max(smaller, default=0) + 1, top - 2)), top, Look(look)))
    return tuple(levels)


def part_of(whole: int, parts: range, rng: Random) -> int:
    """Picks one of `parts` to split off a two-digit number, for adding or taking away.

    It mostly has two digits, and then needs regrouping half of the time. Sometimes it is only ones, or only tens.
    """
    mixed = [part for part in parts if part > 10 and part % 10]
    regrouping = [part for part in mixed if part % 10 > whole % 10]
    plain = [part for part in mixed if part % 10 <= whole % 10]
    ones, tens = [part for part in parts if part < 10], [part for part in parts if part % 10 == 0]
    # Children meet 23 + 5 well before 23 + 15.
    kinds = [regrouping, plain, tens, ones, *([ones] * 3 if whole <= 30 else [regrouping, plain])]
    return rng.choice(rng.choice([kind for kind in kinds if kind]))
