"""What makes both sides the same? a + b = c + ?"""

from dataclasses import replace
from random import Random

from numbersense.core.facts import Numbers
from numbersense.pieces.counters import ROW, bowl, frames, plate
from numbersense.pieces.line import Line
from numbersense.pieces.marks import Box, Mark, mark, text
from numbersense.pieces.tray_mat import TrayMat, mat
from numbersense.tutor.pictures import CANVAS, Look, Picture
from numbersense.tutor.skills.base import Skill, Slip, ladder
from numbersense.tutor.strategies.frames import SPARE
from numbersense.tutor.strategies.jumps import count_up
from numbersense.tutor.strategies.steps import Hint, carry, named
from numbersense.tutor.tasks import Task, TaskKind

MOST, MOST_COUNTERS, MOST_MOVED = 100, 20, 10
LEFT, RIGHT, PAN_Y, DIP = 84, 276, 100, 15


def load(pieces: str, x: float, y: float, room: int) -> list[Mark]:
    """Counters that stand on a pan at that place, the first ones lowest."""
    tall = 60 if room <= 10 else 84
    held = plate("", pieces, max(room, 2 * ROW), ROW).marks(Box(x - 74, 0, 148, tall))
    return [{**each, "y": y + 2 - each["y"], "worth": 0} for each in held if each["kind"] == "dot"]


def _scales(numbers: Numbers, has_counters: bool) -> list[Mark]:
    a, b, c = numbers
    dip = DIP if a + b > c else 0
    left, right = PAN_Y + dip, PAN_Y - dip
    return [
        mark("beam", 180, PAN_Y + 50, RIGHT - LEFT, dip=dip),
        mark("pan", LEFT, left, 156),
        mark("pan", RIGHT, right, 156),
        *(load("a" * a + "b" * b, LEFT, left, a + b) + load("c" * c, RIGHT, right, a + b) if has_counters else ()),
        text(a, LEFT - 40, left + 19, 34, colour="blue", of=0, worth=a),
        text("+", LEFT, left + 19, 30),
        text(b, LEFT + 40, left + 19, 34, colour="red", of=1, worth=b),
        text(c, RIGHT - 40, right + 19, 34, colour="green", of=2, worth=c),
        text("=", 180, PAN_Y + 16, 44),
        text("+", RIGHT, right + 19, 30),
        mark("stone", RIGHT + 40, right + 19, 44, text="?", colour="yellow"),
    ]


def _to_level(numbers: Numbers) -> TrayMat:
    """A frame for each side, to ten. The child adds to the right one."""
    a, b, c = numbers
    sides = frames("left", "a" * a + "b" * b).closed().beside(frames("right", "C" * c))
    return mat(sides, bowl("bowl", "e", a + b - c + SPARE)).asking(f"{a} {b}", f"{c} e", compares="scales")


def _is_few(numbers: Numbers) -> bool:
    return numbers[2] < numbers[0] + numbers[1] <= MOST_MOVED


class Balance(Skill):
    name = "balance"
    levels = ladder(3, dots=(4, 5, 6), both=(8, 10, 12), numerals=(15, 20))
    treasure = "hoop"
    examples = ((3, 2, 1),)
    start = 3
    goal = 6
    needs = ("add", "bond")
    opens_at = 10
    usual = (3, 45)
    tasks = (TaskKind("level", _is_few, lambda n: Task(_to_level(n), "level", "e"), is_optional=False),)
    slips = (
        Slip("total", lambda n: [n[0] + n[1]] if n[2] else []),
        Slip("adds-all", lambda n: [sum(n)] if n[2] else []),
    )

    def answer(self, numbers: Numbers) -> int:
        return numbers[0] + numbers[1] - numbers[2]

    def size(self, numbers: Numbers) -> int:
        return numbers[0] + numbers[1]

    def largest(self, numbers: Numbers) -> int:
        return self.size(numbers)

    def invent(self, size: int, rng: Random) -> Numbers:
        size = max(3, min(size, MOST))
        parts = range(1 + size // 10, size - size // 10)
        a = rng.choice(parts)
        # A number that is on both sides is avoided, because the answer could then be copied.
        fresh = [c for c in parts if c not in (a, size - a)]
        return a, size - a, rng.choice(fresh or [size - a])

    def can_ask(self, numbers: Numbers) -> bool:
        return min(numbers) >= 0 and self.answer(numbers) >= 0 and 0 < self.size(numbers) <= MOST

    def can_explore(self, numbers: Numbers) -> bool:
        return self.can_ask(numbers) and min(numbers) >= 1 and self.size(numbers) <= MOST_COUNTERS

    def examples_before(self, asked: Numbers) -> list[Numbers]:
        return [next(n for n in (*self.examples, (3, 1, 2)) if self.answer(n) != self.answer(asked))]

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look, canvas: Box = CANVAS) -> Picture:
        return Picture(_scales(numbers, look != Look.NUMERALS and self.size(numbers) <= MOST_COUNTERS))

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        side, c = self.size(numbers), numbers[2]
        if side == c:
            hint = Hint(mat().asking(f"{numbers[0]} {numbers[1]}", str(c), compares="scales").showing())
            return named(hint, "already", side=side)
        if side > MOST_MOVED:
            hint = count_up(c, side)
            assert isinstance(hint.mat, Line)
            return named(replace(hint, mat=replace(hint.mat, title=self.written(numbers))), "jumps", side=side)
        return Hint(
            _to_level(numbers).showing(), (carry("bowl", "right", side - c, says="e", unit=1),), "", {"side": side}
        )

    def written(self, numbers: Numbers) -> str:
        return "{} + {} = {} + ?".format(*numbers)
