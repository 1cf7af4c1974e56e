"""Base-ten blocks, to scale: ten cubes are as long as a rod, and ten rods as wide as a flat."""

from collections.abc import Sequence

from numbersense.pieces.marks import Mark, Panel, mark
from numbersense.pieces.tray_mat import Part, area, grip, place
from numbersense.pieces.trays import FREE, Tray

CUBE = 12
ROD = 10 * CUBE
RIM, GRIP_ROOM, AFTER_FIVE = 10, 44, 7
PLACES = {100: ("hundreds", "flat", "mint"), 10: ("tens", "rod", "band"), 1: ("ones", "cube", "cream")}
SIZES = {100: (ROD, ROD), 10: (CUBE, ROD), 1: (CUBE, CUBE)}
MOST_FLATS_APART = 3  # more than these overlap, like a hand of cards
Digits = Sequence[int]


def digits(number: int) -> tuple[int, int, int]:
    """The number's hundreds, tens and ones."""
    return number // 100, number // 10 % 10, number % 10


def _spots(worth: int, room: int) -> list[tuple[float, float]]:
    """The blocks' centres. Flats and rods stand in fives, and cubes in columns of five."""
    if worth == 1:
        return [(CUBE / 2 + 22 * (i // 5) + AFTER_FIVE * (i // 10), ROD - 12 - 24 * (i % 5)) for i in range(room)]
    pitch = 19 if worth == 10 else ROD + 8 if room <= MOST_FLATS_APART else 24
    return [(SIZES[worth][0] / 2 + pitch * i + AFTER_FIVE * (i // 5), ROD / 2) for i in range(room)]


def heap(name: str, counts: Digits, room: Digits = (), colour: str = "a", trays: str = "") -> Part:
    """So many hundreds, tens and ones, in "name.hundreds" and so on. A place with no `room` has no tray.

    The `trays` are drawn "bare", with "grips", or with grips that show their "counts". Otherwise only the blocks are.
    """
    places = zip(PLACES, counts, room or counts, strict=True)
    hundreds, *others = (_place(name, worth, colour * count, most, trays) for worth, count, most in places)
    # The hundreds may go on a row of their own.
    return hundreds.beside(others[0].beside(others[1]).in_one_row(gap=4))


def _place(heap: str, worth: int, pieces: str, room: int, look: str) -> Part:
    if not room:
        return Part((), ())
    (kind, face, tint), spots, rim = PLACES[worth], _spots(worth, room), RIM if look else 3
    name, used, has_grip = f"{heap}.{kind}", spots[-1][0] + SIZES[worth][0] / 2, look in ("grips", "counts")
    wide, tall = max(used + 2 * rim, 62 * bool(look)), ROD + 2 * rim
    places = [place(name, (wide - used) / 2 + x, rim + y, *SIZES[worth]) for x, y in spots]
    marks = [area(name, wide / 2, tall / 2, wide, tall), *places]
    if look:
        # An outline of the first block shows what belongs in an empty tray.
        outline = mark("loop", places[0]["x"], places[0]["y"], SIZES[worth][0] - 3, tall=SIZES[worth][1] - 3, corner=1)
        marks += mark("tray", wide / 2, tall / 2, wide, tall=tall, colour=tint), outline
    if has_grip:
        marks.append(grip(name, wide / 2, tall + GRIP_ROOM / 2, range(room), look == "counts"))
    tray = Tray(name, pieces.ljust(room, FREE), kind, face, worth, packs=True)
    return Part((tray,), (Panel(wide, tall + GRIP_ROOM * has_grip, marks),))


def box(room: Digits, taken: Digits = (0, 0, 0)) -> Part:
    """Spare blocks, enough to fill trays with that much room. One of each size is seen."""
    marks: list[Mark] = []
    trays, left, tall = [], 0.0, ROD + 2 * RIM
    for (worth, (kind, face, _)), most, out in zip(PLACES.items(), room, taken, strict=True):
        if not most:
            continue
        tray, wide = f"box.{kind}", max(SIZES[worth][0] + 2 * RIM, 62)
        middle = left + wide / 2, tall / 2
        pieces = ("a" * (most - out)).ljust(2 * most, FREE)  # a trade can leave more to put back than were taken
        trays.append(Tray(tray, pieces, "box", face, worth, packs=True, colour="a"))
        marks += mark("tray", *middle, wide, tall=tall, colour="straw"), area(tray, *middle, wide, tall)
        marks += [place(tray, *middle, *SIZES[worth], look="heaped")] * len(pieces)
        left += wide + 4
    return Part(tuple(trays), (Panel(left - 4, tall, marks),))
