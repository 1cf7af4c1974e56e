"""Pictures of how numbers are related: by a sign between two, or as a whole and its two parts."""

from numbersense.core.facts import Numbers
from numbersense.pieces.marks import Mark, mark, text
from numbersense.tutor.pictures import HEIGHT, WIDTH, Picture

BRICK = 20


def missing_sign(numbers: Numbers) -> Picture:
    size, y = 100 if max(numbers) < 100 else 72, HEIGHT / 2
    left, right = (
        text(number, x, y, size, colour=colour, of=of, worth=number)
        for of, (number, x, colour) in enumerate(zip(numbers, (70, WIDTH - 70), ("blue", "red"), strict=True))
    )
    return Picture([left, mark("stone", WIDTH / 2, y, 76, text="?", colour="yellow"), right])


def between_towers(a: int, b: int) -> Picture:
    """The sign is as tall as the greater tower at its open end, which shows why it has its shape."""
    y, left, right = 62, 132, WIDTH - 132
    marks = [
        mark("brick", x, y + BRICK * (i - (count - 1) / 2), 46, tall=BRICK, colour=colour)
        for count, x, colour in ((a, left - 36, "blue"), (b, right + 36, "red"))
        for i in range(count)
    ]
    at_left, at_right = (BRICK * count / 2 if count == max(a, b) else 0 for count in (a, b))
    marks += (mark("line", left, y + way * at_left, 6, to=[right, y + way * at_right]) for way in (-1, 1))
    sign = ">" if a > b else "<" if a < b else "="
    return Picture([*marks, text(a, left - 36, 144, 48), text(sign, WIDTH / 2, 144, 56), text(b, right + 36, 144, 48)])


def _whole_and_parts(whole: int, part: int, other: int | None) -> list[Mark]:
    x, top, low, apart, size = 76, 42, 128, 40, 66
    return [
        *(mark("line", x, top, 3, to=[x + way * apart, low]) for way in (-1, 1)),
        mark("stone", x, top, size, text=str(whole), of=0, worth=whole),
        mark("stone", x - apart, low, size, text=str(part), colour="sky", of=1, worth=part),
        mark("stone", x + apart, low, size, text=str(other or "?"), colour="rose" if other else "yellow"),
    ]


def family(whole: int, part: int) -> Picture:
    """The four facts that the whole and its parts make."""
    other = whole - part
    facts = (
        *(f"{a} + {b} = {whole}" for a, b in ((part, other), (other, part))),
        *(f"{whole} − {a} = {b}" for a, b in ((part, other), (other, part))),
    )
    written = (text(fact, 258, 25 + 40 * row, 34) for row, fact in enumerate(facts))
    return Picture([*_whole_and_parts(whole, part, other), *written])


def missing_from_the_family(numbers: Numbers) -> Picture:
    whole, part = numbers
    return Picture([*_whole_and_parts(whole, part, None), text(f"{whole} − {part} = ?", 250, HEIGHT / 2 - 8, 42)])
