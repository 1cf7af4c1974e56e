"""Sharing between two: counters one each at a time, and blocks place by place."""

from numbersense.language import Text
from numbersense.pieces.blocks import heap
from numbersense.pieces.counters import basket, plate
from numbersense.pieces.tray_mat import TrayMat, mat
from numbersense.tutor.strategies.steps import Carry, Hint, Step, asks, carry, needed

MOST_DEALT, ONE_AT_A_TIME = 20, 10
SIDES = {"left": "child", "right": "friend"}
SENTENCE = ("left right", "left+right")


def to_share(number: int) -> TrayMat:
    """Either side has room for more than its share. The counters or blocks start in "pile"."""
    if number > MOST_DEALT:
        tens, ones = divmod(number, 10)
        rooms = 0, tens // 2 + 1, (ones + 10 * (tens % 2)) // 2 + 2
        pile = heap("pile", (0, tens, ones), (0, tens, ones + 10), "e", "counts")
        left, right = (heap(side, (0, 0, 0), rooms, trays="counts").under(who) for side, who in SIDES.items())
        return mat(pile, left.beside(right), trades=True).showing(*SENTENCE)
    room = min(number, 3 * (number // 6 + 1))
    left, right = (plate(side, "", room, 3 if room < 10 else 4).under(who) for side, who in SIDES.items())
    pile = plate("pile", "e" * number, across=min(number, 3)) if number <= 6 else basket("pile", "e" * number, number)
    return mat(pile, left.beside(right)).showing(*SENTENCE)


def _each(count: int, kind: str = "", ask: Text = "", unit: int = 0) -> Step:
    return Step(ask, "left", tuple(Carry((f"pile{kind}",), f"{side}{kind}", count) for side in SIDES), unit=unit)


def share(number: int) -> Hint:
    tens, ones = divmod(number, 10)
    if number <= ONE_AT_A_TIME:
        return Hint(to_share(number), (_each(number // 2, unit=1),))
    if number <= MOST_DEALT:
        return Hint(to_share(number), (_each(5), _each(number // 2 - 5, ask=asks("share-rest"))), "ten")
    steps = needed(
        _each(tens // 2, ".tens"),
        carry("pile.tens", "pile.ones", tens % 2, asks("break")),
        _each((ones + 10 * (tens % 2)) // 2, ".ones", asks("share-rest")),
    )
    return Hint(to_share(number), steps, "tens")
