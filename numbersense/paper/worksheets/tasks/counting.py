"""How many there are, and where a number comes."""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.language import msg
from numbersense.paper.worksheets.tasks.card import (
    ROW,
    Card,
    as_things,
    blank,
    blank_width,
    path,
    ring,
    spot,
    to_draw,
    under,
    written,
)
from numbersense.pieces.counters import frames, pairs
from numbersense.pieces.line import END, to_place_on
from numbersense.pieces.marks import Box, Mark, mark, shifted, text
from numbersense.tutor.pictures import CANVAS, HEIGHT, WIDTH, Look, side_by_side
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.glance import pattern

THINGS = ("hearts", "stars", "apples")
MOST_LOOSE, MOST_IN_TOWERS = 12, 10
SHORT_LINE, LONG_LINE = 430, 620


def count(numbers: Numbers, look: Look) -> Card:
    (number,) = numbers
    marks = SKILLS["count"].picture(numbers, (), look).marks
    if number <= MOST_LOOSE:
        marks = as_things(marks, THINGS[number % len(THINGS)])
    return under(marks, written(number, number))


def draw_dots(numbers: Numbers, look: Look) -> Card:
    (number,) = numbers
    drawn = to_draw(frames("", "a" * number).marks(CANVAS._replace(y=112, height=HEIGHT)))
    marks = [mark("heart", WIDTH / 2, 56, 116, text=str(number)), *drawn]
    return Card(marks, WIDTH, 286, str(number))


def see_the_parts(numbers: Numbers, look: Look) -> Card:
    """Paper cannot hide the dots, so the child rings the parts by which they are known at a glance."""
    marks = pattern(numbers[0], "ab").marks(CANVAS)
    parts = ([m for m in marks if m["kind"] == "dot" and m["of"] == of] for of in (0, 1))
    return under([*marks, *map(_ring_round, filter(None, parts))], written(numbers[0], numbers[0]))


