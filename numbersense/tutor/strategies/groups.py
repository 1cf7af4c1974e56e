"""Counting more than ten things: by tens, then a five, then ones."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random

from numbersense.tutor.pictures import WIDTH, Box, Hint, Mark, cells, dot, gone_at, mark, moved, text
from numbersense.tutor.strategies.working import MOST_TOUCHES

Lots = list[list[Mark]]


def scattered(number: int, box: Box, columns: int = 6, rows: int = 3) -> list[Mark]:
    """Scattered dots that never touch. The same number always gives the same picture."""
    rng, wide, high = Random(number), box.width / columns, box.height / rows
    size = min(wide, high) * 0.7
    return [
        dot(
            box.x + wide * (place // rows + 0.5) + rng.uniform(-0.45, 0.45) * (wide - size),
            box.y + high * (place % rows + 0.5) + rng.uniform(-0.45, 0.45) * (high - size),
            size,
            0,
        )
        for place in sorted(rng.sample(range(columns * rows), number))
    ]


def gather_ten(number: int) -> Hint:
    """Ten of the scattered dots slide into a frame, and the rest follow one at a time."""
    dots, squares = scattered(number, Box(6, 2, WIDTH - 12, 94), 8, 2), cells(20, Box(4, 98, WIDTH - 8, 70))
    places = [(cell["x"], cell["y"]) for cell in squares]
    size, counts = squares[0]["size"] * 0.78, range(10, number + 1)
    steps = [
        [moved(i, dots[n], *places[n], size=size) for n in range(count - 1 if i else 0, count)]
        for i, count in enumerate(counts)
    ]
    steps[-1].append(text(number, WIDTH / 2, 48, 72))
    return Hint([*squares, *dots], steps, [str(count) for count in counts], ordered=True)


def count_in_lots(marks: list[Mark]) -> Hint:
    """Each touch highlights a group of the counters or blocks, and shows the count so far under them."""
    lots = _lots([m for m in marks if m.get("worth")])
    counts = list(accumulate(sum(m["worth"] for m in lot) for lot in lots))
    steps: list[list[Mark]] = []
    for i, (lot, count) in enumerate(zip(lots, counts, strict=True)):
        x = min(WIDTH - 40, max(40, (lot[0]["x"] + lot[-1]["x"]) / 2))
        so_far = mark("text", x, 148, 42, text=str(count))
        if i:
            before = steps[-1][-1]
            so_far["from"] = [gone_at(i, before)["x"], before["y"]]
        steps.append([*({**m, "colour": "yellow", "worth": 0} for m in lot), so_far])
    return Hint(marks, steps, [str(count) for count in counts], ordered=True)


def _lots(things: Sequence[Mark]) -> Lots:
    """Splits the things into the smallest groups that need no more than MOST_TOUCHES touches."""
    flats, rods, dots = ([m for m in things if m["worth"] == worth] for worth in (100, 10, 1))
    full = len(dots) - len(dots) % 10
    hundreds = [flats] if flats else []
    tens, ones = (
        [[rod] for rod in rods] + [dots[i : i + 10] for i in range(0, full, 10)],
        [[one] for one in dots[full:]],
    )
    ways = [
        (tens, _five_first(ones)),
        (tens, _as_one(ones[:5]) + _as_one(ones[5:])),
        (tens, _as_one(ones)),
        (_five_first(tens), _as_one(ones)),
        (_as_one(tens), _as_one(ones)),
    ]
    return next(lots for way in ways if len(lots := hundreds + way[0] + way[1]) <= MOST_TOUCHES)


def _as_one(lots: Lots) -> Lots:
    return [[thing for lot in lots for thing in lot]] if lots else []


def _five_first(lots: Lots) -> Lots:
    return _as_one(lots[:5]) + lots[5:] if len(lots) >= 5 else lots
