"""Which default character a child gets. A look is a number, and `Design.default` draws it."""

import zlib
from collections.abc import Collection

SHAPES = 32  # bodies times colours
LOOKS = 4 * SHAPES  # each of them with something to wear, or nothing


def look_for(name: str) -> int:
    return zlib.crc32(name.encode()) % LOOKS


def unlike(taken: Collection[int], wanted: int) -> int:
    """The wanted look or the next that is free, with a body and colour of its own while those last."""
    shapes, looks = {look % SHAPES for look in taken}, set(taken)
    order = [(wanted + step) % LOOKS for step in range(LOOKS)]
    free = [look for look in order if look % SHAPES not in shapes] or [look for look in order if look not in looks]
    return free[0] if free else wanted
