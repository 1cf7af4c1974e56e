"""The die that suits the children at a table: its numbers, and how they are drawn."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random

from numbersense.core.faces import ORDINARY, Faces
from numbersense.tutor.learner import Learner


class DieLook(StrEnum):
    DOTS = "dots"  # up to 6
    FRAMES = "frames"  # ten-frames, up to 20
    BLOCKS = "blocks"  # rods of ten and ones, up to 99
    NUMERALS = "numerals"


def faces_up_to(top: int, rng: Random) -> Faces:
    """`top` and five numbers below it, none so small that a question about it would be too easy."""
    if top <= ORDINARY[-1]:
        return ORDINARY
    below = range(min(top - 7, top // 3) + 1, top)
    evens = 2 + top % 2
    even, odd = ([number for number in below if number % 2 == parity] for parity in (0, 1))
    return tuple(sorted([top, *rng.sample(even, evens), *rng.sample(odd, 5 - evens)]))


def faces_for(learners: Sequence[Learner], rng: Random) -> Faces:
    return ORDINARY


def look_for(learners: Sequence[Learner], faces: Faces) -> DieLook:
    top = faces[-1]
    return (
        DieLook.DOTS if top <= 6 else DieLook.FRAMES if top <= 20 else DieLook.BLOCKS if top <= 99 else DieLook.NUMERALS
    )
