"""The pictures of a way. The browser draws them, in `web/routines/figures.js`."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from numbersense.pieces import blocks
from numbersense.pieces.counters import frames
from numbersense.pieces.line import Line, open_line
from numbersense.pieces.marks import Box, Mark, Panel, mark
from numbersense.pieces.mat import AnyMat
from numbersense.pieces.track import Track
from numbersense.pieces.tray_mat import Part, TrayMat, mat
from numbersense.pieces.trays import COLOURS

Terms = tuple[int, ...]  # the numbers of a sum, where one that is taken away is negative
LETTERS = "abcde"
TERM_COLOURS = tuple(COLOURS[letter] for letter in LETTERS)
RING_COLOURS = (*TERM_COLOURS[1:], TERM_COLOURS[0])
IN_FRAMES = 20
MOST_JUMPS = 4  # with more than this, a run of equal jumps is drawn as one


class Spots(NamedTuple):
    """Dots, or numbers in rows, with rings round some. Neighbours are at least 1 apart."""

    places: tuple[tuple[float, float], ...]
    rings: tuple[Terms, ...] = ()  # each is some of the places' indices
    labels: tuple[str, ...] = ()
    colours: tuple[str, ...] = ()  # of the rings


class Jumps(NamedTuple):
    """An open number line for each sum."""

    sums: tuple[Terms, ...]


class Strips(NamedTuple):
    """A strip for each sum, one above the other."""

    sums: tuple[Terms, ...]


class Pieces(NamedTuple):
    mat: TrayMat
    gone: int = 0  # the last so many are crossed out

    def marks(self, box: Box) -> list[Mark]:
        marks = self.mat.marks(box, largest=3)
        last = marks[len(marks) - self.gone :]
        return [*marks, *(mark("cross", each["x"], each["y"], 0.8 * each["size"]) for each in last)]


Figure = Spots | Jumps | Strips | Pieces


def fits_in_frames(terms: Terms) -> bool:
    """Whether they are few enough, and nothing is added after something has been taken away."""
    taken = [term < 0 for term in terms]
    return sum(term for term in terms if term > 0) <= IN_FRAMES and taken == sorted(taken)


def in_frames(terms: Terms, first: int = 0, room: int = 0) -> Pieces:
    """Each term has its own colour, from the `first` on. What is taken away comes off the end."""
    lots = list(zip(LETTERS[first:], terms, strict=False))
    held = "".join(letter * term for letter, term in lots)
    gone = "".join(letter * -term for letter, term in reversed(lots))
    return Pieces(mat(frames("frames", held[: len(held) - len(gone)] + gone, room)), len(gone))


def in_blocks(heaps: Sequence[blocks.Digits], first: int = 0, room: blocks.Digits = ()) -> Pieces:
    parts = (
        blocks.heap(letter, counts, room, colour=letter).in_one_row(gap=4)
        for letter, counts in zip(LETTERS[first:], heaps, strict=False)
    )
    return Pieces(mat(Part((), ()).beside(*parts)))


@dataclass(frozen=True, kw_only=True)
class _ShortLine(Line):
    """It is drawn in few units, so that its numerals come out large enough for the back row."""

    def view(self, shape: float) -> Panel:
        return self._panel(380, 160, 84)


def to_jump_on(start: int, reach: Sequence[int]) -> Line:
    """An open line with room for those jumps, on which any jump can be made."""
    track = open_line(start, reach).model
    steps = tuple(step for step in (1, 10, 100) if step <= max(map(abs, reach)))
    line = _ShortLine(model=Track(track.low, track.high, (start,), steps))
    return line.showing(f"{start} jumps", "place")


def terms_on(board: AnyMat, side: str) -> Terms:
    """One side of a mat's sentence, as its pieces lie now."""
    terms: list[int] = []
    for amount in side.split():
        if amount == "jumps" and isinstance(board.model, Track):
            terms += _few(board.model.jumps)
        elif (value := board.value(amount)) or amount == "0":
            terms.append(value)
    return tuple(terms) or (0,)


def _few(jumps: list[int]) -> list[int]:
    jumps = [jump for jump in jumps if jump]
    runs = jumps if len(jumps) <= MOST_JUMPS else [sum(run) for _, run in groupby(jumps)]
    return runs if len(runs) <= MOST_JUMPS else [*runs[: MOST_JUMPS - 1], *filter(None, [sum(runs[MOST_JUMPS - 1 :])])]


def still(board: AnyMat) -> Figure:
    return Pieces(board) if isinstance(board, TrayMat) else Jumps((terms_on(board, board.sentence[0]),))
