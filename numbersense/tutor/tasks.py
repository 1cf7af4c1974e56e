"""A question that is answered by hand. Each skill lists its kinds of task, and several share those below."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from numbersense.core.facts import Choice, Numbers
from numbersense.pieces import blocks
from numbersense.pieces.line import Line, open_line
from numbersense.pieces.mat import AnyMat
from numbersense.pieces.tray_mat import mat
from numbersense.tutor.strategies.jumps import across_the_gap, by_place, written
from numbersense.tutor.strategies.tens_and_ones import places_of


@dataclass(frozen=True)
class Task:
    """Either the pieces are the answer, which `reads` gives, or they are to work it out with before it is given."""

    mat: AnyMat
    wording: str = ""  # picks `ask-` and `hint-` messages of its own
    reads: str = ""  # the amount on the mat that is the answer
    word: str = ""  # the answer that the tick gives instead, where the child makes the question true
    wanted: str = ""  # what to make, shown for a child who did not hear it
    # The tick waits until none of the first amounts is zero, and all of the second are.
    needs_some: tuple[str, ...] = ()
    needs_none: tuple[str, ...] = ()
    # Where many answers are right, the question becomes the one that the child has made.
    own_numbers: Callable[[AnyMat], Numbers] | None = None
    # How the choices look, if not as usual: "pictures", or a label for each.
    offers: Callable[[Choice], str] | str = ""

    def is_answer(self, made: AnyMat, given: Choice) -> bool:
        """Whether the tick, pressed with the pieces lying so, gives that answer."""
        is_ready = all(map(made.value, self.needs_some)) and not any(map(made.value, self.needs_none))
        return is_ready and given == (self.word or made.value(self.reads))


class TaskKind(NamedTuple):
    name: str  # saved games store it, so it must not change
    suits: Callable[[Numbers], bool]
    make: Callable[[Numbers], Task]
    is_optional: bool = True  # the answer can be given without moving a piece


def build(number: int) -> Task:
    room = min(9, number // 100 + 2) * (number >= 100), 9, 10
    board = mat(blocks.heap("built", (0, 0, 0), room, trays="bare"), blocks.box(room), trades=True)
    return Task(board.asking(places_of("built"), "built"), "build", "built", wanted=str(number), offers="pictures")


def jump_to(number: int, top: int = 100, offers: str = "pictures") -> Task:
    line = replace(open_line(0, by_place(0, top)), ball="?", names_stops=False, numbered=(0, top))
    line = replace(line, model=replace(line.model, high=top, steps=(1, 10)), ticks=tuple(range(0, top + 1, 10)))
    return Task(line.asking("jumps", "place"), "jump-to", "place", wanted=str(number), offers=offers)


def jump_by(start: int, change: int) -> Task:
    """The ball keeps its number to itself, so that the child works out where it has landed."""
    line = open_line(start, by_place(start, change))
    return Task(replace(line, ball="?", title=written(start, change)).asking(f"{start} jumps", "place"), "jump")


def gap_from(start: int, end: int) -> Line:
    return across_the_gap(list(accumulate(by_place(start, end - start), initial=start)))


def jump_the_gap(start: int, end: int) -> Task:
    return Task(gap_from(start, end), "gap")
