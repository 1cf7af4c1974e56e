"""What is half of this?"""

from itertools import pairwise
from random import Random

from numbersense.core.facts import Numbers
from numbersense.tutor.pictures import (
    WIDTH,
    Box,
    Hint,
    Look,
    Mark,
    Picture,
    amount,
    dot,
    gone_at,
    mark,
    moved,
    stacked,
    text,
)
from numbersense.tutor.skills.base import Skill, Slip, ladder

MOST, MOST_DEALT, ONE_AT_A_TIME = 200, 20, 10
SIDES, TRAY_Y, PILE_Y, ROD = (90, 270), 127, 41, 70


def _trays() -> list[Mark]:
    return [mark("tray", x, TRAY_Y, 172, tall=82, colour=tint) for x, tint in zip(SIDES, ("ice", "pink"), strict=True)]


def _deal(number: int) -> tuple[list[Mark], list[list[Mark]], list[int]]:
    """Shares dots out one each at a time, or above ten, five each first.

    Returns the pile, the marks of each touch, and what each side has after each touch.
    """
    each, is_few = number // 2, number <= ONE_AT_A_TIME
    gap, across = min(46, 344 / min(number, 10)), min(number, 10)
    rows = [PILE_Y] if is_few else [PILE_Y - 18, PILE_Y + 18]
    pile = [dot(WIDTH / 2 + gap * (i % 10 - (across - 1) / 2), rows[i // 10], 31, 0, "orange") for i in range(number)]
    pitch, in_a_row = (34, 3) if is_few else (20, 5)
    shares = list(range(1, each + 1)) if is_few else [5, each]
    steps = []
    for step, (had, has) in enumerate(pairwise([0, *shares])):
        dealt = [pile[had], pile[-has]] if is_few else pile[2 * had : 2 * has]
        spots = [
            (side - 80 + pitch * (i % in_a_row + 0.5), TRAY_Y + pitch * (i // in_a_row - 0.5) * (each > in_a_row))
            for side in SIDES
            for i in range(had, has)
        ]
        steps.append([moved(step, piece, *spot, size=pitch - 2) for piece, spot in zip(dealt, spots, strict=True)])
    return pile, steps, shares


def _split(number: int) -> tuple[list[Mark], list[list[Mark]], list[int]]:
    """Shares blocks out: pairs of tens, then an odd ten broken into fives, then the ones. Returns what `_deal` does."""
    tens, ones = divmod(number, 10)
    gap, unit = min(16, 130 / tens), ROD / 10
    left = (WIDTH - gap * tens) / 2
    rods = [mark("rod", left + gap * i, PILE_Y, ROD, colour="orange") for i in range(tens - tens % 2)]
    broken = [
        mark("cell", left + gap * (tens - 1), PILE_Y + unit * (i - 4.5), unit, colour="orange")
        for i in range(10 * (tens % 2))
    ]
    dots = [dot(left + gap * tens + unit * x, PILE_Y + unit * y, unit, 0, "orange") for x, y in stacked(ones)]
    near = min(gap, 11)
    after = near * (tens // 2) - 68
    # What is shared at each touch, what a piece is worth, and where each side's pieces land.
    touches: list[tuple[list[Mark], int, list[tuple[float, float]]]] = [
        (rods, 10, [(near * i - 74, 0) for i in range(tens // 2)]),
        (broken, 1, [(after, unit * y) for _, y in stacked(5)]),
        (dots, 1, [(after + 12 * (tens % 2), unit * y) for _, y in stacked(ones // 2)]),
    ]
    steps: list[list[Mark]] = []
    shares = [0]
    for pieces, worth, spots in touches:
        if pieces:
            landings = [(side + x, TRAY_Y + y) for side in SIDES for x, y in spots]
            form: Mark = {"kind": "dot"} if worth == 1 else {}
            steps.append([moved(len(steps), piece, *to, **form) for piece, to in zip(pieces, landings, strict=True)])
            shares.append(shares[-1] + len(spots) * worth)
    return [*rods, *broken, *dots], steps, shares[1:]


def _tens_only(number: int) -> list[int]:
    """The slip of dropping an odd ten, so that half of 34 is 12."""
    return [number // 20 * 10 + number % 10 // 2] if number > 20 and number // 10 % 2 else []


class Half(Skill):
    name = "half"
    levels = ladder(2, dots=(4, 6, 10), both=(14, 20, 30), numerals=(40, 50, 70, 100))
    treasure = "ice-cream"
    examples = ((6,),)
    start = 3
    goal = 6
    needs = ("double",)
    opens_at = 9
    usual = (4, 80)
    least = 1
    slips = (
        Slip("doubles", lambda n: [2 * n[0]]),
        Slip("whole", lambda n: [n[0]]),
        Slip("odd-ten", lambda n: _tens_only(n[0])),
    )

    def answer(self, numbers: Numbers) -> int:
        return numbers[0] // 2

    def invent(self, size: int, rng: Random) -> Numbers:
        return (max(2, min(size, MOST) // 2 * 2),)

    def unit(self, numbers: Numbers) -> int:
        return 1 if numbers[0] % 10 else 5

    def can_ask(self, numbers: Numbers) -> bool:
        return numbers[0] % 2 == 0 and 2 <= numbers[0] <= MOST

    def can_explore(self, numbers: Numbers) -> bool:
        return self.can_ask(numbers) and numbers[0] <= 100

    def nudged(self, numbers: Numbers, place: int, by: int) -> Numbers:
        return (numbers[0] + 2 * by,)

    def examples_before(self, asked: Numbers) -> list[Numbers]:
        return [(8,)] if asked in self.examples else list(self.examples)

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look) -> Picture:
        (number,) = numbers
        if things[:1] == ("die",) and number <= 6:
            whole = [mark("die", WIDTH / 2, PILE_Y, 78, pips=look != Look.NUMERALS, colour="white", of=0, worth=number)]
        elif look == Look.NUMERALS or number > 100:
            whole = amount(number, "", look, Box(0, 0, WIDTH, 2 * PILE_Y), 0)
        else:
            pile = (_deal if number <= MOST_DEALT else _split)(number)[0]
            whole = [{**m, "of": 0, "worth": 10 if m["kind"] == "rod" else 1} for m in pile]
        unknown = [mark("stone", x + 40, TRAY_Y, 58, text="?", colour="yellow") for x in SIDES]
        sharers = [mark("actor", x - 38, TRAY_Y, 78, friend=x > WIDTH / 2) for x in SIDES]
        return Picture([*_trays(), *whole, *sharers, *unknown])

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        (number,) = numbers
        pile, steps, shares = (_deal if number <= MOST_DEALT else _split)(number)
        for i, (step, share) in enumerate(zip(steps, shares, strict=True), 1):
            labels = [text(share, x + 52, TRAY_Y, 46 if share < 100 else 32) for x in SIDES]
            step += labels if i == len(steps) else [gone_at(i, label) for label in labels]
        steps[-1] += [text(number, WIDTH / 2, 30, 56), *(mark("line", 180, 62, 3, to=[x, 82]) for x in (130, 230))]
        strategy = "" if number <= ONE_AT_A_TIME else "ten" if number <= MOST_DEALT else "tens"
        return Hint([*_trays(), *pile], steps, list(map(str, shares)), ordered=True, strategy=strategy)
