"""Finding a number's place on a line: by hops, or from the middle and the quarters."""

from dataclasses import replace

from numbersense.pieces.line import marked, to_place_on
from numbersense.tutor.strategies.steps import Hint, Step, asks

NEAR_PERCENT = 8  # a ball within this share of the line is as exact as choosing among the usual places


def hop_along(number: int, top: int) -> Hint:
    return Hint(replace(marked(0, top, 0), numbered=(0, top)), (Step("", "place", to=number, unit=1),))


def _placed(top: int, *steps: Step) -> Hint:
    line = replace(to_place_on(top, top if top <= 20 else 1), names_stops=True)
    return Hint(line, tuple(step._replace(near=top * NEAR_PERCENT // 100) for step in steps))


def _ball_on(number: int) -> Step:
    return Step(asks("ball", number=number), "place", to=number)


def at_an_end(number: int, top: int) -> Hint:
    return replace(_placed(top, _ball_on(number)), strategy="end" if number else "zero")


def by_halves(number: int, top: int) -> Hint:
    """The ball halves the stretch that holds the number, at most twice, and then goes to the number."""
    low, high = 0, top
    found: list[int] = []
    steps = []
    while number not in found and (not found or (len(found) == 1 and top >= 20 and top % 4 == 0)):
        middle = (low + high) // 2
        if top % 2 and middle == number:
            middle += 1  # an odd line has no whole middle, so a number beside it serves as the landmark
        ask = (
            asks("between", low=low, high=high) if found else asks("ball", number=middle) if top % 2 else asks("middle")
        )
        steps.append(Step(ask, "place", to=middle))
        found.append(middle)
        low, high = (low, middle) if number < middle else (middle, high)
    landmark = "landmark" if top % 2 else "middle" if len(found) == 1 else "quarter"
    return replace(
        _placed(top, *steps, *([] if number in found else [_ball_on(number)])),
        strategy=f"at-{landmark}" if number in found else landmark,
        values={"halfway": found[0], "low": low, "high": high},
    )
