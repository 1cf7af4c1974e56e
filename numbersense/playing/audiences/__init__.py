"""Who answers. Each is an `Audience`: a family, or a class in one of the `WAYS`."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from numbersense.playing.audiences.classroom import Classroom

# The keys are the values of `answering`, in menu order. Each class is imported on first use.
WAYS = {
    "one": "ways:CalledOn",
    "everyone": "ways:Everyone",
    "together": "ways:Together",
    "tablets": "ways:Tablets",
    "cards": "ways:Cards",
}


def way(answering: str) -> "type[Classroom]":
    found: type[Classroom] = resolve_name(f"{__name__}.{WAYS[answering]}")
    return found
