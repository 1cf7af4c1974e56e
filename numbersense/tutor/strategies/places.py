"""Reading a number by its places: the highest place to compare it, and the ones for even or odd."""

from numbersense.core.facts import Numbers
from numbersense.tutor.pictures import (
    COLOURS,
    HEIGHT,
    WIDTH,
    Box,
    Hint,
    Mark,
    blocks,
    digits,
    dot,
    gone_at,
    mark,
    moved,
    text,
    widest,
)

DIGIT, DIGITS_Y = 32, 143


def highest_place_first(numbers: Numbers) -> Hint:
    """Each touch lights one place of both numbers, until they differ. The last puts the sign between them."""
    a, b = numbers
    highest = len(str(max(numbers))) - 1
    marks, lit_blocks, centres = [], [], (80, WIDTH - 80)
    for of, number in enumerate(numbers):
        box = Box(centres[of] - 76, 4, 152, 108)
        lit_blocks += blocks(digits(number), box, of, digits(widest(numbers))) if highest < 3 else []
        marks += _numeral(number, centres[of], highest, COLOURS[of])
    steps: list[list[Mark]] = []
    for i, place in enumerate(range(highest, -1, -1)):
        lit = [_lit_digit(centre, highest, place) for centre in centres]
        lit += [{**block, "colour": "yellow", "worth": 0} for block in lit_blocks if block["worth"] == 10**place]
        if i:
            for before, now in zip(steps[-1][:2], lit, strict=False):
                now["from"] = [before["x"], before["y"]]
            for before in steps[-1]:
                gone_at(i, before)
        steps.append(lit)
        if a // 10**place != b // 10**place:
            break
    steps.append([text(">" if a > b else "<" if a < b else "=", WIDTH / 2, DIGITS_Y, 56, colour="green")])
    if not lit_blocks:
        for shown in (*marks, *(shown for step in steps for shown in step)):
            shown["y"] = HEIGHT / 2
            shown.pop("from", None)
    values = {"highest": highest, "place": place}
    return Hint(
        [*lit_blocks, *marks], steps, ordered=True, strategy="places" if a != b else "places-match", values=values
    )


def ones_digit(number: int) -> Hint:
    """The tens are set aside, and only the ones pair up."""
    ones, highest = number % 10, len(str(number)) - 1
    wide = 22 * -(-ones // 2)
    room = Box(6, 6, min(WIDTH - 24 - wide, 40 + 20 * (number // 10)), 104)
    room = room._replace(x=(WIDTH - room.width - wide - 12) / 2)
    tens = blocks((number // 100, number // 10 % 10, 0), room, 0) if number < 1000 else []
    unit = tens[0]["size"] / 10 if tens else 13
    beside = Box(room.x + room.width + 12, 58 - 3 * unit, wide, 6 * unit)
    dots, steps = pairs([0] * ones, beside, first_step=1, largest=unit)
    aside = [_lit_digit(WIDTH / 2, highest, 0), *({**block, "colour": "grey", "worth": 0} for block in tens)]
    marks = [*tens, *dots, *_numeral(number, WIDTH / 2, highest, "")]
    strategy = "ones-digit" if ones else "no-ones" if number else "zero"
    return Hint(marks, [aside, *steps], ordered=True, strategy=strategy, values={"ones": ones})


def pairs(owners: list[int], box: Box, first_step: int = 0, largest: float = 40) -> tuple[list[Mark], list[list[Mark]]]:
    """Draws dots, and the steps that slide them into pairs. `owners` says which number each dot belongs to."""
    columns = -(-len(owners) // 2)
    step = min(58, box.width / max(columns, 1))
    left, y, size = box.x + (box.width - step * (columns - 1)) / 2, box.y + box.height / 2, min(step * 0.66, largest)
    apart = (box.height - size) / 2
    dots = [dot(left + step * (i // 2), y + apart * (1 - 2 * (i % 2)), size, of) for i, of in enumerate(owners)]
    steps: list[list[Mark]] = []
    for i in range(len(dots) // 2):
        pair = [
            moved(first_step + i, one, one["x"], y + step * way)
            for one, way in zip(dots[2 * i :], (0.4, -0.4), strict=False)
        ]
        steps.append([mark("ring", pair[0]["x"], y, step * 0.9), *pair])
    if len(dots) % 2:
        steps = steps or [[]]
        alone = moved(first_step + len(steps) - 1, dots[-1], dots[-1]["x"], y + step * 0.4, colour="yellow")
        steps[-1].append(alone)
    return dots, steps


def _digit_x(centre: float, highest: int, place: int) -> float:
    return centre + DIGIT * (highest / 2 - place)


def _numeral(number: int, centre: float, highest: int, colour: str) -> list[Mark]:
    written = enumerate(reversed(str(number)))
    return [text(digit, _digit_x(centre, highest, place), DIGITS_Y, 48, colour=colour) for place, digit in written]


def _lit_digit(centre: float, highest: int, place: int) -> Mark:
    return mark("box", _digit_x(centre, highest, place), DIGITS_Y, DIGIT + 1, height=48)
