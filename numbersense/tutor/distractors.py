"""The wrong answers that stand beside the right one."""

from collections.abc import Sequence
from random import Random

CHOICES = 6
RUN = 3


def neighbours(answer: int, slipped: Sequence[int], least: int, rng: Random) -> tuple[int, ...]:
    """For a small answer: what the common slips give, and the numbers next to it."""
    chosen = list(dict.fromkeys(n for n in (answer, *slipped) if n >= least))[: CHOICES - 2]
    low = max(least, answer - rng.randrange(CHOICES))
    nearby = sorted(set(range(low, low + CHOICES)) - set(chosen), key=lambda n: abs(n - answer))
    return tuple(sorted(chosen + nearby[: CHOICES - len(chosen)]))


def two_runs(answer: int, slipped: Sequence[int], unit: int, rng: Random) -> tuple[int, ...]:
    """For an answer over twenty: two runs of three, such as 46 47 48 and 56 57 58, with the answer anywhere in them.

    So no digit is enough alone, and no choice is the odd one out. All are multiples of `unit` away from the answer.
    """
    way = rng.choice((-1, 1))
    gaps = [n - answer for n in slipped if (n - answer) * way > 1 and abs(n - answer) not in (10, 20)]
    if gaps and rng.random() < 0.7:
        step, gap = 10, rng.choice(gaps)
    elif answer > 120 and (unit > 1 or rng.random() < 0.5):
        step, gap = 10, 100 * way
    else:
        step, gap = unit, way * (10 if unit == 1 else RUN * unit)
    if answer + gap < 1:
        gap = -gap
    first = answer - step * rng.choice([back for back in range(RUN) if min(answer, answer + gap) > step * back])
    return tuple(sorted(first + step * i + shift for i in range(RUN) for shift in (0, gap)))
