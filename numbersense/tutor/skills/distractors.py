"""The wrong answers that stand beside the right one.

A pattern of six is chosen first, and the answer then takes any of its places with equal chance. So no place, gap or
neighbour tells which it is. A slip's answer is therefore on offer only some of the time.
"""

from collections.abc import Iterable
from random import Random

CHOICES, RUN = 6, 3
SMALL = 20  # above this, in a run of six numbers the last digit alone would give the answer
# The chances of offering a slip's answer. It is lower for one that is not a multiple of the unit, because that leaves
# fewer round choices to guess from.
FOR_A_SLIP, FOR_A_SLIP_OFF_THE_UNIT = 0.8, 0.35
STANDS_APART = 0.5  # the chance of showing a far-off slip, which leaves a guesser only five real choices

Pattern = list[int]  # each choice's distance from the lowest


def choices(answer: int, slipped: Iterable[int], unit: int, least: int, rng: Random) -> tuple[int, ...]:
    """Six choices, none under `least`. They go up in steps of `unit`, where the answer is large enough for that."""
    room = answer - least
    unit = next((step for step in (unit, 10, 5, 2) if unit % step == 0 and step * (CHOICES - 1) <= room), 1)
    pattern, beside = rng.choice(_usual(answer, unit, room)), []
    slips = sorted({given for given in slipped if given >= least and abs(given - answer) not in pattern[:RUN]})
    if (slip := _one_of(slips, answer, unit, rng)) is not None:
        gap, is_large = abs(slip - answer), answer > SMALL
        five = [0, 1, 10, 11, 20] if is_large and unit == 1 else list(range(0, unit * (CHOICES - 1), unit))
        if paired := _fitting([_two_runs(10 if is_large and unit in (1, 5) else unit, gap)], room):
            (pattern,) = paired
        elif gap > five[-1] and gap != 10 and rng.random() < STANDS_APART:
            # The slip is too far off for two runs, so it stands alone beside five others. That is not done at a gap of
            # ten, which would point at the answer.
            pattern, beside = five, [slip]
    lowest = answer - rng.choice(pattern) if pattern[-1] <= room else min(least, answer)
    return tuple(sorted([*(lowest + distance for distance in pattern), *beside]))


def _one_of(slips: list[int], answer: int, unit: int, rng: Random) -> int | None:
    off_the_unit = [slip for slip in slips if (slip - answer) % unit]
    if off_the_unit and rng.random() < FOR_A_SLIP_OFF_THE_UNIT:
        return rng.choice(off_the_unit)
    on_the_unit = [slip for slip in slips if slip not in off_the_unit]
    return rng.choice(on_the_unit) if on_the_unit and rng.random() < FOR_A_SLIP else None


def _usual(answer: int, unit: int, room: int) -> list[Pattern]:
    if unit > 1 or answer <= SMALL:
        return [list(range(0, CHOICES * unit, unit))]
    return _fitting([_two_runs(1, 10), _two_runs(10, 100)], room)


def _two_runs(step: int, gap: int) -> Pattern:
    """A pattern of two runs of three, such as 46 47 48 and 56 57 58."""
    return sorted({step * place + start for place in range(RUN) for start in (0, gap)})


def _fitting(patterns: Iterable[Pattern], room: int) -> list[Pattern]:
    """The patterns in which the answer could take any of the six places."""
    return [pattern for pattern in patterns if len(pattern) == CHOICES and pattern[-1] <= room]
