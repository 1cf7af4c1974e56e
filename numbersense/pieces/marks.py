"""A drawing as plain marks, which the browser and the printer each have a pen for."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

Mark = dict[str, Any]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Panel(NamedTuple):
    """Marks that stay together, in a rectangle whose corner is the origin."""

    width: float
    height: float
    marks: Sequence[Mark]

    def fitted(self, box: Box, largest: float) -> list[Mark]:
        """The marks in the middle of the box, as large as it allows, up to that scale."""
        scale = min(largest, box.width / self.width, box.height / self.height)
        left, top = box.x + (box.width - scale * self.width) / 2, box.y + (box.height - scale * self.height) / 2
        return shifted(self.marks, left, top, scale)


@lru_cache(2048, typed=True)
def _tenths(length: float) -> float:
    """`round` is slow, and drawings use the same few lengths again and again."""
    return round(length, 1)


def mark(kind: str, x: float, y: float, size: float, **more: Any) -> Mark:
    """One shape, around its centre. `size` is its width, and `tall` its height where that differs.

    In `more`, `of` is the index of the question's number that it shows, and `worth` is how much of it.
    """
    return {"kind": kind, "x": _tenths(x), "y": _tenths(y), "size": _tenths(size), **more}


def text(words: object, x: float, y: float, size: float, **more: Any) -> Mark:
    return mark("text", x, y, size, text=str(words), **more)


def bar(x: float, y: float, wide: float, tall: float, **more: Any) -> Mark:
    """A straight stroke of ink."""
    return mark("bar", x, y, wide, tall=_tenths(tall), **more)


def shifted(marks: Iterable[Mark], x: float = 0, y: float = 0, scale: float = 1) -> list[Mark]:
    moved = []
    for each in marks:
        own = {**each, "x": _tenths(x + scale * each["x"]), "y": _tenths(y + scale * each["y"])}
        for length in ("size", "tall") if scale != 1 else ():
            if length in own:
                own[length] = _tenths(scale * own[length])
        moved.append(own)
    return moved
