"""The die that suits the children at a table: its numbers, and how they are drawn."""

from collections.abc import Iterable
from enum import StrEnum
from random import Random

from numbersense.core.faces import ORDINARY, Faces
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.skills import SKILLS

TOPS = (8, 10, 12, 15, 20, 25, 30, 40, 50, 70, 99, 150, 200, 300, 500, 700)
MOST_IN_FRAMES, MOST_IN_BLOCKS = 20, 99
SHARE_OF_A_SUM = 0.7


class DieLook(StrEnum):
    DOTS = "dots"
    FRAMES = "frames"
    BLOCKS = "blocks"
    NUMERALS = "numerals"


def faces_up_to(top: int, rng: Random) -> Faces:
    """A die with `top` and five numbers spread below it, three of them even."""
    if top <= ORDINARY[-1]:
        return ORDINARY
    least = top // 6
    fifths = [range(least + (top - least) * n // 5, least + (top - least) * (n + 1) // 5) for n in range(5)]
    while True:
        faces = (*map(rng.choice, fifths), top)
        if sum(face % 2 for face in faces) == len(faces) // 2:
            return faces


def faces_for(learners: Iterable[Learner], rng: Random) -> Faces:
    """A die that suits the least advanced of the children."""
    return faces_up_to(min(map(_top_face, learners), default=ORDINARY[-1]), rng)


def _top_face(learner: Learner) -> int:
    """The highest face at which the child can compare any two faces, and add most pairs."""
    if not learner.is_known:
        return ORDINARY[-1]
    most = min(learner.band("compare").top, learner.band("add").top * SHARE_OF_A_SUM)
    return max((top for top in TOPS if top <= most), default=ORDINARY[-1])


def look_for(learners: Iterable[Learner], faces: Faces) -> DieLook:
    """How to draw the faces: as pictures, until every child reads numerals of that size with ease."""
    top = faces[-1]
    if top <= ORDINARY[-1]:
        return DieLook.DOTS
    if top > MOST_IN_BLOCKS or all(learner.level("place-value") > SKILLS["place-value"].goal for learner in learners):
        return DieLook.NUMERALS
    return DieLook.FRAMES if top <= MOST_IN_FRAMES else DieLook.BLOCKS
