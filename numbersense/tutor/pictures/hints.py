"""The pictures that several skills' hints are built from. Each can be touched, step by step."""

from collections.abc import Sequence
from itertools import accumulate

from numbersense.tutor.pictures import COLOURS, HEIGHT, WIDTH, Hint, Mark, dot, mark, signed, text

LONGEST_ROW = 12


def counting(marks: list[Mark], counted: Sequence[Mark]) -> Hint:
    """Each touch lights one of `counted` and gives it the next number."""
    steps = [[mark("tag", item["x"], item["y"], item["size"] * 1.05)] for item in counted]
    return Hint(marks, steps, [str(n) for n in range(1, len(steps) + 1)])


def aligned_rows(numbers: Sequence[int]) -> tuple[list[Mark], list[list[Mark]]]:
    """Draws two rows of dots, one above the other, each after its numeral. Returns all the marks, and the rows."""
    step = min(60, (WIDTH - 62) / max(*numbers, 1))
    heights = (42, 128)
    rows = [
        [dot(58 + step * (i + 0.5), heights[of], step * 0.84, of) for i in range(number)]
        for of, number in enumerate(numbers)
    ]
    labels = [text(number, 28, heights[of], 44, colour=COLOURS[of]) for of, number in enumerate(numbers)]
    return labels + rows[0] + rows[1], rows


def partners(rows: Sequence[Sequence[Mark]], kind: str) -> list[Mark]:
    """A mark between each dot of the top row and the one below it."""
    return [mark(kind, top["x"], HEIGHT / 2, 80 - top["size"]) for top, _ in zip(*rows, strict=False)]


def path(start: int, hops: Sequence[int]) -> Hint:
    """Numbered stones, with a hop to make for each touch and a spare stone at the end. Hops back go left."""
    stops, way = list(accumulate(hops, initial=start)), -1 if hops[0] < 0 else 1
    stones = [*stops, stops[-1] + way] if stops[-1] else stops
    size = min(62, (WIDTH - 8) / len(stones))
    step, y = size * way, 112
    first = (WIDTH - step * (len(stones) - 1)) / 2
    marks = [
        mark("stone", first + step * i, y, size * 0.96, text=str(n), colour="" if i else "blue")
        for i, n in enumerate(stones)
    ]
    steps = []
    for i, hop in enumerate(hops, 1):
        x, above = first + step * (i - 0.5), y - size * 0.5 - 4
        marks += [
            mark("hop", x, above, step, faint=True),
            text(signed(hop), x, above - 40, min(24, size * 0.6)),
        ]
        landed = {**marks[i], "colour": "yellow", "from": [marks[i - 1]["x"], y]}
        steps.append([landed, mark("hop", x, above, step)])
    return Hint(marks, steps, [str(stop) for stop in stops[1:]], ordered=True)
