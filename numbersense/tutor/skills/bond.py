"""A whole is split in two. What is the other part?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.pieces.counters import FRAME, bowl, frames
from numbersense.pieces.marks import Box, mark
from numbersense.pieces.tray_mat import mat
from numbersense.tutor.pictures import CANVAS, Look, Picture, amount, on
from numbersense.tutor.responses.buttons import NumberButtons
from numbersense.tutor.skills.base import Skill, Slip, ladder
from numbersense.tutor.strategies.frames import IN_FRAMES, SPARE, fill, other_part
from numbersense.tutor.strategies.jumps import count_up, jumps
from numbersense.tutor.strategies.steps import BY_ONES, Hint, named
from numbersense.tutor.tasks import Task, TaskKind, jump_the_gap


def _make_the_whole(numbers: Numbers) -> Task:
    """One part is in the frames already. Filling them up takes no thought, so then the child says how many it took."""
    whole, part = numbers
    room = FRAME * (1 + (whole > FRAME))
    board = mat(frames("frame", "A" * part, room), bowl("bowl", "b", whole - part + SPARE), touches=whole == room)
    if whole == room:
        return Task(board, "fill")
    return Task(board.asking(f"{part} b", "frame"), "make", "b", wanted=str(whole), offers=lambda n: f"{part} + {n}")


def _another_way(numbers: Numbers) -> Task:
    """Any two parts are right, except those that are shown. The answer is then the red part, given the blue."""
    whole, part = numbers
    shown = next(n for n in (whole // 2, whole - 1, 1) if n != part)
    bowls = bowl("blue", "a", whole - 1).beside(bowl("red", "b", whole + 1))
    return Task(
        mat(frames("frame", "", FRAME * (1 + (whole >= FRAME))), bowls).asking("a b", "frame"),
        "another",
        "b",
        wanted=f"{whole} = {shown} + {whole - shown}",
        needs_some=("a", "b", f"a-{shown}"),
        own_numbers=lambda made: (whole, min(made.value("a"), whole)),
        offers=lambda n: f"{part} + {n}",
    )


class Bond(Skill):
    name = "bond"
    levels = ladder(2, dots=(4, 5, 6), both=(7, 8, 10), numerals=(10, 12, 15, 18, 20, 30, 50, 100))
    treasure = "wand"
    examples = ((5, 2),)
    start = 3
    goal = 7
    needs = ("add",)
    opens_at = 5
    usual = (4, 70)
    response = NumberButtons(dots_before_a_miss=True)
    tasks = (
        TaskKind("make", lambda n: 0 < n[1] < n[0] <= IN_FRAMES, _make_the_whole, is_optional=False),
        TaskKind("another", lambda n: 0 < n[1] < n[0] and 4 <= n[0] <= FRAME, _another_way, is_optional=False),
        TaskKind("gap", lambda n: n[1] < n[0] > IN_FRAMES, lambda n: jump_the_gap(n[1], n[0])),
    )
    slips = (
        Slip("whole", lambda n: [n[0]] if n[1] < n[0] else []),
        Slip("adds", lambda n: [n[0] + n[1]] if n[1] < n[0] else []),
        Slip("ten-over", lambda n: [n[0] - n[1] + 10] if n[0] > 20 and n[1] % 10 > n[0] % 10 else []),
    )

    def answer(self, numbers: Numbers) -> int:
        return numbers[0] - numbers[1]

    def invent(self, size: int, rng: Random) -> Numbers:
        if size <= 20:
            whole = 10 if 10 < size <= 13 and rng.random() < 0.5 else size
            return whole, rng.randint(1 + whole // 11, whole - 1)
        whole = size - size % (5 if size < 30 else 10)
        step = rng.choice((1, 1, 5, 10) if whole > 30 else (1, 1, 1, 5))
        return whole, rng.choice(range(max(2, step), whole - 1, step))

    def can_explore(self, numbers: Numbers) -> bool:
        return 1 <= numbers[1] <= numbers[0] <= 20

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look, canvas: Box = CANVAS) -> Picture:
        side = min(150, 0.42 * canvas.height)
        top, low = canvas.y, canvas.y + canvas.height - side
        marks = [mark("line", 180, top + side + 4, 3, to=[x, low - 4]) for x in (100, 260)]
        for of, box in enumerate((Box(105, top, 150, side), Box(21, low, 150, side))):
            thing = "die" if look != Look.NUMERALS and numbers[0] <= 6 else ""
            marks += amount(numbers[of], thing, Look.DOTS if thing else Look.NUMERALS, box, of)
        return on(canvas, [*marks, mark("stone", 264, low + side / 2, min(side, 124), text="?", colour="yellow")])

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        whole, part = numbers
        if whole == part:
            return named(jumps(whole, [-part]), "none")
        if whole > IN_FRAMES:
            return count_up(part, whole)
        if look != Look.DOTS or whole > BY_ONES:
            return other_part(part, whole)
        return named(fill(part, whole, unit=1), "")

    def written(self, numbers: Numbers) -> str:
        return f"{numbers[0]} = {numbers[1]} + ?"
