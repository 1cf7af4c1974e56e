"""Beads on two rods of ten, five red and five white. Those that are slid to the left count."""

from numbersense.pieces.marks import Mark, Panel, bar, mark
from numbersense.pieces.tray_mat import Part, area, place
from numbersense.pieces.trays import FREE, Takes, Tray

ON_A_ROD = "bbbbbwwwww"
BEAD, BEAD_TALL, SLACK, END, ROD_APART = 38, 84, 96, 16, 108
WIDE = 2 * END + BEAD * len(ON_A_ROD) + SLACK


def rack(top: int = 0, bottom: int = 0) -> Part:
    """Its trays are "top" and "bottom", and the beads on the right are in "top-spare" and "bottom-spare"."""
    tall, room = 2 * ROD_APART + 12, len(ON_A_ROD)
    marks: list[Mark] = [mark("rack", WIDE / 2, tall / 2, WIDE, tall=tall)]
    trays = []
    for rod, count, y in (("top", top, 6 + ROD_APART / 2), ("bottom", bottom, 6 + 1.5 * ROD_APART)):
        marks.append(bar(WIDE / 2, y, WIDE - 12, 6))
        for name, beads, first, way in (
            (rod, ON_A_ROD[:count], END, 1),
            (f"{rod}-spare", ON_A_ROD[count:][::-1], WIDE - END, -1),
        ):
            kind = "beads" if way > 0 else "spare-beads"
            trays.append(Tray(name, beads.ljust(room, FREE), kind, "bead", takes=Takes.SLIDE, packs=True, rod=rod))
            marks.append(area(name, WIDE / 2, y, WIDE, ROD_APART))
            marks += (place(name, first + way * BEAD * (i + 0.5), y, BEAD, BEAD_TALL) for i in range(room))
    return Part(tuple(trays), (Panel(WIDE, tall, marks),))
