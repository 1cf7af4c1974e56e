"""Doubles and near doubles, on the two rods of beads."""

from dataclasses import replace

from numbersense.language import Text
from numbersense.pieces.beads import rack
from numbersense.pieces.tray_mat import mat
from numbersense.tutor.strategies.steps import Carry, Hint, Step, asks, carry, named

TOTAL = "top+bottom"


def _on_each_rod(count: int, ask: Text, unit: int = 0) -> Step:
    return Step(ask, TOTAL, tuple(Carry((f"{rod}-spare",), rod, count) for rod in ("top", "bottom")), unit=unit)


def _on_the_rack(*steps: Step) -> Hint:
    return Hint(mat(rack()).asking("top bottom", TOTAL), steps)


def double(number: int) -> Hint:
    """Doubles a number to five by counting in twos, and one to nine as double five plus double the rest."""
    if number <= 5:
        return named(_on_the_rack(_on_each_rod(number, asks("each-rod", count=number), unit=1)), "twos")
    rest = number - 5
    steps = _on_each_rod(5, asks("each-rod", count=5)), _on_each_rod(rest, asks("each-rod-more", count=rest))
    return named(_on_the_rack(*steps), "double-five", rest=rest, twice=2 * rest)


def near_double(a: int, b: int) -> Hint:
    half, longer = min(a, b), "top" if a > b else "bottom"
    extra = carry(f"{longer}-spare", longer, 1, asks(f"one-more-{longer}"), TOTAL)
    return named(_on_the_rack(_on_each_rod(half, asks("each-rod", count=half)), extra), "near-double", twice=2 * half)


def spelt_out(a: int, b: int) -> Hint:
    """A near double, with its working written all the while: 4 + 5 = 4 + 4 + 1."""
    hint, half = near_double(a, b), min(a, b)
    return replace(hint, mat=hint.mat.asking(f"{a} {b}", f"{half} {half} 1", f"{a}+{b}"))


def other_row(part: int) -> Hint:
    return Hint(mat(rack(part)).showing("top bottom", TOTAL), (carry("bottom-spare", "bottom", part, says="bottom"),))


def slid(start: int, *changes: int) -> Hint:
    """Beads come and go on the top rod, and past ten on the bottom one."""
    steps, count = [], start
    for change in changes:
        rod = "top" if max(count, count + change) <= 10 else "bottom"
        trays = (f"{rod}-spare", rod) if change > 0 else (rod, f"{rod}-spare")
        steps.append(
            carry(*trays, abs(change), asks("slide" if change > 0 else "slide-back", count=abs(change)), TOTAL)
        )
        count += change
    return Hint(mat(rack(start)).showing("top bottom", TOTAL), tuple(steps))
