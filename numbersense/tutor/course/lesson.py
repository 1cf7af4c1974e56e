"""What a lesson is made of."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from numbersense.core.faces import ORDINARY, Faces
from numbersense.core.facts import Numbers
from numbersense.language import Message, msg
from numbersense.tutor.pictures import Look, Picture
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.strategies.steps import Hint


class Slide(NamedTuple):
    shows: Hint | Picture
    is_performed: bool = False  # the child takes the hint's steps

    @property
    def plays(self) -> bool:
        """Whether the tutor takes its steps. Such a slide has a second message, `-then`, which is said over them."""
        return isinstance(self.shows, Hint) and not self.is_performed


def performed(hint: Hint) -> Slide:
    return Slide(hint, is_performed=True)


@dataclass(frozen=True)
class Lesson:
    """One lesson. Its messages are in the Fluent file of its number, and the adult's notes are in its notebook."""

    number: int
    skill: str
    look: Look
    facts: tuple[Numbers, ...]  # every question that practises the lesson's idea
    watch: tuple[Slide, ...]
    other_way: tuple[Slide, ...]  # a different explanation, for a child whom the first did not reach
    talk: tuple[Hint | Picture, Hint | Picture]  # what a class talks about, after watching and after the game
    game: str = "quick"
    faces: Faces = ORDINARY  # chosen so that the game's own rolls raise the lesson's idea, where dice can
    level: int = 0  # in place of `faces`, the key of a thinking game's level
    builds_on: int | None = None
    form: str = ""  # how its questions are put, if not in the skill's usual way
    other_skill: str = ""  # half of its questions put the same numbers in this skill
    kind_of: Callable[[Numbers], object] = len  # where its facts are of several kinds, the last five have each
    ready_at: int = 0  # the size that a child needs first, where its questions are easier than others of their size

    def says(self, id: str) -> Message:
        return msg(f"lesson-{self.number:02}.{id}")

    @property
    def title(self) -> Message:
        return msg("lesson.title", number=self.number, title=self.says("title"))

    @property
    def skills(self) -> tuple[str, ...]:
        return (self.skill, self.other_skill) if self.other_skill else (self.skill,)

    @cached_property
    def top(self) -> int:
        return max(map(SKILLS[self.skill].size, self.facts))

    @cached_property
    def easier_facts(self) -> list[Numbers]:
        by_size = sorted(self.facts, key=SKILLS[self.skill].size)
        return by_size[: max(4, len(by_size) // 2)]


def each(numbers: Iterable[int]) -> tuple[Numbers, ...]:
    return tuple((number,) for number in numbers)


def solved_by(strategy: str, skill: str, look: Look, facts: Iterable[Numbers]) -> tuple[Numbers, ...]:
    """The facts whose hint teaches that strategy, so that a lesson's hints always match its idea."""
    return tuple(numbers for numbers in facts if SKILLS[skill].hint(numbers, look).strategy == strategy)
