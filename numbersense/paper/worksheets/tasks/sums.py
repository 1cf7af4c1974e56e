"""Putting together, taking apart, and sharing."""

from numbersense.core.facts import Numbers
from numbersense.paper.worksheets.art import oval
from numbersense.paper.worksheets.tasks.card import (
    ROW,
    Card,
    as_things,
    blank,
    blank_width,
    path,
    pencilled,
    ring,
    spot,
    to_draw,
    under,
    written,
)
from numbersense.pieces.counters import frames
from numbersense.pieces.marks import Mark, mark, shifted, text
from numbersense.tutor.pictures import CANVAS, WIDTH, Look, side_by_side
from numbersense.tutor.pictures.stories import story_of
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.balance import load
from numbersense.tutor.skills.difference import in_rows
from numbersense.tutor.strategies.sharing import MOST_DEALT


def add(numbers: Numbers, look: Look) -> Card:
    a, b = numbers
    row = written(a + b, a + b, f"{a} + {b} =")
    if look == Look.NUMERALS:
        return row
    if look == Look.DOTS and max(numbers) <= 6:
        return under(side_by_side(numbers, ("die", "die"), look, "+").marks, row)
    return under(frames("", "a" * a + "b" * b).marks(CANVAS), row)


def double(numbers: Numbers, look: Look) -> Card:
    return add(numbers * 2, look)


def ladybird(numbers: Numbers, look: Look) -> Card:
    (number,) = numbers
    spots = [(30, 0), (72, -22), (72, 22), (30, -42), (30, 42)][:number] if number <= 5 else []
    spots = spots or [(24, -46), (24, 0), (24, 46), (62, -38), (62, 0), (62, 38), (98, -19), (98, 19)][:number]
    marks = [
        path("M-12-86q-4-12-18-14M12-86q4-12 18-14", 180, 104),
        path(oval(0, -68, 34, 24), 180, 104, colour="grey"),
        path(oval(-12, -81, 2) + oval(12, -81, 2), 180, 104, 4),
        path(oval(0, 0, 126, 72) + "M0-72V72", 180, 104, colour="rose"),
        *(spot(180 - x, 104 + y, 28, "red") for x, y in spots),
        *pencilled(spot(180 + x, 104 + y, 28) for x, y in spots),
    ]
    return under(marks, written(2 * number, 2 * number), 182)


def subtract(numbers: Numbers, look: Look) -> Card:
    whole, part = numbers
    row = written(whole - part, whole, f"{whole} − {part} =")
    if look == Look.NUMERALS:
        return row
    if look == Look.DOTS:
        marks = as_things(frames("", "a" * whole, whole).marks(CANVAS, 1.4), "hearts")
    else:
        marks = frames("", "a" * whole).marks(CANVAS)
    things = [m for m in marks if m["kind"] != "cell"]
    return under(marks + [mark("cross", m["x"], m["y"], m["size"] * 0.85) for m in things[whole - part :]], row)


def missing_part(numbers: Numbers, look: Look) -> Card:
    whole, part = numbers
    return written(whole - part, whole, f"{part} +", f"= {whole}")


def fill_the_frame(numbers: Numbers, look: Look) -> Card:
    whole, part = numbers
    frame = frames("", "a" * part + "b" * (whole - part), whole).marks(CANVAS, 1.4)
    return under(to_draw(frame, 1), missing_part(numbers, look))


def part_and_whole(numbers: Numbers, look: Look) -> Card:
    whole, part = numbers
    marks = [path("M66 182L150 56L234 182")]
    for x, y, number, tint in ((150, 54, whole, "yellow"), (62, 182, part, "sky")):
        if look == Look.DOTS:
            marks.append(mark("die", x, y, 116, worth=number, colour=tint))
        else:
            marks.append(mark("stone", x, y, 106, text=str(number), colour=tint))
    return Card(marks + blank(whole - part, 234, 182), 304, 240, str(whole - part))


def story(numbers: Numbers, look: Look) -> Card:
    skill, told = SKILLS["story"], story_of(numbers)
    values = {"larger": told.larger, "smaller": told.smaller}
    marks = [
        mark("sentence", 275, 42, 520, tall=84, key=f"story.ask-{skill.wording(numbers)}", values=values),
        *shifted(skill.picture(numbers, (), look).marks, 10, 82),
        *blank(told.answer, 466, 176, blank_width(told.size)),
    ]
    return Card(marks, 540, 252, str(told.answer))


