"""Jumps along an open number line, which has only the numbers that are landed on."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from numbersense.tutor.pictures import WIDTH, Hint, Mark, gone_at, mark, moved, signed, text
from numbersense.tutor.strategies.working import MOST_TOUCHES, equation, worked

LINE_Y, LENGTH = 126, 284
NARROWEST, TURN_BACK = 60, 76


def jumps(start: int, hops: Sequence[int], question: str) -> Hint:
    """Each touch makes a jump, and says where it lands."""
    stops, places = list(accumulate(hops, initial=start)), _places(hops)
    ball = _ball(places[0])
    marks, steps = [_line(), *_stop(start, places[0], stops, "blue")], []
    for i, hop in enumerate(hops):
        arc, label = _jump(hop, places[i], places[i + 1], turns_back=hop * hops[0] < 0)
        marks += [gone_at(i, {**arc, "faint": True}), label]
        if not i:
            marks.append(ball)
        ball = moved(i, ball, places[i + 1], LINE_Y)
        steps.append([arc, *_stop(stops[i + 1], places[i + 1], stops, "green" if i == len(hops) - 1 else ""), ball])
    hint = worked(marks, steps, stops[1:], [question, *[""] * (len(hops) - 1), f"{question} = {stops[-1]}"])
    hint.values = {"start": start, "first": abs(hops[0]), "stop": stops[1], "rest": abs(sum(hops[1:]))}
    return hint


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
    return [hop // count] * count if abs(hop) >= 10 and count < MOST_TOUCHES else [hop]


def count_up(low: int, high: int) -> Hint:
    """Jumps from `low` to `high` by way of round numbers. Each touch says a jump's length, and the last adds them."""
    stops = _round_stops(low, high)
    by_round_numbers = len(stops) > 2
    if not by_round_numbers:
        # A single jump would give the answer away, so it is split at a five.
        five = 5 * 10 ** (len(str(high - low)) - 1)
        stops[1:1] = [low + five] if high - low > five else []
    return jumps_between(stops, adds_them=by_round_numbers)


def jumps_between(stops: Sequence[int], adds_them: bool = False) -> Hint:
    """Each touch says the distance so far. With `adds_them`, unequal jumps are said singly and added at the end."""
    low, high = stops[0], stops[-1]
    hops = [b - a for a, b in pairwise(stops)]
    places, counts_along = _places(hops), not adds_them or len(set(hops)) == 1
    marks, steps = [_line()], []
    for stop, x in zip(stops, places, strict=True):
        marks += _stop(stop, x, stops, "blue" if stop == low else "red" if stop == high else "")
    marks.append(ball := _ball(places[0]))
    for i, hop in enumerate(hops):
        arc, label = _jump(hop, places[i], places[i + 1])
        marks.append(gone_at(i, {**arc, "faint": True}))
        ball = moved(i, ball, places[i + 1], LINE_Y)
        steps.append([arc, {**label, "colour": "green"}, ball])
    lines = [f"{low} + ? = {high}", *[""] * len(hops)]
    if counts_along:
        hint = worked(marks, steps, list(accumulate(hops)), [*lines[:-1], equation(low, high - low)])
    else:
        hint = worked(marks, [*steps, []], [*hops, high - low], [*lines, equation(*hops)])
    hint.strategy = "count-along" if counts_along else "count-up"
    hint.values = {"start": low}
    hint.jumps = tuple(hops)
    return hint


def _round_stops(low: int, high: int) -> list[int]:
    gap = high - low
    for unit in (1, 10, 100):
        crosses_ten = unit == 1 and gap > 3 and low // 10 != (high - 1) // 10
        if gap % unit == 0 and gap // unit < MOST_TOUCHES and not crosses_ten:
            return list(range(low, high + 1, unit))
    between = {low + -low % 10, high - high % 10, *([low + -low % 100] if gap > 100 else [])}
    return [low, *sorted(stop for stop in between if low < stop < high), high]


def _places(hops: Sequence[int]) -> list[float]:
    """The x of each stop. Longer jumps look longer, but even the shortest has room for its numerals."""
    way = -1 if hops[0] < 0 else 1
    if hops[-1] * way < 0:
        widths: list[float] = [LENGTH, -TURN_BACK]
    else:
        least = min(NARROWEST, LENGTH / len(hops))
        spare = min(LENGTH - least * len(hops), 12 * abs(sum(hops)) + 20)
        widths = [least + spare * abs(hop) / max(1, abs(sum(hops))) for hop in hops]
    along = list(accumulate(widths, initial=0.0))
    return [WIDTH / 2 + way * (x - max(along) / 2) for x in along]


def _line() -> Mark:
    return mark("line", 6, LINE_Y, 3, to=[WIDTH - 6, LINE_Y])


def _ball(x: float) -> Mark:
    return mark("stone", x, LINE_Y, 20, text="", colour="yellow")


def _stop(number: int, x: float, stops: Sequence[int], colour: str) -> list[Mark]:
    size = min(32, 1.38 * min(NARROWEST, LENGTH / (len(stops) - 1)) / len(str(max(stops))))
    return [mark("line", x, LINE_Y - 7, 3, to=[x, LINE_Y + 7]), text(number, x, 153, size, colour=colour)]


def _jump(hop: int, left: float, right: float, turns_back: bool = False) -> tuple[Mark, Mark]:
    """A jump's arrow and its label. A jump that turns back is drawn under the one before."""
    x, rise = (left + right) / 2, 12 if turns_back else min(44, 12 + abs(right - left) / 6)
    label = signed(hop)
    size = min(28, 1.6 * abs(right - left) / len(label))
    beside = 0.8 * (right - left) if turns_back else 0
    above = LINE_Y - (20 if turns_back else 27 + rise)
    return mark("hop", x, LINE_Y - 11, right - left, rise=round(rise)), text(label, x + beside, above, size)
