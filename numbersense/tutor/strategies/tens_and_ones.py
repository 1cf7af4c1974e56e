"""Adding with blocks: the tens slide together, then the ones, and ten ones become a rod."""

from collections.abc import Sequence

from numbersense.tutor.pictures import (
    COLOURS,
    ONES_APART,
    WIDTH,
    Hint,
    Mark,
    around,
    dot,
    gone_at,
    mark,
    moved,
    stacked,
    text,
)
from numbersense.tutor.strategies.working import added, equation, worked

IN_BLOCKS = 100  # the largest total that is shown in blocks
UNIT, MIDDLE = 11.4, 104
ROD, COLUMN, APART = 17, ONES_APART * UNIT, 40  # the widths of a rod, a column of ones, and a GAP
Pile = list[Mark]
GAP: Pile = []  # A space between piles. It is compared by identity, to tell it from a pile that is empty.


def tens_and_ones(a: int, b: int) -> Hint:
    rods = [
        [mark("rod", 0, MIDDLE, 10 * UNIT, of=of, worth=10, colour=COLOURS[of]) for _ in range(n // 10)]
        for of, n in enumerate((a, b))
    ]
    ones = [[dot(0, 0, UNIT, of) for _ in range(n % 10)] for of, n in enumerate((a, b))]
    piles = [rods[0], ones[0], GAP, rods[1], ones[1]]
    for block, (x, y) in zip(_all(piles), _laid_out(piles), strict=True):
        block.update(x=x, y=y)
    plus = text("+", max(block["x"] for block in rods[0] + ones[0]) + (APART + COLUMN) / 2 - 2, MIDDLE, 36)
    marks = [*_all(piles), gone_at(0, plus)]
    tens, units = a - a % 10 + b - b % 10, a % 10 + b % 10
    steps: list[list[Mark]] = []
    counts, lines = [], [added(a, b)]

    def slide(*to: Pile) -> list[Pile]:
        places = iter(_laid_out(to))
        arrived = [[moved(len(steps), block, *next(places)) for block in pile] for pile in to]
        steps.append(_all(arrived))
        return arrived

    def light(pile: Pile, count: int, line: str) -> None:
        steps[-1].insert(0, gone_at(len(steps), around(pile, 5)))
        counts.append(count)
        lines.append(line)

    all_rods = rods[0] + rods[1]
    if all(rods) and units:
        all_rods, _, ones[0], ones[1] = slide(all_rods, GAP, *ones)
        light(all_rods, tens, equation(a - a % 10, b - b % 10))
    all_ones = ones[0] + ones[1]
    if all(ones):
        all_rods, _, all_ones = slide(all_rods, GAP, all_ones)
        light(all_ones, units, equation(a % 10, b % 10))
    if units >= 10:
        # A rod holds the new ten's place while the piles move. The ones then slide into it.
        place = slide([*all_rods, {**all_rods[0]}], all_ones[10:])[0][-1]
        steps[-1].remove(place)
        for i, one in enumerate(all_ones[:10]):
            y = MIDDLE + UNIT * (4.5 - i)
            steps[-1].append(moved(len(steps) - 1, one, place["x"], y, kind="cell", size=UNIT, colour="yellow"))
    else:
        slide(all_rods, all_ones)
    last = f"{added(a, b)} = {equation(tens, units)}" if counts else equation(a, b)
    hint = worked(marks, steps, [*counts, a + b], [*lines, last])
    hint.values = {"tens": tens, "ones": units}
    return hint


def _all(piles: Sequence[Pile]) -> Pile:
    return [block for pile in piles for block in pile]


def _laid_out(piles: Sequence[Pile]) -> list[tuple[float, float]]:
    """Where each block goes, with the piles side by side in the middle."""
    places: list[tuple[float, float]] = []
    left = 0.0
    for pile in piles:
        if not pile:
            left += APART if pile is GAP else 0
        elif pile[0]["kind"] == "rod":
            places += [(left + ROD * (i + 0.5), MIDDLE) for i in range(len(pile))]
            left += ROD * len(pile) + 4
        else:
            places += [(left + UNIT * across, MIDDLE + UNIT * down) for across, down in stacked(len(pile))]
            left += COLUMN * -(-len(pile) // 5) + 4
    return [(round(x + (WIDTH - left) / 2, 1), round(y, 1)) for x, y in places]