def match_the_rows(numbers: Numbers, look: Look) -> Card:
    larger, smaller = max(numbers), min(numbers)
    marks = [m for m in in_rows((larger, smaller)).marks if m["kind"] != "tray"]
    first, *_, last = [m for m in marks if m["kind"] == "dot" and not m["of"]][smaller:] * 2
    wide = last["x"] - first["x"] + first["size"] * 1.2
    extra = ring((first["x"] + last["x"]) / 2, first["y"], wide, first["size"] * 1.3)
    return under([*marks, extra], written(larger - smaller, larger))


def jump_the_gap(numbers: Numbers, look: Look) -> Card:
    larger, smaller = max(numbers), min(numbers)
    marks = [
        path("M50 160H310"),
        path("M50 112Q56 50 120 50H240Q304 50 310 108m-13-12l13 12l9-15", width=4),
        mark("stone", 50, 160, 96, text=str(smaller), colour="sky"),
        mark("stone", 310, 160, 96, text=str(larger), colour="yellow"),
        text("+", 96, 24, 44),
    ]
    return Card(marks + blank(larger - smaller, 180, ROW / 2), WIDTH, 210, str(larger - smaller))


def share(numbers: Numbers, look: Look) -> Card:
    (number,), each = numbers, numbers[0] // 2
    marks = [path("M122 150L180 42L238 150"), mark("stone", 180, 42, 84, text=str(number), colour="yellow")]
    for x, beside, is_friend in ((118, 28, False), (242, 332, True)):
        marks += [mark("actor", beside, 160, 96, friend=is_friend), *blank(each, x, 152)]
    row = Card(marks, WIDTH, 210, str(each))
    if look == Look.NUMERALS or number > MOST_DEALT:
        return row
    return under([m for m in SKILLS["half"].picture(numbers, (), look).marks if "worth" in m], row, 80)


def colour_half(numbers: Numbers, look: Look) -> Card:
    (number,) = numbers
    across = number if number <= 4 else number // 2
    size = min(84, WIDTH / across)
    places = [(i % across - (across - 1) / 2, i // across - (number > across) / 2) for i in range(number)]
    hearts = [mark("thing", 180 + size * x, 85 + size * y, size, thing="hearts", colour="white") for x, y in places]
    coloured = pencilled({**heart, "colour": "blue"} for heart in hearts[: number // 2])
    return under(hearts + coloured, written(number // 2, number))


def _scales(y: float) -> list[Mark]:
    """A pair of level scales, with the pans at that height."""
    pans = "M0 0h230q-6 14-30 14H30Q6 14 0 0ZM290 0h230q-6 14-30 14H320Q296 14 290 0Z"
    return [path("M115 14v12H405v-12", 0, y, 5), path(pans + "M260 22l22 28h-44Z", 0, y, colour="brown")]


def balance(numbers: Numbers, look: Look) -> Card:
    a, b, c = numbers
    missing = a + b - c
    marks = [text(f"{a} + {b}", 130, ROW / 2, 52), text("=", 256, ROW / 2, 52), text(f"{c} +", 346, ROW / 2, 52)]
    row = Card(marks + blank(missing, 462, ROW / 2), 520, ROW, str(missing))
    if look == Look.NUMERALS:
        return row._replace(marks=row.marks + _scales(ROW), height=ROW + 52)
    left = load("a" * a + "b" * b, 115, 88, a + b)
    right = to_draw(load("c" * c + "a" * missing, 405, 88, a + b), 0)
    return under(_scales(90) + left + right, row, 138, 520)


def _in_all(picture: list[Mark], numbers: Numbers) -> Card:
    total = numbers[0] * numbers[1]
    wide = blank_width(total)
    said = mark(
        "word", (WIDTH - wide) / 2 - 4, ROW / 2, WIDTH - wide - 4, tall=36, text=SKILLS["groups"].written(numbers)
    )
    return under(picture, Card([said, *blank(total, WIDTH - wide / 2, ROW / 2, wide)], WIDTH, ROW, str(total)))


def groups(numbers: Numbers, look: Look) -> Card:
    return _in_all(SKILLS["groups"].picture(numbers, (), look).marks, numbers)


def fill_the_plates(numbers: Numbers, look: Look) -> Card:
    """Only the first plate's counters are printed."""
    marks = SKILLS["groups"].picture(numbers, (), look).marks
    plates, dots = ([m for m in marks if (m["kind"] == "dot") == is_dot] for is_dot in (False, True))
    return _in_all([*plates, *dots[: numbers[1]], *to_draw(dots[numbers[1] :])], numbers)
