"""The lessons' pictures: those of the skills, and other models of the same ideas."""

from collections.abc import Sequence
from itertools import accumulate

from numbersense.tutor.pictures import (
    WIDTH,
    Box,
    Hint,
    Look,
    Mark,
    Picture,
    around,
    cells,
    dots_in,
    gone_at,
    mark,
    moved,
    text,
)
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.strategies.jumps import count_up
from numbersense.tutor.strategies.working import WORKING_Y, added, equation, worked

MIDDLE = WIDTH / 2


def worked_out(skill: str, *numbers: int, look: Look = Look.BOTH) -> Hint:
    return SKILLS[skill].hint(numbers, look)


def as_asked(skill: str, *numbers: int, look: Look = Look.BOTH, things: tuple[str, ...] = ()) -> Picture:
    return SKILLS[skill].picture(numbers, things, look)


def _row(thing: str, lots: Sequence[int], y: float, largest: float = 76) -> list[list[Mark]]:
    """Draws groups of things in one row, with a gap between one group and the next."""
    places = sum(lots) + 0.6 * (len(lots) - 1)
    size = min(largest, (WIDTH - 28) / places)
    starts = (MIDDLE + size * (before + 0.6 * n - places / 2) for n, before in enumerate(accumulate(lots, initial=0)))
    return [
        [mark("thing", left + size * (i + 0.5), y, size * 0.94, thing=thing) for i in range(lot)]
        for left, lot in zip(starts, lots, strict=False)
    ]


def in_a_row(thing: str, *lots: int) -> Hint:
    """Things in a row, where each touch numbers one. Several groups are drawn on trays, and counted together."""
    rows = _row(thing, lots, 58)
    things = [each for row in rows for each in row]
    trays = [
        mark("tray", box["x"], box["y"], box["size"], tall=box["height"] + 10, colour=colour)
        for box, colour in zip((around(row, 6) for row in rows), ("ice", "pink"), strict=False)
    ]
    steps = [
        [mark("peek", each["x"], each["y"], 0), mark("tag", each["x"], 134, min(each["size"] * 0.9, 52))]
        for each in things
    ]
    return Hint([*(trays if len(lots) > 1 else ()), *things], steps, [str(n + 1) for n in range(len(steps))])


def into_a_basket(thing: str, *lots: int) -> Hint:
    """Each touch moves one thing into a basket as it is counted, so that none is counted twice."""
    things = [each for row in _row(thing, lots, 32, 56) for each in row]
    (places,) = _row(thing, [len(things)], 106, 56)
    steps = [
        [moved(i, each, place["x"], place["y"]), text(i + 1, place["x"], 148, 28)]
        for i, (each, place) in enumerate(zip(things, places, strict=True))
    ]
    basket = mark("tray", MIDDLE, 120, WIDTH - 12, tall=92, colour="#f0d9a0")
    return Hint([basket, *things], steps, [str(n + 1) for n in range(len(steps))], ordered=True)


def eaten(whole: int, part: int) -> Hint:
    """Apples go one at a time, and each touch says how many are left."""
    (apples,) = _row("apples", [whole], 100)
    steps = []
    for step, apple in enumerate(apples[: -part - 1 : -1]):
        steps.append([{**apple, "faint": True}])
        gone_at(step, apple)
    lines = [str(whole), *(f"{whole} − {n} = {whole - n}" for n in range(1, part + 1))]
    return worked(apples, steps, range(whole - 1, whole - part - 1, -1), lines)


