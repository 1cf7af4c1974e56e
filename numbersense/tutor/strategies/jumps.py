"""Jumps along a number line."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from numbersense.pieces.line import Line, marked, open_line
from numbersense.tutor.strategies.steps import MOST_HOPS, Hint, Step, asks


def written(start: int, *changes: int) -> str:
    return " ".join((str(start), *(f"{'−' if change < 0 else '+'} {abs(change)}" for change in changes)))


def hops(start: int, by: int) -> Hint:
    """Counts on or back by ones, on a line with every number."""
    low, high = sorted((start, start + by))
    line = marked(max(0, low - 1), max(high + 2, low + 4), start).showing(f"{start} jumps", "place")
    return Hint(replace(line, title=written(start, by)), (Step("", "place", to=start + by, unit=1),))


def jumps(start: int, lengths: Sequence[int], steps: tuple[int, ...] = (), is_one_change: bool = True) -> Hint:
    """Each jump says where it lands. `steps` are the jumps that have buttons, if not the usual ones."""
    stops = list(accumulate(lengths, initial=start))
    asked = (
        Step(asks("on" if length > 0 else "back", count=abs(length)), "place", to=stop)
        for length, stop in zip(lengths, stops[1:], strict=True)
        if length
    )
    values = {"start": start, "first": abs(lengths[0]), "stop": stops[1], "rest": abs(sum(lengths[1:]))}
    line = open_line(start, lengths, steps=steps)
    if start and is_one_change:
        line = replace(line, title=written(start, sum(lengths)))
    return Hint(line.showing(f"{start} jumps" if start else "jumps", "place"), tuple(asked), values=values)


def by_place(start: int, change: int) -> list[int]:
    """Splits a change into hundreds, tens and ones. The last jump stops at a round number if it would cross one."""
    way, digits = (1 if change > 0 else -1), str(abs(change))
    *hops, last = [int(digit) * 10**place for place, digit in enumerate(reversed(digits)) if digit != "0"][::-1]
    here, round_number = start + way * sum(hops), 10 ** len(str(last))
    room = -way * here % round_number
    crosses = 0 < room < last and room % (round_number // 10) == 0
    return [way * hop for hop in (*hops, *((room, last - room) if crosses else (last,)))]


def in_units(hop: int) -> list[int]:
    """Splits a lone jump of a few tens or hundreds, so that 340 + 200 is counted as 440, 540."""
    count = int(str(abs(hop))[0])
    return [hop // count] * count if abs(hop) >= 10 and count < MOST_HOPS else [hop]


def count_up(low: int, high: int) -> Hint:
    """Jumps from `low` to `high` by way of round numbers."""
    stops = _round_stops(low, high)
    by_round_numbers = len(stops) > 2
    if not by_round_numbers:
        # A single jump would give the answer away, so it is split at a five.
        five = 5 * 10 ** (len(str(high - low)) - 1)
        stops[1:1] = [low + five] if high - low > five else []
    return jumps_between(stops, adds_them=by_round_numbers)


def across_the_gap(stops: Sequence[int]) -> Line:
    """A line with a flag at the last stop. The sentence adds up the jumps."""
    title = f"{stops[0]} {'+' if stops[-1] > stops[0] else '−'} ? = {stops[-1]}"
    line = open_line(stops[0], [b - a for a, b in pairwise(stops)], flags=stops[-1:])
    return replace(line, numbered=(stops[-1],), title=title).asking("jumps", "jumped")


def jumps_between(stops: Sequence[int], adds_them: bool = False) -> Hint:
    """Each jump says the distance so far. With `adds_them`, the hint's words add up jumps that are unequal."""
    lengths = [abs(b - a) for a, b in pairwise(stops)]
    if set(lengths) == {1}:
        steps: tuple[Step, ...] = (Step("", "jumped", to=stops[-1], unit=1),)
    else:
        steps = tuple(Step(asks("to", number=stop), "jumped", to=stop) for stop in stops[1:])
    strategy = "count-up" if adds_them and len(set(lengths)) > 1 else "count-along"
    return Hint(across_the_gap(stops), steps, strategy, {"start": stops[0]}, tuple(lengths))


def _round_stops(low: int, high: int) -> list[int]:
    gap = high - low
    for unit in (1, 10, 100):
        crosses_ten = unit == 1 and gap > 3 and low // 10 != (high - 1) // 10
        if gap % unit == 0 and gap // unit < MOST_HOPS and not crosses_ten:
            return list(range(low, high + 1, unit))
    between = {low + -low % 10, high - high % 10, *([low + -low % 100] if gap > 100 else [])}
    return [low, *sorted(stop for stop in between if low < stop < high), high]
