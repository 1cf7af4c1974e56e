"""What makes both sides the same? a + b = c + ?"""

from itertools import accumulate, pairwise
from random import Random

from numbersense.core.facts import Numbers
from numbersense.tutor.pictures import Hint, Look, Mark, Picture, gone_at, mark, text
from numbersense.tutor.skills.base import Skill, Slip, ladder

MOST, MOST_COUNTERS = 100, 20
LEFT, RIGHT, PAN_Y, DIP = 84, 276, 100, 15


def _scales(numbers: Numbers, added: int, counters: bool) -> list[Mark]:
    """The scales with `added` put on the right. The less is still missing, the less they tip."""
    a, b, c = numbers
    missing = a + b - c - added
    dip = DIP * (0.3 + 0.7 * missing / (a + b - c)) if missing else 0
    unit = 0 if not counters else 28 if a + b <= 10 else 21
    left, right = PAN_Y + dip, PAN_Y - dip
    return [
        mark("beam", 180, PAN_Y + 50, RIGHT - LEFT, dip=round(dip, 1)),
        mark("pan", LEFT, left, unit, loads=[[a, "blue"], [b, "red"]]),
        mark("pan", RIGHT, right, unit, loads=[[c, "green"], [added, "yellow"]]),
        text(a, LEFT - 40, left + 19, 34, colour="blue", of=0, worth=a),
        text("+", LEFT, left + 19, 30),
        text(b, LEFT + 40, left + 19, 34, colour="red", of=1, worth=b),
        text(c, RIGHT - 40, right + 19, 34, colour="green", of=2, worth=c),
        text("=", 180, PAN_Y + 16, 44, colour="" if missing else "green"),
        text("+", RIGHT, right + 19, 30),
        mark("stone", RIGHT + 40, right + 19, 44, text=str(added) if added else "?", colour="yellow"),
    ]


def _amounts_to_add(numbers: Numbers) -> list[int]:
    """What each touch adds: ones if only a few are missing, or else up to a ten, then the tens, then the rest."""
    a, b, c = numbers
    missing = a + b - c
    if missing <= 5 or a + b <= 10:
        return [1] * missing
    first = min(-c % 10, missing) or (5 if missing < 10 else 0)
    return [n for n in (first, (missing - first) // 10 * 10, (missing - first) % 10) if n]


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

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look) -> Picture:
        return Picture(_scales(numbers, 0, look != Look.NUMERALS and self.size(numbers) <= MOST_COUNTERS))

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        totals = list(accumulate(_amounts_to_add(numbers)))
        views = [_scales(numbers, added, self.size(numbers) <= MOST_COUNTERS) for added in (0, *totals)]
        for step, (before, after) in enumerate(pairwise(views)):
            for old, new in zip(before, after, strict=True):
                gone_at(step, old)
                new["from"] = [old["x"], old["y"]]
            after[0]["was"] = before[0]["dip"]
        steps = views[1:]
        if not steps:
            steps, totals = [[{**views[0][-1], "text": "0"}]], [0]
        values = {"side": self.size(numbers)}
        strategy = "" if self.answer(numbers) else "level"
        return Hint(views[0], steps, list(map(str, totals)), ordered=True, strategy=strategy, values=values)

    def written(self, numbers: Numbers) -> str:
        return "{} + {} = {} + ?".format(*numbers)
