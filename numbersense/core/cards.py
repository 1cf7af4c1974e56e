"""Answer cards. Each child has one pattern, and each way up stands for a letter and a shape.

A pattern is the cells inside a black border that is one cell wide. Its bits run in rows from the top left, highest
first, with A on top. A 1 is white. However they are turned or mirrored, any two differ in four cells, and a dark hand
cannot make one into another. Schools keep their cards, so never change a pattern or how one is drawn.
"""

from collections.abc import Iterator
from hashlib import sha256

LETTERS = "ABCD"  # clockwise from the top of the printed page
SHAPES = ("circle", "triangle", "square", "diamond")

CELLS, WHITE_CELLS = 5, 12
DRAWS = 200
Cells = frozenset[tuple[int, int]]  # a pattern's white cells, by row and column from the middle
_PLACES = [(row, column) for row in range(-2, 3) for column in range(-2, 3)]

# Cards of four cells by four, which are read but no longer printed. Card n of every class had OLD_PATTERNS[n - 1].
# fmt: off
OLD_PATTERNS: tuple[int, ...] = (
    0xE574, 0xE93A, 0x1C43, 0xD1F1, 0xBA82, 0x857D, 0xBA45, 0x4D91, 0xC79C, 0x763A,
    0x748C, 0x23A6, 0xAB22, 0xEA63, 0xABCA, 0x61B2, 0xCB9A, 0x17DC, 0xC28F, 0x3E66,
    0x6C51, 0x69EE, 0x7C48, 0xC05E, 0x1F21, 0x60E5, 0x6E4D, 0x1936, 0x12E6, 0x1E2F,
    0xAB93, 0x9E17, 0x572D, 0x8D97, 0xDD03, 0x6ACB, 0xEC65, 0x2F2D, 0xEA74, 0x8DEA,
    0x5B99, 0x26D4, 0xAB35, 0x598F, 0xB671, 0x7922, 0xDCB9, 0x9B78, 0x8927, 0x91AB,
)
# fmt: on


def patterns_for(child_id: str) -> Iterator[int]:
    """The patterns that a child may get, best first. They depend only on the id, so all computers agree."""
    for draw in range(DRAWS):
        lots = sha256(f"{child_id}/{draw}".encode()).digest()
        chosen = [place for _, place in sorted(zip(lots, _PLACES, strict=False))[: WHITE_CELLS - 1]]
        white = frozenset([*chosen, _balancing(chosen)])
        if len(white) == WHITE_CELLS and not _has_a_lone_black_cell(white):
            views = set(map(_bits, _turned_and_mirrored(white)))
            if len(views) == 2 * len(LETTERS):
                yield max(views)


def _balancing(cells: list[tuple[int, int]]) -> tuple[int, int]:
    """The cell that makes the rows, and the columns, add up to a multiple of five.

    Moving one white cell upsets a sum, so it takes two moves, or four cells, to make another pattern.
    """
    row, column = ((2 - sum(axis)) % CELLS - 2 for axis in zip(*cells, strict=True))
    return row, column


def _has_a_lone_black_cell(white: Cells) -> bool:
    """Whether a black cell has white on all four sides. From the back of a room, a camera would miss it."""
    return any({(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} <= white for r, c in _PLACES if (r, c) not in white)


def _turned_and_mirrored(white: Cells) -> Iterator[Cells]:
    for _ in LETTERS:
        white = frozenset((column, -row) for row, column in white)
        yield white
        yield frozenset((row, -column) for row, column in white)


def _bits(white: Cells) -> int:
    return int("".join("1" if place in white else "0" for place in _PLACES), 2)
