"""Strategies with blocks: adding place by place, reading a number, and comparing two."""

from collections.abc import Sequence

from numbersense.pieces.blocks import PLACES, Digits, box, digits, heap
from numbersense.pieces.tray_mat import TrayMat, mat
from numbersense.pieces.trays import Takes
from numbersense.tutor.strategies.steps import Hint, Step, asks, carry, needed, touch

IN_BLOCKS = 100  # the largest total that is added in blocks
MOST_IN_BLOCKS = 999
KINDS = [kind for kind, _, _ in PLACES.values()]
MOST_RODS_SINGLY = 5


def places_of(name: str) -> str:
    """A side of a sentence that reads the heap by place, such as 200 + 30 + 4."""
    return " ".join(f"{name}.{kind}" for kind in KINDS)


def two_heaps(a: int, b: int) -> TrayMat:
    """Each heap has room for both numbers, so the child can gather them on either side."""
    room = 0, (a + b) // 10, a % 10 + b % 10
    left, right = heap("left", digits(a), room, "a", "counts"), heap("right", digits(b), room, "b", "counts")
    sides = f"{a} {b}", "left right", "left+right"
    return mat(left.beside(right), trades=True, touches=True).asking(*sides)


def tens_and_ones(a: int, b: int) -> Hint:
    """The blocks go to the heap of the larger number: the tens, then the ones, and ten ones become a rod."""
    (to, other), moved = ("right", "left") if b > a else ("left", "right"), min(a, b)
    ones = a % 10 + b % 10
    steps = needed(
        carry(f"{other}.tens", f"{to}.tens", moved // 10, says=f"{to}.tens"),
        carry(f"{other}.ones", f"{to}.ones", moved % 10, asks("ones" if moved >= 10 else ""), f"{to}.ones"),
        carry(f"{to}.ones", f"{to}.tens", ones // 10 * 10, asks("bundle"), to),
    )
    return Hint(two_heaps(a, b), steps, values={"tens": a + b - ones, "ones": ones})


def by_a_ten(number: int, way: int) -> Hint:
    """One rod comes, or with a `way` of -1 goes. The ones stay as they are."""
    board = mat(heap("have", digits(number), (0, number // 10 + 2, number % 10), trays="bare"), box((0, 3, 0)))
    source, target = ("box.tens", "have.tens")[::way]
    step = carry(source, target, 1, asks("one-rod" if way > 0 else "one-rod-back"), "have")
    return Hint(board.asking(f"{number} {10 * way}", f"{number}{10 * way:+}"), (step,))


def to_read(counts: Digits) -> TrayMat:
    """A heap with room to bundle its ones."""
    hundreds, tens, ones = counts
    blocks = heap("heap", counts, (hundreds, tens + ones // 10, ones), trays="grips")
    return mat(blocks, trades=ones >= 10, touches=True).asking("heap")


def read_by_place(counts: Digits) -> Hint:
    """Bundles any ten ones, and then counts from the largest blocks down."""
    hundreds, tens, ones = counts[0], counts[1] + counts[2] // 10, counts[2] % 10
    singly = not hundreds and tens <= MOST_RODS_SINGLY
    steps = needed(
        carry("heap.ones", "heap.tens", counts[2] - ones, asks("bundle")),
        touch("heap.hundreds", pieces=hundreds, ask=asks("touch-hundreds"), unit=0),
        touch("heap.tens", pieces=tens, ask=asks("touch-tens"), unit=int(singly)),
        touch("heap.ones", pieces=ones, ask=asks("touch-ones"), unit=0),
    )
    return Hint(to_read(counts).showing("touched"), steps)


def highest_place_first(numbers: Sequence[int]) -> Hint:
    """The child touches one place of each number, and the next, until they differ."""
    a, b = numbers
    highest = len(str(max(numbers))) - 1
    place = next((place for place in range(highest, 0, -1) if a // 10**place != b // 10**place), 0)
    strategy, values = "places" if a != b else "places-match", {"highest": highest, "place": place}
    if max(numbers) > MOST_IN_BLOCKS:
        return Hint(mat().asking(str(a), str(b), compares="sign"), (), strategy, values)
    room = [max(pair) for pair in zip(digits(a), digits(b), strict=True)]
    heaps = heap("left", digits(a), room, "a", "counts").in_one_row()
    heaps = heaps.beside(heap("right", digits(b), room, "b", "counts").in_one_row())
    steps: list[Step] = []
    for at in range(2 - highest, 3 - place):
        trays, count = (f"{side}.{KINDS[at]}" for side in ("left", "right")), digits(a)[at] + digits(b)[at]
        steps.append(touch(*trays, pieces=count, ask=asks(f"touch-{KINDS[at]}"), says="", unit=0))
    board = mat(heaps.closed().with_trays(takes=Takes.ALL), touches=True).asking("left", "right", compares="sign")
    return Hint(board, needed(*steps), strategy, values)
