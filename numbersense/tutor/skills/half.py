"""What is half of this?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.pieces.counters import plate
from numbersense.pieces.marks import Box, mark
from numbersense.tutor.pictures import CANVAS, WIDTH, Look, Picture, amount, in_pieces, on
from numbersense.tutor.skills.base import Skill, Slip, ladder
from numbersense.tutor.strategies.sharing import MOST_DEALT, share, to_share
from numbersense.tutor.strategies.steps import Hint
from numbersense.tutor.tasks import Task, TaskKind

MOST = 200
SIDES, TRAY = (90, 270), 82


def _share_them(numbers: Numbers) -> Task:
    return Task(to_share(numbers[0]), "share", "left", needs_none=("pile",))


def _tens_only(number: int) -> list[int]:
    """The slip of dropping an odd ten, so that half of 34 is 12."""
    return [number // 20 * 10 + number % 10 // 2] if number > 20 and number // 10 % 2 else []


class Half(Skill):
    name = "half"
    levels = ladder(2, dots=(4, 6, 10), both=(14, 20, 30), numerals=(40, 50, 70, 100))
    treasure = "ice-cream"
    examples = ((6,),)
    start = 3
    goal = 6
    needs = ("double",)
    opens_at = 9
    usual = (4, 80)
    least = 1
    tasks = (
        TaskKind("share", lambda n: n[0] <= 100, _share_them, is_optional=False),
        TaskKind("heaps", lambda n: MOST_DEALT < n[0] <= 100, lambda n: Task(to_share(n[0]).asking())),
    )
    slips = (
        Slip("doubles", lambda n: [2 * n[0]]),
        Slip("whole", lambda n: [n[0]]),
        Slip("odd-ten", lambda n: _tens_only(n[0])),
    )

    def answer(self, numbers: Numbers) -> int:
        return numbers[0] // 2

    def invent(self, size: int, rng: Random) -> Numbers:
        return (max(2, min(size, MOST) // 2 * 2),)

    def unit(self, numbers: Numbers) -> int:
        return 1 if numbers[0] % 10 else 5

    def can_ask(self, numbers: Numbers) -> bool:
        return numbers[0] % 2 == 0 and 2 <= numbers[0] <= MOST

    def can_explore(self, numbers: Numbers) -> bool:
        return self.can_ask(numbers) and numbers[0] <= 100

    def nudged(self, numbers: Numbers, place: int, by: int) -> Numbers:
        return (numbers[0] + 2 * by,)

    def examples_before(self, asked: Numbers) -> list[Numbers]:
        return [(8,)] if asked in self.examples else list(self.examples)

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look, canvas: Box = CANVAS) -> Picture:
        (number,), is_upright = numbers, canvas.height > canvas.width
        pile = canvas._replace(height=canvas.height - TRAY - 6)
        if look == Look.NUMERALS or number > 100 or (things[:1] == ("die",) and number <= 6):
            whole = amount(number, things[0] if things else "", Look.DOTS if look == Look.BOTH else look, pile, 0)
        elif number <= MOST_DEALT:
            loose = plate("", "a" * number, across=min(number, 5 if is_upright else 10))
            whole = [m for m in loose.marks(pile) if m["kind"] == "dot"]
        else:
            whole = in_pieces(number, pile)
        y = canvas.y + canvas.height - TRAY / 2 + 4
        trays = [
            mark("tray", x, y, 172, tall=TRAY, colour=tint) for x, tint in zip(SIDES, ("ice", "pink"), strict=True)
        ]
        unknown = [mark("stone", x + 40, y, 58, text="?", colour="yellow") for x in SIDES]
        sharers = [mark("actor", x - 38, y, 78, friend=x > WIDTH / 2) for x in SIDES]
        return on(canvas, [*trays, *whole, *sharers, *unknown])

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        return share(numbers[0])
