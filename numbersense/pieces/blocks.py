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


def heap(name: str, counts: Digits, room: Digits = (), colour: str = "a", grips: str = "") -> Part:
    """So many hundreds, tens and ones, in the trays "name.hundreds" and so on. A place with no `room` has no tray.

    `grips` is "plain" or "counts" to put one under each tray, with a tint behind it. Otherwise only the blocks show.
    """
    marks: list[Mark] = []
    trays, left, rim = [], 0.0, RIM if grips else 3
    for (worth, (kind, face, tint)), count, most in zip(PLACES.items(), counts, room or counts, strict=True):
        if not most:
            continue
        tray, spots = f"{name}.{kind}", _spots(worth, most)
        used = spots[-1][0] + SIZES[worth][0] / 2
        wide, tall = max(used + 2 * rim, 62 * bool(grips)), ROD + 2 * rim
        middle = left + wide / 2, tall / 2
        trays.append(Tray(tray, (colour * count).ljust(most, FREE), kind, face, worth, packs=True))
        marks += [mark("tray", *middle, wide, tall=tall, colour=tint)] if grips else []
        marks += (
            area(tray, *middle, wide, tall),
            *(place(tray, left + (wide - used) / 2 + x, rim + y, *SIZES[worth]) for x, y in spots),
        )
        marks += [grip(tray, middle[0], tall + GRIP_ROOM / 2, range(most), grips == "counts")] if grips else []
        left += wide + 4
    return Part(tuple(trays), (Panel(left - 4, ROD + 2 * rim + GRIP_ROOM * bool(grips), marks),))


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
