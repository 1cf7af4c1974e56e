"""A routine is a few problems. A class talks about each, and the ways that children saw it are kept."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import ClassVar, NamedTuple

from numbersense.language import Message, Text, msg
from numbersense.pieces.mat import AnyMat, Moves
from numbersense.tutor.routines.figures import Figure, Terms, still, terms_on
from numbersense.tutor.strategies.jumps import written

RINGS = "rings"  # the pen's name among the pieces with which a way is made by hand


class Way(NamedTuple):
    """One way to see a problem. Its sign follows from its two sides, so its sentence cannot be false."""

    left: Terms
    right: Terms
    figures: tuple[Figure, ...]
    colours: tuple[str, ...] = ()  # of the first terms, as the figures have them

    @property
    def sign(self) -> str:
        return "=" if sum(self.left) == sum(self.right) else "<" if sum(self.left) < sum(self.right) else ">"

    @property
    def sentence(self) -> str:
        return f"{written(*self.left)} {self.sign} {written(*self.right)}"


class Problem(ABC):
    most_ways: ClassVar[int] = 3  # that fit side by side

    @property
    @abstractmethod
    def steps(self) -> Sequence[Message]:
        """What to ask at each step before any way is shown."""

    @property
    @abstractmethod
    def ways(self) -> Sequence[Way]:
        """The ready-made ways, the likeliest first."""

    @property
    @abstractmethod
    def found(self) -> str:
        """What the class has found out, in numbers."""

    @property
    def usual_ways(self) -> int:
        """How many ways Next shows before it goes on."""
        return 2

    @property
    def mats(self) -> dict[str, AnyMat]:
        """The pieces with which a way can be made by hand, by their kind."""
        return {}

    def offer(self, number: int) -> Text:
        """The label of the teacher's button for that ready-made way."""
        return written(*self.ways[number].left)

    def by_hand(self, pieces: str, moves: Moves) -> Way:
        """Raises ImpossibleMove if the moves cannot be made with those pieces."""
        mat = self.mats[pieces].after(moves)
        *sides, right = (terms_on(mat, side) for side in mat.sentence)
        # Pieces that have all been gathered leave a lone number, which says less than the sum that they began as.
        return Way(sides[-1] if len(sides[-1]) > 1 else sides[0], right, (still(mat),))


class Routine(NamedTuple):
    name: str
    problems: Callable[[int, Random], tuple[Problem, ...]]  # for a level

    @property
    def title(self) -> Message:
        return msg(f"routine.title-{self.name}")

    @property
    def about(self) -> Message:
        return msg(f"routine.about-{self.name}")
