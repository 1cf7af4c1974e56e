"""What the strategies share: a line of working above the picture, and a name for their sentences."""

from collections.abc import Sequence
from dataclasses import replace

from numbersense.tutor.pictures import WIDTH, Box, Hint, Mark, counters, gone_at, text

MOST_TOUCHES = 6  # the most touches in a hint whose numbers are above ten
BY_ONES = 10  # the most that a child is asked to count one by one
WORKING_Y = 19
UNDER_WORKING = Box(6, 44, WIDTH - 12, 120)


def named(hint: Hint, strategy: str, **values: int) -> Hint:
    """The hint with its strategy's name, which picks its sentences, and with more values for them."""
    return replace(hint, strategy=strategy, values=hint.values | values)


def can_count_by_ones(amount: int) -> bool:
    """Whether a child might add or take away this amount by ones, and so be one out. Nobody does with 30."""
    return 0 < amount <= BY_ONES or amount % 10 > 0


def added(*numbers: int) -> str:
    return " + ".join(map(str, numbers))


def equation(*numbers: int) -> str:
    return f"{added(*numbers)} = {sum(numbers)}"


def worked(marks: list[Mark], steps: list[list[Mark]], counts: Sequence[int], lines: Sequence[str]) -> Hint:
    """A hint with a line of working above it.

    `lines` has the working before any touch, and then after each. An empty line leaves the one before in place.
    """
    showing = _working(lines[0])
    marks = [*marks, showing]
    for i, (step, line) in enumerate(zip(steps, lines[1:], strict=True)):
        if line:
            gone_at(i, showing)
            showing = _working(line)
            step.append(showing)
    return Hint(marks, steps, [str(count) for count in counts], ordered=True)


def unchanged(number: int, question: str) -> Hint:
    """The hint for adding or taking away zero."""
    marks = counters(number, UNDER_WORKING, 0) if number < 1000 else []
    middle = text("", WIDTH / 2, 104, 1)
    return worked(marks, [[middle]], [number], [question, f"{question} = {number}"])


def _working(line: str) -> Mark:
    return text(line, WIDTH / 2, WORKING_Y, min(34, 660 / len(line)))