def _ring_round(dots: list[Mark]) -> Mark:
    xs, ys, room = [d["x"] for d in dots], [d["y"] for d in dots], dots[0]["size"] * 1.16
    return ring((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, max(xs) - min(xs) + room, max(ys) - min(ys) + room)


def find_the_pattern(numbers: Numbers, look: Look, place: int) -> Card:
    (number,), rng = numbers, Random(f"{numbers}{place}")
    least, most = (1, 6) if number <= 6 else (5, 10) if number <= 10 else (11, 20)
    first = rng.randint(max(least, number - 2), min(number, most - 2))  # so it is not always the middle amount
    others = rng.sample([n for n in range(first, first + 3) if n != number], 2)
    others.insert(place, number)
    marks = [mark("heart", 52, 80, 104, text=str(number))]
    for x, shown in zip((186, 336, 486), others, strict=True):
        if most == 6:
            marks.append(mark("die", x, 80, 124, worth=shown))
        else:
            marks += frames("", "a" * shown, most).marks(Box(x - 60, 20, 120, 120))
    return Card([*marks, ring(186 + 150 * place, 80, 146, 150)], 562, 160, str(number), place=place)


def ring_the_larger(numbers: Numbers, look: Look) -> Card:
    places, height = (82, 278), 140 if look == Look.NUMERALS else 190
    if look == Look.NUMERALS:
        marks = [mark("heart", x, 73, 130, text=str(n)) for x, n in zip(places, numbers, strict=True)]
    else:
        marks = shifted(side_by_side(numbers, ("die", "die") if max(numbers) <= 6 else (), look, "").marks, 0, 10)
    side = numbers.index(max(numbers))
    return Card([*marks, ring(places[side], height / 2, 170, height)], WIDTH, height, str(max(numbers)), place=side)


def write_the_sign(numbers: Numbers, look: Look) -> Card:
    sign = {"higher": ">", "same": "=", "lower": "<"}[str(SKILLS["compare"].answer(numbers))]
    return written(sign, 0, *map(str, numbers))


def _stepping_stones(numbers: Numbers, look: Look, missing: int) -> Card:
    run = (*numbers, int(SKILLS["sequence"].answer(numbers)))
    has_towers, wide = look != Look.NUMERALS and max(run) <= MOST_IN_TOWERS, blank_width(max(run))
    unit, y = min(20, 100 / max(run)), ROW / 2 + 104 * has_towers
    places = [52 + 122 * at + (wide - 104) * ((at > missing) + (at == missing) / 2) for at in range(len(run))]
    marks = [path(f"M{places[0]} {y}H{places[-1]}")]
    for at, (x, number) in enumerate(zip(places, run, strict=True)):
        if at == missing:
            marks += blank(number, x, y, wide)
            continue
        marks.append(mark("stone", x, y, 104, text=str(number), colour="sky"))
        for i in range(number * has_towers):
            marks.append(mark("brick", x, 102 - unit * (i + 0.5), 46, tall=unit, colour="blue" if i < 5 else "sky"))
    return Card(marks, 122 * len(numbers) + wide, y + ROW / 2, str(run[missing]), place=missing)


def next_number(numbers: Numbers, look: Look) -> Card:
    return _stepping_stones(numbers, look, len(numbers))


def missing_number(numbers: Numbers, look: Look, place: int) -> Card | None:
    return _stepping_stones(numbers, look, place) if place <= len(numbers) else None


def even_or_odd(numbers: Numbers, look: Look) -> Card:
    """A pair and a lone dot stand for the words."""
    answer = SKILLS["parity"].answer(numbers)
    marks = [mark("heart", 60, 64, 120, text=str(numbers[0]))]
    for x, word, dots in ((184, "even", (-15, 15)), (304, "odd", (0,))):
        marks += [spot(x + across, 42, 28, "green") for across in dots]
        marks.append(mark("word", x, 88, 108, tall=32, text=msg(f"choice.{word}")))
        marks += [ring(x, 62, 116, 118)] if word == answer else []
    return Card(marks, WIDTH, 124, msg(f"choice.{answer}-name"))


def ring_the_pairs(numbers: Numbers, look: Look) -> Card:
    (number,) = numbers
    marks = pairs("", number, "a" * number).marks(Box(0, 4, WIDTH, 132))
    dots, holders = ([m for m in marks if m["kind"] == kind] for kind in ("dot", "tray"))
    rings = (ring(m["x"], m["y"], m["size"], m["tall"]) for m in holders[: number // 2])
    return under([*dots, *rings], even_or_odd(numbers, look), 144)


def _number_line(top: int, look: Look, left: float, y: float, length: float) -> list[Mark]:
    """The look says what is marked: every step, the middle, or only the ends."""
    steps = {Look.DOTS: top, Look.BOTH: 2, Look.NUMERALS: 1}[look]
    return to_place_on(top, steps).marks(Box(left - END, y - 30, length + 2 * END, 84))


def _pointer(x: float, y: float) -> Mark:
    return path("M0-36V0m-11-13l11 13l11-13", x, y, 5)


def mark_the_line(numbers: Numbers, look: Look) -> Card:
    number, top = numbers
    length = SHORT_LINE if top <= 20 else LONG_LINE
    x, ball = 122 + length * number / top, mark("stone", 48, 62, 96, text=str(number), colour="yellow")
    marks = [ball, *_number_line(top, look, 122, 76, length), path("M-15-15L15 15M15-15L-15 15", x, 76, 6, pencil=True)]
    marks.append(text(number, x, 32, 44, pencil=True))
    return Card(marks, length + 134 + 9 * len(str(top)), 140, str(number), number / top)


def read_the_line(numbers: Numbers, look: Look) -> Card:
    number, top = numbers
    x = 50 + SHORT_LINE * number / top
    return Card(
        [*blank(number, x, ROW / 2), _pointer(x, 149), *_number_line(top, look, 50, 164, SHORT_LINE)],
        530,
        226,
        str(number),
    )


def read_the_blocks(numbers: Numbers, look: Look) -> Card:
    """Beside a few hundreds, the tens would be too fine to count at the usual size."""
    skill, zoom = SKILLS["place-value"], 1.7 if numbers[0] and look != Look.NUMERALS else 1
    marks = [m | {key: m[key] * zoom for key in ("x", "y", "size")} for m in skill.picture(numbers, (), look).marks]
    return under(marks, written(skill.size(numbers), skill.size(numbers)), HEIGHT * zoom, WIDTH * zoom)


def split_into_blocks(numbers: Numbers, look: Look) -> Card:
    _, tens, ones = numbers
    marks = [mark("heart", 56, 160, 116, text=str(10 * tens + ones)), *blank(tens, 178, 160), *blank(ones, 302, 160)]
    blocks = [mark("rod", 178, 50, 96, colour="blue"), mark("cube", 302, 93.2, 9.6, colour="orange")]
    return Card(marks + blocks, WIDTH, 218, f"{tens}, {ones}")
