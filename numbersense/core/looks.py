"""Which default character a child gets. A look is a number, and `Design.default` draws it."""

import zlib
from collections.abc import Collection

BODIES = 4
SHAPES = 8 * BODIES  # every body in each of eight colours
LOOKS = 4 * SHAPES  # every shape with one of three things to wear, or with nothing


def look_for(name: str) -> int:
    return zlib.crc32(name.encode()) % LOOKS


def unlike(taken: Collection[int], wanted: int) -> int:
    """The first look from `wanted` on that is not taken. It prefers an unused body, and then an unused colour."""
    order = [(wanted + step) % LOOKS for step in range(LOOKS)]
    for kinds in (BODIES, SHAPES, LOOKS):
        used = {look % kinds for look in taken}
        if free := [look for look in order if look % kinds not in used]:
            return free[0]
    return wanted
