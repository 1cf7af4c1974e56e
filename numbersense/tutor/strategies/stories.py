"""Acting a story out: with its own things if there are few, and otherwise on a line."""

from itertools import accumulate

from numbersense.tutor.pictures.stories import Plot, Story
from numbersense.tutor.strategies.frames import bring, fill, to_take_from
from numbersense.tutor.strategies.jumps import jumps, jumps_between
from numbersense.tutor.strategies.steps import BY_ONES, Hint, carry, named


def acted_out(story: Story) -> Hint:
    return named(_one_by_one(story) if story.size <= BY_ONES else _along_a_line(story), story.plot)


def _one_by_one(story: Story) -> Hint:
    larger, smaller, things = story.larger, story.smaller, story.things
    if story.is_sum:
        return bring(larger, smaller, face=things, unit=1)
    if story.plot == Plot.CAME:
        return fill(smaller, larger, things, unit=1)
    going, says = (story.answer, "gone") if story.plot == Plot.WENT else (smaller, "ten")
    board = to_take_from(larger, going, things).showing(f"{larger} -gone", "ten")
    return Hint(board, (carry("ten", "gone", going, says=says, unit=1),))


def split_into_jumps(start: int, by: int) -> list[int]:
    """The tens and then the ones, stopping at a ten. A single jump would give the answer, so it is split."""
    way = 1 if by > 0 else -1
    tens, ones = abs(by) // 10 * 10, abs(by) % 10
    to_ten = min(ones, -way * start % 10)
    lengths = [length for length in (tens, to_ten, ones - to_ten) if length]
    if len(lengths) == 1 and tens < 100:
        unit = 10 if tens else 1
        count = abs(by) // unit
        lengths = [unit] * count if count <= 4 else [unit * (count // 2), unit * (count - count // 2)]
    return [way * length for length in lengths]


def _along_a_line(story: Story) -> Hint:
    """Jumps to the answer, or across the gap if the gap is what the story asks for."""
    if story.plot not in (Plot.CAME, Plot.WENT, Plot.HOW_MANY_MORE):
        return jumps(story.larger, split_into_jumps(story.larger, story.answer - story.larger))
    start, end = (story.larger, story.smaller) if story.plot == Plot.WENT else (story.smaller, story.larger)
    return jumps_between(list(accumulate(split_into_jumps(start, end - start), initial=start)))
