"""Doubles and near doubles, as two rows of dots that slide together."""

from collections.abc import Sequence

from numbersense.tutor.pictures import WIDTH, Hint, Mark, around, dot, moved
from numbersense.tutor.strategies.working import added, equation, named, worked

MIDDLE = 104


def double(number: int) -> Hint:
    """Doubles a number to five by counting in twos, and one to nine as double five plus double the rest."""
    rows, question = _rows(number, number), added(number, number)
    if number <= 5:
        steps = [_joined(i, rows, i, i + 1) for i in range(number)]
        lines = [question, *[""] * (number - 1), equation(number, number)]
        return named(worked(rows[0] + rows[1], steps, range(2, 2 * number + 1, 2), lines), "twos")
    rest = number - 5
    steps = [_joined(0, rows, 0, 5), _joined(1, rows, 5, number), []]
    lines = [question, equation(5, 5), equation(rest, rest), f"{question} = {equation(10, 2 * rest)}"]
    hint = worked(rows[0] + rows[1], steps, [10, 2 * rest, 2 * number], lines)
    return named(hint, "double-five", rest=rest, twice=2 * rest)


def near_double(a: int, b: int) -> Hint:
    rows, half = _rows(a, b, gap_at=min(a, b)), min(a, b)
    extra = max(rows, key=len)[-1]
    steps = [_joined(0, rows, 0, half), [moved(1, extra, extra["x"], MIDDLE, colour="yellow")]]
    lines = [added(a, b), equation(half, half), f"{added(a, b)} = {equation(2 * half, 1)}"]
    return named(worked(rows[0] + rows[1], steps, [2 * half, a + b], lines), "near-double", twice=2 * half)


def _rows(*numbers: int, gap_at: int = 5) -> list[list[Mark]]:
    columns = max(numbers) + (0.3 if max(numbers) > gap_at else 0)
    step = min(50, (WIDTH - 12) / columns)
    left = (WIDTH - step * columns) / 2
    return [
        [
            dot(left + step * (i + 0.5 + 0.3 * (i >= gap_at)), MIDDLE + 76 * (of - 0.5), step * 0.76, of)
            for i in range(number)
        ]
        for of, number in enumerate(numbers)
    ]


def _joined(step: int, rows: Sequence[Sequence[Mark]], first: int, end: int) -> list[Mark]:
    dots = [
        moved(step, one, one["x"], MIDDLE + one["size"] * 1.2 * (of - 0.5))
        for of, row in enumerate(rows)
        for one in row[first:end]
    ]
    return [around(dots, dots[0]["size"] * 0.13), *dots]
