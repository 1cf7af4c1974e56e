"""Which default character a child gets. A look is a number, and `Design.default` draws it."""

import zlib
from collections.abc import Collection

BODIES = 4
SHAPES = 8 * BODIES  # each in every colour
LOOKS = 4 * SHAPES  # each of them with something to wear, or nothing


def look_for(name: str) -> int:
    return zlib.crc32(name.encode()) % LOOKS


def unlike(taken: Collection[int], wanted: int) -> int:
    """The wanted look or the next that is free, with a body of its own, or else a colour, while those last."""
    order = [(wanted + step) % LOOKS for step in range(LOOKS)]
    for kinds in (BODIES, SHAPES, LOOKS):
        used = {look % kinds for look in taken}
        if free := [look for look in order if look % kinds not in used]:
            return free[0]
    return wanted