def trains(upper: Sequence[int], lower: Sequence[int]) -> Hint:
    """Two trains of cubes from one line, each of one or more colours. A touch shows how their ends compare."""
    lengths = sum(upper), sum(lower)
    size = min(44, (WIDTH - 64) / max(lengths))
    left, marks, rows = MIDDLE - 22 - size * max(lengths) / 2, [], []
    is_swapped = len(upper) == 2 and upper == lower[::-1]
    palettes = ("blue", "green", "orange"), ("green", "blue") if is_swapped else ("red", "purple", "orange")
    for lots, colours, side in zip((upper, lower), palettes, (-1, 1), strict=True):
        y = 85 + side * (3 + size / 2)
        row: list[Mark] = []
        for lot, colour in zip(lots, colours, strict=False):
            marks.append(text(lot, left + size * (len(row) + lot / 2), y + side * (size / 2 + 20), 34, colour=colour))
            row += [mark("brick", left + size * (len(row) + i + 0.5), y, size, colour=colour) for i in range(lot)]
        rows.append(row)
    end, extra = left + size * max(lengths), max(rows, key=len)[min(lengths) :]
    if extra:
        step = [around(extra, 3), mark("stone", end + 28, extra[0]["y"], 40, text=str(len(extra)), colour="yellow")]
    else:
        step = [mark("dashes", end + 3, 85, 2 * size + 30), text("=", end + 28, 85, 48, colour="green")]
    return Hint([*marks, *rows[0], *rows[1]], [step], [str(len(extra) or lengths[0])], ordered=True)


def part_whole(first: int, second: int, unknown: int) -> Hint:
    """The whole above its two parts. `unknown` is the number of the three that a touch uncovers."""
    places = (MIDDLE, 42, first + second, "white"), (100, 128, first, "sky"), (260, 128, second, "rose")
    circles = [mark("stone", x, y, 76, text=str(number), colour=colour) for x, y, number, colour in places]
    hidden = next(circle for circle in reversed(circles) if circle["text"] == str(unknown))
    links = [mark("line", MIDDLE, 42, 4, to=[part["x"], part["y"]]) for part in circles[1:]]
    shown = [{**circle, "text": "?", "colour": "yellow"} if circle is hidden else circle for circle in circles]
    return Hint([*links, *shown], [[{**hidden, "colour": "yellow"}]], [str(unknown)], ordered=True)


def in_frames(*lots: int) -> Hint:
    """Counters in ten-frames. The first group is there already, and each touch brings the next."""
    squares = cells(10 if sum(lots) <= 10 else 20, Box(4, 46, WIDTH - 8, 118))
    totals = list(accumulate(lots))
    dots = [dots_in(squares[end - lot : end], of) for of, (lot, end) in enumerate(zip(lots, totals, strict=True))]
    steps = [[{**dot, "from": [dot["x"], 190]} for dot in lot] for lot in dots[1:]]
    lines = [str(lots[0]), *(equation(*lots[: n + 2]) for n in range(len(steps)))]
    return worked([*squares, *dots[0]], steps, totals[1:], lines)


def journey(low: int, high: int) -> Hint:
    """Jumps from one number up to the other, with no sum above them."""
    hint = count_up(low, high)

    def drawing(marks: list[Mark]) -> list[Mark]:
        return [each for each in marks if each["y"] != WORKING_Y]

    steps = list(filter(None, map(drawing, hint.steps)))
    return Hint(drawing(hint.marks), steps, hint.counts[: len(steps)], ordered=True)


def counted_up(high: int, low: int) -> Hint:
    """The jumps of `journey`, shown as a way to take `low` from `high`."""
    hint, question = journey(low, high), f"{high} − {low}"
    lines = [question, *[""] * (len(hint.steps) - 1), f"{question} = {high - low}"]
    return worked(hint.marks, hint.steps, list(map(int, hint.counts)), lines)


def place_cards(number: int) -> Hint:
    """A card for each place. They slide onto one another, and the zeros are covered."""
    digits, wide = str(number), 50
    parts = [int(digit) * 10**place for place, digit in reversed(list(enumerate(reversed(digits)))) if digit != "0"]
    colours = {1: "rose", 2: "sky", 3: "yellow"}
    left, end = MIDDLE - (wide * sum(len(str(part)) for part in parts) + 18 * (len(parts) - 1)) / 2, MIDDLE
    end += wide * len(digits) / 2
    marks, steps = [], []
    for step, part in enumerate(map(str, parts)):
        card = [
            mark("tile", left + wide * (i + 0.5), 102, wide, tall=78, text=digit, colour=colours[len(part)])
            for i, digit in enumerate(part)
        ]
        marks += card
        steps.append([moved(step, tile, end - wide * (len(part) - i - 0.5), 102) for i, tile in enumerate(card)])
        left += wide * len(part) + 18
    lines = [added(*parts), *[""] * (len(parts) - 1), equation(*parts)]
    return worked(marks, steps, list(accumulate(parts)), lines)
