"""Finding partners: to compare two rows, to see how many more, and to tell even from odd."""

from numbersense.pieces.blocks import digits, heap
from numbersense.pieces.counters import basket, pairs, plate, rows
from numbersense.pieces.tray_mat import Part, TrayMat, mat
from numbersense.pieces.trays import FREE, Takes
from numbersense.tutor.strategies.steps import Hint, asks, carry, needed, touch

MOST_PAIRED = 12


def two_rows(a: int, b: int, *, face: str = "dot") -> Part:
    """The longer row ends in the tray "extra"."""
    shorter = min(a, b)
    top, bottom = ([(name, letter * shorter)] for name, letter in (("top", "a"), ("bottom", "b")))
    (top if a > b else bottom).append(("extra", ("a" if a > b else "b") * abs(a - b)))
    return rows(top, bottom, face)


def to_match(a: int, b: int, *, face: str = "dot") -> TrayMat:
    """One number is in a row, and the other waits to be put under it."""
    board = rows([("top", "a" * a)], [("bottom", FREE * max(a, b, 1))], face)
    top, *others = board.trays
    board = board._replace(trays=(top._replace(is_closed=top.name == "top"), *others))
    return mat(board, basket("waiting", "b" * b, max(1, b), face), touches=True)


def find_partners(a: int, b: int) -> Hint:
    board = to_match(a, b).asking(str(a), str(b), compares="sign")
    return Hint(board, needed(carry("waiting", "bottom", b, unit=1)))


def count_the_extra(a: int, b: int, *, face: str = "dot") -> Hint:
    board = mat(two_rows(a, b, face=face).closed(), touches=True)
    difference = f"{max(a, b)}-{min(a, b)}"
    return Hint(board.asking(difference.replace("-", " -"), difference), needed(touch("extra", pieces=abs(a - b))))


def to_pair(pieces: str) -> TrayMat:
    loose = plate("loose", pieces).with_trays(takes=Takes.PAIR)
    return mat(loose, pairs("paired", len(pieces)))


def pair_up(*numbers: int) -> Hint:
    pieces = "".join("ab"[of % 2] * number for of, number in enumerate(numbers))
    board = to_pair(pieces).showing(" ".join(map(str, numbers)), str(len(pieces)))
    return Hint(board, (carry("loose", "paired", len(pieces), unit=2),), "pairs")


def ones_digit(number: int) -> Hint:
    """The tens are set aside, and only the ones pair up."""
    ones = number % 10
    strategy = "ones-digit" if ones else "no-ones" if number else "zero"
    only_tens = mat(heap("tens", digits(number)).closed()) if 0 < number < 1000 else mat()
    board = to_pair("a" * ones) if ones else only_tens
    steps = needed(carry("loose", "paired", ones, asks("pair"), unit=2))
    return Hint(board.showing(f"{number - ones} {ones}", str(number)), steps, strategy, {"ones": ones})
