"""True or false: three statements with an equals sign, each to be proved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from numbersense.language import Message, msg
from numbersense.pieces import blocks
from numbersense.pieces.counters import FRAME, frames
from numbersense.pieces.mat import AnyMat
from numbersense.pieces.tray_mat import Part, mat
from numbersense.tutor.routines.base import Problem, Way
from numbersense.tutor.routines.figures import (
    IN_FRAMES,
    LETTERS,
    TERM_COLOURS,
    Figure,
    Jumps,
    Strips,
    Terms,
    in_blocks,
    in_frames,
    to_jump_on,
)
from numbersense.tutor.routines.levels import TOPS
from numbersense.tutor.strategies.jumps import written

Sides = tuple[Terms, Terms]
SIDES_APART, NEAR = 110, 2


@dataclass(frozen=True)
class Statement(Problem):
    left: Terms
    right: Terms

    @property
    def is_true(self) -> bool:
        return sum(self.left) == sum(self.right)

    @property
    def steps(self) -> Sequence[Message]:
        return msg("routine.true-or-false"), msg("routine.prove-it")

    @property
    def found(self) -> str:
        return f"{written(*self.left)} {'=' if self.is_true else '≠'} {written(*self.right)}"

    @property
    def claim(self) -> str:
        return f"{written(*self.left)} = {written(*self.right)}"

    @property
    def _adds(self) -> bool:
        return min(*self.left, *self.right) > 0

    @property
    def largest(self) -> int:
        return max(*self.left, *self.right, sum(self.left), sum(self.right))

    @cached_property
    def ways(self) -> Sequence[Way]:
        """Each side is worked out. Then the sides are lined up, which shows it with no working out."""
        left, right = self.left, self.right
        heaps = self._heap(left, 0), self._heap(right, len(left))
        if len(left) == len(right) == 2 and self._adds and 0 < (moved := right[0] - left[0]) < min(left[1], NEAR + 1):
            left = left if right[0] == left[1] else (left[0], moved, left[1] - moved)
        lined_up = (Strips if self._adds else Jumps)((left, right))
        return Way((sum(left),), (sum(right),), heaps), Way(left, right, (lined_up,), TERM_COLOURS)

    def offer(self, number: int) -> Message:
        return msg("routine.lined-up" if number else "routine.each-side")

    def _heap(self, side: Terms, first: int) -> Figure:
        """Both sides get the same room, so that their pieces are drawn the same size."""
        if self.largest <= IN_FRAMES:
            return in_frames(side, first, FRAME if self.largest <= FRAME else IN_FRAMES)
        hundreds, tens, ones = map(max, blocks.digits(sum(self.left)), blocks.digits(sum(self.right)))
        return in_blocks([blocks.digits(sum(side))], first, (hundreds, tens, ones))

    @cached_property
    def mats(self) -> dict[str, AnyMat]:
        terms = (*self.left, *self.right)
        worked = max(self.left, self.right, key=len)
        line = {"line": to_jump_on(worked[0], worked[1:])} if len(worked) > 1 else {}
        if not self._adds or self.largest > TOPS[5]:
            return {**line}
        kind = "frames" if max(terms) <= FRAME else "blocks"
        names = LETTERS[: len(self.left)], LETTERS[len(self.left) : len(terms)]
        left, right = (_side(kind, *each) for each in zip((self.left, self.right), names, strict=True))
        board = mat(left.beside(right).in_one_row(SIDES_APART), trades=True)
        sides = (" ".join(f"lot_{letter}" for letter in letters) for letters in names)
        return {kind: board.asking(*sides, compares="sign").showing(), **line}


def _side(kind: str, terms: Terms, letters: str) -> Part:
    """A lot for each term. Its pieces can go from one lot to the other, but never to the other side."""
    lots = list(zip(letters, terms, strict=True))
    if kind == "frames":
        side = Part((), ()).beside(*(frames(f"lot_{c}", c * term) for c, term in lots)).in_one_column()
    else:
        room = 0, max(1, sum(terms) // 10), FRAME
        heaps = (blocks.heap(f"lot_{c}", (0, *divmod(term, 10)), room, c, "bare") for c, term in lots)
        side = Part((), ()).beside(*heaps).in_one_column()
    return side.with_trays(rod=letters)


def _parts(total: int, rng: Random) -> tuple[int, int]:
    a = rng.randint(max(1, total // 4), total - max(1, total // 4))
    return a, total - a


def _same(total: int, off: int, rng: Random) -> Sides:
    return (total,), (total + off,)


def _answer_first(total: int, off: int, rng: Random) -> Sides:
    return (total + off,), _parts(total, rng)


def _turned_round(total: int, off: int, rng: Random) -> Sides:
    a, b = _parts(total, rng)
    return (a, b), (b, a + off)


def _runs_on(total: int, off: int, rng: Random) -> Sides:
    """False, it reads as if the equals sign meant "and then", as 5 + 3 = 8 + 1 does."""
    return _parts(total, rng), (total, abs(off)) if off else (total - 1, 1)


def _evened(total: int, off: int, rng: Random) -> Sides:
    """One part gives to the other, and past ten that makes a round number. False, it gives nothing up."""
    (a, b), moved = _parts(total, rng), rng.randint(1, NEAR)
    if total > FRAME:
        a = max(FRAME, round(a, -1)) - moved
        b = total - a
    return (a, b), (a + moved, b if off else b - moved)


def _taken_away(total: int, off: int, rng: Random) -> Sides:
    a, b = _parts(total, rng)
    return (b + off,), (total, -a)


def _same_gap(total: int, off: int, rng: Random) -> Sides:
    """Both numbers go up by one. False, one goes up and the other down, as they would in adding."""
    part = max(FRAME, round(_parts(total, rng)[0], -1)) - 1
    return (total, -part), (total - 1 if off else total + 1, -part - 1)


_Kind = Callable[[int, int, Random], Sides]
_LATER: Sequence[Sequence[_Kind]] = ((_turned_round, _taken_away), (_runs_on, _evened), (_evened, _same_gap))
# For each of the three statements, the kinds that it may be.
KINDS: dict[int, Sequence[Sequence[_Kind]]] = {
    1: ((_same,), (_answer_first,), (_turned_round, _answer_first)),
    2: ((_same, _answer_first), (_turned_round, _taken_away), (_runs_on, _evened)),
    3: ((_answer_first, _turned_round, _taken_away), (_runs_on,), (_evened,)),
    **dict.fromkeys((4, 5, 6), _LATER),
}


def problems(level: int, rng: Random) -> tuple[Problem, ...]:
    """One or two are false, in any order, so that the order gives nothing away."""
    top, chosen = TOPS[level], list[Statement]()
    truths = rng.sample([True, False, rng.random() < 0.5], 3)
    for kinds, is_true in zip(KINDS[level], truths, strict=True):
        while True:
            total = rng.randint(TOPS.get(level - 1, 2) + 1, top)
            each = Statement(*rng.choice(kinds)(total, 0 if is_true else rng.choice((1, -1)), rng))
            sums = sum(each.left), sum(each.right)
            is_plain = 0 not in (*each.left, *each.right) and (len(each.left) == 1 or each.left != each.right)
            if is_plain and 0 < min(sums) <= each.largest <= top and each.is_true == is_true and each not in chosen:
                chosen.append(each)
                break
    return tuple(chosen)
