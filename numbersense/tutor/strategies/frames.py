"""Strategies in ten-frames, for numbers to twenty."""

from collections.abc import Sequence
from itertools import pairwise

from numbersense.tutor.pictures import (
    COLOURS,
    WIDTH,
    Box,
    Hint,
    Mark,
    around,
    cells,
    dots_in,
    gone_at,
    mark,
    moved,
    text,
)
from numbersense.tutor.strategies.jumps import jumps_between
from numbersense.tutor.strategies.working import UNDER_WORKING, added, equation, named, worked

IN_FRAMES = 20
TWO_FRAMES = Box(4, 46, WIDTH - 8, 72)


def make_ten(a: int, b: int) -> Hint:
    """Counters slide over to fill the fuller frame. Both numbers are under ten, and together they reach it."""
    squares = cells(20, TWO_FRAMES)
    frames, fuller = (squares[:10], squares[10:]), int(b > a)
    dots = [dots_in(frames[of][:number], of) for of, number in enumerate((a, b))]
    need, rest = 10 - max(a, b), a + b - 10
    after = (rest, 10) if fuller else (10, rest)

    def labels(numbers: Sequence[int]) -> list[Mark]:
        return [text(n, frames[of][2]["x"], 144, 44, colour=COLOURS[of]) for of, n in enumerate(numbers)]

    gaps = zip(dots[1 - fuller][rest:], frames[fuller][-need:], strict=True)
    slide = [*(moved(0, dot, cell["x"], cell["y"]) for dot, cell in gaps), *labels(after)]
    marks = [*squares, *dots[0], *dots[1], *(gone_at(0, label) for label in labels((a, b)))]
    if rest:
        lines = [added(a, b), f"{added(a, b)} = {added(*after)}", f"{added(a, b)} = {equation(*after)}"]
        hint = worked(marks, [slide, [around(frames[1 - fuller][:rest], 0)]], [10, a + b], lines)
    else:
        hint = worked(marks, [slide], [10], [added(a, b), equation(a, b)])
    hint.values = {"need": need, "rest": rest}
    return hint


def other_part(part: int, whole: int) -> Hint:
    """Finds the missing part: as a double, by filling the empty cells, or by counting on if those are hard to see."""
    if 2 * part == whole:
        return named(_other_row(part), "double")
    if part < 5 < whole < 10:
        return named(jumps_between(range(part, whole + 1)), "count-on")
    return _fill(part, whole)


def _other_row(part: int) -> Hint:
    """Draws the whole as two rows of cells, one of them full. A touch copies it to the other."""
    size = min(UNDER_WORKING.height / 2, UNDER_WORKING.width / part)
    middle = UNDER_WORKING.y + UNDER_WORKING.height / 2
    top, bottom = (
        [mark("cell", WIDTH / 2 + size * (i - (part - 1) / 2), middle + size * side, size) for i in range(part)]
        for side in (-0.5, 0.5)
    )
    copied = [{**dot, "from": [dot["x"], top[0]["y"]]} for dot in dots_in(bottom, 0, "yellow")]
    lines = [f"{part} + ? = {2 * part}", equation(part, part)]
    return worked([*top, *bottom, *dots_in(top, 1)], [copied], [part], lines)


def _fill(part: int, whole: int) -> Hint:
    """The empty cells fill up to ten, and then to the end. The last touch adds the two lots."""
    squares = cells(whole, Box(4, 42, WIDTH - 8, 80))
    stops = [part, *([10] if part < 10 < whole else []), whole]
    lots, steps = [b - a for a, b in pairwise(stops)], []
    for (a, b), colour, x in zip(pairwise(stops), ("yellow", "green"), (110, 180), strict=False):
        pile = mark("stone", x if len(lots) > 1 else WIDTH / 2, 147, 42, text=str(b - a), colour=colour)
        steps.append([*({**dot, "from": [pile["x"], pile["y"]]} for dot in dots_in(squares[a:b], 0, colour)), pile])
    lines, counts = [f"{part} + ? = {whole}", equation(part, whole - part)], lots
    if len(lots) > 1:
        steps.append([text("+", 145, 147, 30), text(f"= {whole - part}", 246, 147, 38)])
        lines[1:1], counts = [equation(part, lots[0]), equation(10, lots[1])], [*lots, whole - part]
    hint = worked([*squares, *dots_in(squares[:part], 1)], steps, counts, lines)
    hint.strategy = "fill" if len(lots) == 1 else "fill-up"
    hint.values = {"start": part, "first": lots[0], "stop": stops[1], "rest": whole - stops[1]}
    return hint


def take_away(whole: int, part: int) -> Hint:
    """Counters slide out of the frames: a full ten at once, or else the loose ones and then some of the ten."""
    squares = cells(IN_FRAMES, TWO_FRAMES)
    dots, left = dots_in(squares[:whole], 0), whole - part
    lots = [dots[:10], dots[10 + left :]] if part >= 10 else [dots[max(10, left) :], dots[left:10]]
    steps, counts, lines = [], [whole], [f"{whole} − {part}"]
    size = min(34, (WIDTH - 12) / part)
    places = iter(WIDTH / 2 + size * ((part - 1) / 2 - i) for i in range(part))
    for i, lot in enumerate(filter(None, lots)):
        gone = [moved(i, dot, next(places), 146, size=size * 0.78, colour="grey", worth=0) for dot in reversed(lot)]
        steps.append([*gone, *(mark("cross", d["x"], d["y"], d["size"] * 0.8, **{"from": d["from"]}) for d in gone)])
        lines.append(f"{counts[-1]} − {len(lot)} = {counts[-1] - len(lot)}")
        counts.append(counts[-1] - len(lot))
    lines[-1] = f"{whole} − {part} = {left}"
    hint = worked([*squares, *dots], steps, counts[1:], lines)
    hint.values = {"start": whole, "first": whole - counts[1], "stop": counts[1], "rest": counts[1] - left}
    return hint
