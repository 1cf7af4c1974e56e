"""Equal groups: how many in all?"""

from math import ceil
from random import Random

from numbersense.core.facts import Numbers
from numbersense.tutor.pictures import HEIGHT, WIDTH, Hint, Look, Mark, Picture, dot, mark, text
from numbersense.tutor.skills.base import Skill, Slip, ladder

MOST_GROUPS, MOST_DOTS, MOST, MOST_TOUCHES = 10, 10, 999, 6
ASKED = sorted(
    {(groups, size) for groups in range(2, 6) for size in range(2, 6)}
    | {(groups, size) for groups in range(2, 11) for size in (2, 5, 10) if size < 10 or groups > 2}
)
# How many dots are in each row of a plate.
ROWS = ((), (1,), (2,), (1, 2), (2, 2), (2, 1, 2), (3, 3), (2, 3, 2), (3, 2, 3), (3, 3, 3), (3, 4, 3))


def _is_array(numbers: Numbers) -> bool:
    return max(numbers) <= 5 and numbers[0] * numbers[1] > 10


def _array(numbers: Numbers) -> list[list[Mark]]:
    """The marks of each row: its outline, and then its dots."""
    rows, size = numbers
    unit = min(42, 164 / rows, 240 / (1.15 * size + 0.2))
    heights = [HEIGHT / 2 + unit * (row - (rows - 1) / 2) for row in range(rows)]
    across = [WIDTH / 2 + unit * 1.15 * (i - (size - 1) / 2) for i in range(size)]
    return [
        [
            mark("tray", WIDTH / 2, y, unit * (1.15 * size + 0.2), tall=round(unit * 0.92, 1)),
            *(dot(x, y, unit * 0.7, 0, "purple") for x in across),
        ]
        for y in heights
    ]


def _plates(numbers: Numbers, dotted: bool, room: float = 0) -> list[list[Mark]]:
    """The marks of each group: its plate, and then what is on it. `room` is left below each for a numeral."""
    groups, size = numbers
    lines, across = ceil(groups / 5), min(groups, 5)
    wide = min(130, (WIDTH - 6) / across, HEIGHT / lines - room)
    found = []
    for i in range(groups):
        x = WIDTH / 2 + min(140, (WIDTH - 6) / across) * (i % 5 - (across - 1) / 2)
        y = HEIGHT / 2 + (wide + room) * (i // 5 - (lines - 1) / 2) - room / 2
        plate = [mark("plate", x, y, wide * 0.95)]
        if dotted and size <= MOST_DOTS:
            rows = ROWS[size]
            gap = wide * (0.36 if size <= 4 else 0.235 if size < 10 else 0.21)
            spread = 1.8 if size == 5 else 1
            plate += [
                dot(
                    x + gap * spread * (n - (count - 1) / 2),
                    y + gap * (row - (len(rows) - 1) / 2),
                    gap * 0.88,
                    0,
                    "purple",
                )
                for row, count in enumerate(rows)
                for n in range(count)
            ]
        else:
            plate.append(text(size, x, y, wide * (0.56 if size < 100 else 0.4), colour="purple", of=0, worth=size))
        found.append(plate)
    return found


class Groups(Skill):
    name = "groups"
    levels = ladder(4, dots=(6, 8, 10), both=(15, 20, 25, 30), numerals=(40, 50, 100))
    treasure = "shoes"
    examples = ((3, 2),)
    start = 2
    goal = 6
    needs = ("add", "double")
    opens_at = 14
    usual = (3, 70)
    least = 1
    slips = (
        Slip("adds", lambda n: [n[0] + n[1]] if n != (2, 2) else []),
        Slip("group-out", lambda n: [(n[0] - 1) * n[1], (n[0] + 1) * n[1]], luck=0.5),
    )

    def answer(self, numbers: Numbers) -> int:
        return numbers[0] * numbers[1]

    def size(self, numbers: Numbers) -> int:
        return self.answer(numbers)

    def invent(self, size: int, rng: Random) -> Numbers:
        within = [pair for pair in ASKED if self.size(pair) <= max(size, 4)]
        least = min(0.75 * size, max(map(self.size, within)))
        return rng.choice([pair for pair in within if self.size(pair) >= least])

    def unit(self, numbers: Numbers) -> int:
        return numbers[1]

    def can_ask(self, numbers: Numbers) -> bool:
        return min(numbers) >= 1 and numbers[0] <= MOST_GROUPS and self.answer(numbers) <= MOST

    def examples_before(self, asked: Numbers) -> list[Numbers]:
        return [next(n for n in (*self.examples, (2, 4)) if self.answer(n) != self.answer(asked))]

    def wording(self, numbers: Numbers) -> str:
        return "rows" if _is_array(numbers) else ""

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look) -> Picture:
        groups = _array(numbers) if _is_array(numbers) else _plates(numbers, look != Look.NUMERALS)
        return Picture([m for group in groups for m in group])

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        count, size = numbers
        room = 44 if count <= 5 else 28
        groups = _array(numbers) if _is_array(numbers) else _plates(numbers, count <= 5 or size <= 5, room)
        lit = []
        for i, (holder, *held) in enumerate(groups, 1):
            if _is_array(numbers):
                x, y, tall = holder["x"] + holder["size"] / 2 + 32, holder["y"], holder["tall"]
            else:
                x, y, tall = holder["x"], holder["y"] + holder["size"] / 2 + room / 2 + 1, room * 0.9
            lit.append([{**holder, "colour": "yellow"}, *held, text(i * size, x, y, tall)])
        at_once = 5 if count > MOST_TOUCHES else 1
        steps = [[m for group in lit[:at_once] for m in group], *lit[at_once:]]
        counts = [str(i * size) for i in range(at_once, count + 1)]
        strategy = "five-first" if at_once > 1 else ""
        return Hint([m for group in groups for m in group], steps, counts, ordered=True, strategy=strategy)
