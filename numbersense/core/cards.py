"""Answer cards: one pattern for each child, and a letter and a shape for each way up."""

MOST_CARDS = 50  # in a class. They are numbered from 1.
LETTERS = "ABCD"  # clockwise from the top of the printed page
SHAPES = ("circle", "triangle", "square", "diamond")
