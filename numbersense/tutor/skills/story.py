"""A story about the child, with a sum or a difference in it."""

from dataclasses import replace
from random import Random

from numbersense.core.facts import Numbers
from numbersense.language import Text
from numbersense.pieces.line import open_line
from numbersense.pieces.marks import Box
from numbersense.tutor.pictures import CANVAS, Look, Picture, acting
from numbersense.tutor.pictures.stories import FIND_THE_GAP, IN_PARTS, Plot, story_of
from numbersense.tutor.skills.base import Skill, Slip, ladder
from numbersense.tutor.strategies.frames import IN_FRAMES, to_act_with
from numbersense.tutor.strategies.jumps import by_place
from numbersense.tutor.strategies.steps import BY_ONES, Hint
from numbersense.tutor.strategies.stories import acted_out, to_find_partners
from numbersense.tutor.tasks import Task, TaskKind, gap_from

MOST = 999


def _act_it_out(numbers: Numbers) -> Task:
    """The frames hold the number to start from. Whether things come or go is for the child to decide."""
    story = story_of(numbers)
    first = story.smaller if story.written_as == Plot.CAME else story.larger
    return Task(to_act_with(first, story.size, story.things), "act")


def _jump_it_out(numbers: Numbers) -> Task:
    """The line has room on both sides of the story's first number, and no sum above it."""
    story = story_of(numbers)
    start, by = story.larger, story.smaller
    if story.plot in FIND_THE_GAP:
        start, end = (start, by) if story.plot == Plot.WENT else (by, start)
        return Task(replace(gap_from(start, end), title=""), "gap")
    either_way = [*by_place(start, by), *by_place(start + by, -by), *by_place(start, -by)]
    return Task(replace(open_line(start, either_way), ball="?").asking(f"{start} jumps", "place"), "jump")


def _is_to_act(numbers: Numbers) -> bool:
    story = story_of(numbers)
    return story.size <= IN_FRAMES and story.plot not in acting.COMPARING


def _is_to_match(numbers: Numbers) -> bool:
    story = story_of(numbers)
    return story.size <= BY_ONES and story.plot in acting.COMPARING


class StorySkill(Skill):
    name = "story"
    levels = ladder(2, dots=(4, 5, 7), both=(10, 14), numerals=(20, 30, 50, 70, 99))
    treasure = "dragon"
    examples = ((1, 3),)
    start = 3
    goal = 6
    needs = ("add",)
    opens_at = 4
    usual = (4, 70)
    tasks = (
        TaskKind("act", _is_to_act, _act_it_out),
        TaskKind("match", _is_to_match, lambda n: Task(to_find_partners(story_of(n)), "match")),
        TaskKind("jumps", lambda n: not _is_to_act(n) and not _is_to_match(n), _jump_it_out),
    )
    slips = (
        Slip("other-way", lambda n: [n[0] + n[1] if n[0] > n[1] else n[1] - n[0]]),
        Slip("repeats", lambda n: [number for number in n if number != story_of(n).answer], luck=0.5),
    )

    def answer(self, numbers: Numbers) -> int:
        return story_of(numbers).answer

    def size(self, numbers: Numbers) -> int:
        return story_of(numbers).size

    def invent(self, size: int, rng: Random) -> Numbers:
        size = max(2, min(size, MOST))
        least = 1 if size < 8 else 2 + size // 15
        if rng.random() < (0.5 if size < 8 else 0.4):
            smaller = rng.randint(least, size // 2)
            return smaller, size - smaller
        return size, rng.randint(least, size - least)

    def can_ask(self, numbers: Numbers) -> bool:
        return min(numbers) >= 1 and self.size(numbers) <= MOST

    def examples_before(self, asked: Numbers) -> list[Numbers]:
        """An example of the same kind: a sum before a sum, and a difference before a difference."""
        examples = (*self.examples, (2, 4)) if story_of(asked).is_sum else ((5, 3), (6, 3), (4, 3))
        family = {*asked, self.answer(asked)}
        return [next(n for n in examples if self.answer(n) != self.answer(asked) and {*n, self.answer(n)} != family)]

    def wording(self, numbers: Numbers) -> str:
        story = story_of(numbers)
        return f"{story.plot}-{story.things}"

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look, canvas: Box = CANVAS) -> Picture:
        story = story_of(numbers)
        scene = acting.scene(story, look)
        has_owl = story.plot in (*acting.COMPARING, *IN_PARTS)
        return acting.upright(scene) if canvas.height > canvas.width and not has_owl else scene

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        return acted_out(story_of(numbers))

    def written(self, numbers: Numbers) -> Text:
        story = story_of(numbers)
        return self.says(f"written-{story.written_as}", larger=story.larger, smaller=story.smaller)
