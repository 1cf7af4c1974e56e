"""Two-colour counters: in ten-frames, on plates, in rows, in pairs, scattered, and in a bowl.

`pieces` is a letter for each counter, as "aaabb" is for three blue and two red.
"""

from collections.abc import Iterable, Sequence
from math import ceil
from random import Random

from numbersense.pieces.marks import Mark, Panel, mark, shifted
from numbersense.pieces.tray_mat import Part, area, grip, place
from numbersense.pieces.trays import FREE, Takes, Tray

CELL, ROW, FRAME = 60, 5, 10
GRIP_ROOM, RIM = 42, 6
BOWL_WIDE, BOWL_TALL = 150, 72
MOST_SPREAD = 174  # so that a basket is no wider than a frame


def _tray(name: str, pieces: str, room: int, kind: str, face: str) -> Tray:
    return Tray(name, pieces.ljust(room, FREE), kind, face)


def frames(name: str, pieces: str, room: int = 0, face: str = "dot", grips: bool = False) -> Part:
    """Whole ten-frames, unless `room` gives the number of places. With `grips`, a row can be taken at once."""
    room = room or FRAME * max(1, ceil(len(pieces) / FRAME))
    panels = []
    for first in range(0, room, FRAME):
        count = min(FRAME, room - first)
        wide, tall = CELL * min(room, ROW), CELL * (2 if room > ROW else 1)
        marks = [area(name, wide / 2, tall / 2, wide, tall)]
        marks += (place(name, CELL * (i % ROW + 0.5), CELL * (i // ROW + 0.5), CELL, look="cell") for i in range(count))
        for row in range(ceil(count / ROW) if grips else 0):
            places = range(first + ROW * row, min(first + ROW * (row + 1), room))
            marks.append(grip(name, wide + GRIP_ROOM / 2 + 1, CELL * (row + 0.5), places))
        panels.append(Panel(wide + GRIP_ROOM * grips, tall, marks))
    return Part((_tray(name, pieces, room, "frame", face),), tuple(panels))


def frame_in_rows(top: tuple[str, str], bottom: tuple[str, str]) -> Part:
    """One ten-frame whose rows are two trays, each given as its name and its pieces."""
    upper, lower = (frames(*row, ROW) for row in (top, bottom))
    marks = [*upper.panels[0].marks, *shifted(lower.panels[0].marks, 0, CELL)]
    return Part(upper.trays + lower.trays, (Panel(CELL * ROW, 2 * CELL, marks),))


def plate(name: str, pieces: str, room: int = 0, across: int = 0, face: str = "dot") -> Part:
    """A plate that holds `room` counters, in rows of `across`."""
    room = room or max(1, len(pieces))
    across = across or (room if room <= 3 else ceil(room / 2) if room <= 12 else ROW)
    wide, tall = CELL * across + 2 * RIM, CELL * ceil(room / across) + 2 * RIM
    marks = [mark("tray", wide / 2, tall / 2, wide, tall=tall), area(name, wide / 2, tall / 2, wide, tall)]
    marks += (place(name, RIM + CELL * (i % across + 0.5), RIM + CELL * (i // across + 0.5), CELL) for i in range(room))
    return Part((_tray(name, pieces, room, "plate", face),), (Panel(wide, tall, marks),))


def _heaped(name: str, wide: float, offsets: Iterable[float], tint: str) -> list[Mark]:
    x, y = wide / 2, BOWL_TALL / 2
    marks = [mark("bowl", x, y, wide, tall=BOWL_TALL, colour=tint), area(name, x, y, wide, BOWL_TALL)]
    return [*marks, *(place(name, x + offset, y - 4, CELL, look="heaped") for offset in offsets)]


def bowl(name: str, colour: str, count: int, room: int = 0, face: str = "dot") -> Part:
    """Spare counters, of which the child takes as many as they think right. Only the top three are seen."""
    room = max(room, count)
    tray = _tray(name, colour * count, room, "bowl", face)._replace(packs=True, colour=colour)
    marks = _heaped(name, BOWL_WIDE, ((-36, 36, 0)[i % 3] for i in range(room)), "straw")
    return Part((tray,), (Panel(BOWL_WIDE, BOWL_TALL, marks),))


def basket(name: str, pieces: str, room: int, face: str = "dot") -> Part:
    """Those that are taken away, or still to share. They overlap, but each is seen, and a numeral says how many."""
    tray = _tray(name, pieces, room, "basket", face)._replace(packs=True)
    spread = min(0.75 * CELL * (room - 1), MOST_SPREAD)
    wide = max(BOWL_WIDE, spread + CELL + 3 * RIM)
    marks = _heaped(name, wide, (spread * (i / max(1, room - 1) - 0.5) for i in range(room)), "grey")
    count = grip(name, wide + 26, BOWL_TALL / 2, range(room), counts=True)
    return Part((tray,), (Panel(wide + 48, BOWL_TALL, [*marks, count]),))


def rows(top: Sequence[tuple[str, str]], bottom: Sequence[tuple[str, str]], face: str = "dot") -> Part:
    """Two rows, one above the other, so that each counter has a partner or plainly has none.

    A row is one or more trays end to end, each as its name and its places. Both rows break after every fifth place.
    """
    names = [[name for name, pieces in row for _ in pieces] for row in (top, bottom)]
    longest, panels = max(1, *map(len, names)), []
    for first in range(0, longest, ROW):
        wide, tall = CELL * min(ROW, longest), 2 * CELL + 2 * RIM
        marks: list[Mark] = []
        for row, y in zip(names, (RIM + CELL / 2, RIM + 1.5 * CELL), strict=True):
            for i, name in enumerate(row[first : first + ROW]):
                marks += (
                    area(name, CELL * (i + 0.5), y, CELL, CELL),
                    place(name, CELL * (i + 0.5), y, CELL, look="spot"),
                )
        panels.append(Panel(wide, tall, [mark("tray", wide / 2, tall / 2, wide, tall=tall, colour="band"), *marks]))
    trays = (Tray(name, pieces, "row", face, packs=True) for name, pieces in (*top, *bottom) if pieces)
    return Part(tuple(trays), tuple(panels))


def pairs(name: str, room: int, pieces: str = "") -> Part:
    """A ring for each pair, with room for one left over."""
    count, tall = ceil(room / 2), 2 * CELL + 2 * RIM
    marks = [area(name, CELL * count / 2, tall / 2, CELL * count, tall)]
    for i in range(count):
        x = CELL * (i + 0.5)
        marks.append(mark("tray", x, tall / 2, CELL - 2, tall=tall, colour="ice"))
        marks += (place(name, x, RIM + CELL * down, CELL, look="spot") for down in (1.5, 0.5))
    tray = _tray(name, pieces, 2 * count, "pairs", "dot")._replace(packs=True, takes=Takes.PAIR)
    return Part((tray,), (Panel(CELL * count, tall, marks),))


def scattered(name: str, pieces: str, columns: int = 5, down: int = 3) -> Part:
    """Counters in no order, which never touch. The same number always lies the same way."""
    rng, pitch = Random(len(pieces)), CELL + 14
    wide, tall = pitch * columns, pitch * down
    marks = [area(name, wide / 2, tall / 2, wide, tall)]
    for spot in sorted(rng.sample(range(columns * down), len(pieces))):
        x, y = (pitch * (along + 0.5) + rng.uniform(-9, 9) for along in divmod(spot, down))
        marks.append(place(name, x, y, CELL))
    return Part((_tray(name, pieces, 0, "table", "dot"),), (Panel(wide, tall, marks),))


def patterned(parts: Sequence[tuple[str, str, Sequence[tuple[int, int]]]]) -> Part:
    """A die's face in counters. Each part is a tray's name, its colour, and its spots from the middle."""
    side = 3 * CELL + 4 * RIM
    marks = [mark("tray", side / 2, side / 2, side, tall=side)]
    for name, _, spots in parts:
        for across, down in spots:
            x, y = side / 2 + CELL * across, side / 2 + CELL * down
            marks += area(name, x, y, CELL, CELL), place(name, x, y, CELL)
    trays = tuple(Tray(name, colour * len(spots), "part") for name, colour, spots in parts if spots)
    return Part(trays, (Panel(side, side, marks),))
