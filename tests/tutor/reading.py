"""Reading a hint's picture as a child would see it."""

import re
from itertools import pairwise
from operator import eq, gt, lt

RELATIONS = {"=": eq, "<": lt, ">": gt}
SUM = r"\d+(?: ?[+−×] ?\d+)*"


def showing(hint, touches=None):
    """The marks in view after so many touches, or at the end."""
    touches = len(hint.steps) if touches is None else touches
    marks = hint.marks + [mark for step in hint.steps[:touches] for mark in step]
    return [mark for mark in marks if mark.get("until", touches) >= touches]


def of_kind(marks, kind):
    return [mark for mark in marks if mark["kind"] == kind]


def lines(marks):
    """What is written, line by line and from left to right. Digits that stand side by side are one number."""
    written = sorted(of_kind(marks, "text"), key=lambda mark: mark["x"])
    return ["".join(m["text"] for m in written if m["y"] == y) for y in sorted({m["y"] for m in written})]


def value(written):
    total = 0
    for sign, term in re.findall(r"([+−]?)([\d×]+)", written.replace(" ", "")):
        product = 1
        for factor in term.split("×"):
            product *= int(factor)
        total += -product if sign == "−" else product
    return total


def truth_of(line):
    """Whether an equation or an inequality is true. None if the line is neither, or has a gap to fill."""
    if not re.fullmatch(rf"{SUM}(?: ?[=<>] ?{SUM})+", line):
        return None
    sides = pairwise(map(value, re.split("[=<>]", line)))
    return all(RELATIONS[sign](*pair) for sign, pair in zip(re.findall("[=<>]", line), sides, strict=True))
