"""Answer cards: one pattern for each child, and a letter and a shape for each way up."""

MOST_CARDS = 50  # in a class. They are numbered from 1.
LETTERS = "ABCD"  # clockwise from the top of the printed page
SHAPES = ("circle", "triangle", "square", "diamond")

CELLS = 4  # across a pattern, inside a black border that is one cell wide
# Card n is PATTERNS[n - 1]. Its bits run in rows from the top left, highest first, with A on top. A 1 is white.
# However they are turned or mirrored, any two differ in four cells, and a dark hand cannot make one into another.
# Schools keep their cards, so never change one.
# fmt: off
PATTERNS: tuple[int, ...] = (
    0xE574, 0xE93A, 0x1C43, 0xD1F1, 0xBA82, 0x857D, 0xBA45, 0x4D91, 0xC79C, 0x763A,
    0x748C, 0x23A6, 0xAB22, 0xEA63, 0xABCA, 0x61B2, 0xCB9A, 0x17DC, 0xC28F, 0x3E66,
    0x6C51, 0x69EE, 0x7C48, 0xC05E, 0x1F21, 0x60E5, 0x6E4D, 0x1936, 0x12E6, 0x1E2F,
    0xAB93, 0x9E17, 0x572D, 0x8D97, 0xDD03, 0x6ACB, 0xEC65, 0x2F2D, 0xEA74, 0x8DEA,
    0x5B99, 0x26D4, 0xAB35, 0x598F, 0xB671, 0x7922, 0xDCB9, 0x9B78, 0x8927, 0x91AB,
)
# fmt: on
