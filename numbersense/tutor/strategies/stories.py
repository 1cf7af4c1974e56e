"""Acting a story out: with its own things if there are few, and otherwise on a line."""

from dataclasses import replace
from itertools import accumulate

from numbersense.pieces.counters import CELL, frames, plate
from numbersense.pieces.marks import Panel, mark, shifted
from numbersense.pieces.tray_mat import TrayMat, mat
from numbersense.tutor.pictures.stories import FIND_THE_GAP, Plot, Story
from numbersense.tutor.strategies.counting import count_each
from numbersense.tutor.strategies.frames import bring, fill, to_take_from
from numbersense.tutor.strategies.jumps import jumps, jumps_between
from numbersense.tutor.strategies.matching import count_the_extra, to_match
from numbersense.tutor.strategies.steps import BY_ONES, Hint, asks, carry, named


def acted_out(story: Story) -> Hint:
    return named(_one_by_one(story) if story.size <= BY_ONES else _along_a_line(story), story.plot)


def _one_by_one(story: Story) -> Hint:
    larger, smaller, things = story.larger, story.smaller, story.things
    if story.plot == Plot.TOGETHER:
        return put_together(larger, smaller, things)
    if story.plot == Plot.PART:
        return take_apart(larger, smaller, things)
    if story.plot == Plot.HOW_MANY_FEWER:
        return how_many_fewer(larger, smaller, things)
    if story.is_sum:
        return bring(larger, smaller, face=things, unit=1)
    if story.plot == Plot.CAME:
        return fill(smaller, larger, things, unit=1)
    going, says = (story.answer, "gone") if story.plot == Plot.WENT else (smaller, "ten")
    board = to_take_from(larger, going, things).showing(f"{larger} -gone", "ten")
    return Hint(board, (carry("ten", "gone", going, says=says, unit=1),))


def put_together(mine: int, owls: int, things: str) -> Hint:
    first = plate("mine", "a" * mine, face=things).under("child")
    plates = first.beside(plate("owls", "a" * owls, face=things).under("friend"))
    hint = count_each(plates, sentence=(f"{mine} {owls}", f"{mine}+{owls}"))
    return replace(hint, steps=(hint.steps[0]._replace(ask=asks("count-all")),))


def take_apart(whole: int, mine: int, things: str) -> Hint:
    """Either plate has room for the whole, so its size gives nothing away."""
    first = plate("mine", "", whole, face=things).under("child")
    plates = first.beside(plate("owls", "", whole, face=things).under("friend"))
    board = mat(frames("whole", "a" * whole, whole, things), plates).showing(str(whole), "mine whole+owls")
    steps = (
        carry("whole", "mine", mine, asks("your-plate", count=mine), "mine"),
        carry("whole", "owls", whole - mine, asks("owls-plate"), "owls"),
    )
    return Hint(board, steps)


def _with_owners(board: TrayMat) -> TrayMat:
    """Owl stands before the top row, and the child before the bottom one."""
    rows, *other_parts = board.parts
    (width, height, marks), *panels = rows.panels
    owners = [mark("actor", CELL / 2, height * down, CELL + 8, friend=down < 0.5) for down in (0.25, 0.75)]
    first = Panel(width + CELL + 8, height, [*owners, *shifted(marks, CELL + 8, 0)])
    return replace(board, parts=(rows._replace(panels=(first, *panels)), *other_parts))


def to_find_partners(story: Story) -> TrayMat:
    return _with_owners(to_match(story.larger, story.smaller, face=story.things))


def how_many_fewer(owls: int, mine: int, things: str) -> Hint:
    hint = count_the_extra(owls, mine, face=things)
    assert isinstance(hint.mat, TrayMat)
    return Hint(_with_owners(hint.mat), (hint.steps[0]._replace(ask=asks("no-partner")),))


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
    if story.plot not in FIND_THE_GAP:
        return jumps(story.larger, split_into_jumps(story.larger, story.answer - story.larger))
    start, end = (story.larger, story.smaller) if story.plot == Plot.WENT else (story.smaller, story.larger)
    return jumps_between(list(accumulate(split_into_jumps(start, end - start), initial=start)))
