"""A multiplication that an adult must answer first, so that a child cannot destroy records by tapping about."""

import secrets
from collections.abc import Hashable
from random import Random
from typing import NamedTuple

from numbersense.core.checks import InputError, tidy
from numbersense.language import msg
from numbersense.ui.controls import field
from numbersense.ui.taps import Tap
from numbersense.ui.tree import Node, el

FIELD = "grown-ups"
MOST_DIGITS = 9


class Sum(NamedTuple):
    teen: int
    times: int

    @property
    def answer(self) -> int:
        return self.teen * self.times


# An adult does these in their head, and they lie past the tables that an eight-year-old knows.
SUMS = [Sum(teen, times) for teen in range(13, 20) for times in range(6, 10)]


class GrownUpsCheck:
    """Each sum gets one try, right or wrong."""

    def __init__(self) -> None:
        self._ask()

    def _ask(self, *ruled_out: int | None) -> None:
        self._asking = secrets.token_hex(8)
        self._sum = Random(self._asking).choice([each for each in SUMS if each.answer not in ruled_out])

    @property
    def fingerprint(self) -> Hashable:
        """Changes with each sum. A screen uses it as its own, so that an answer to an earlier sum is dropped."""
        return self._asking

    def box(self, tool: str) -> Node:
        """Draws the sum and its input. Enter sends the tap `tool`."""
        written = f"{self._sum.teen} × {self._sum.times} ="
        # With a new key the browser makes a new box, which is empty.
        typing = field(written, FIELD, inputmode="numeric", data_enter=tool, key=self._asking)
        return el(".grown-ups", el("p", msg("grown-ups.ask")), typing)

    def require_answer(self, tap: Tap) -> None:
        """Raises InputError unless the tap carries the right answer."""
        given, answer = _number_in(tap.text(FIELD)), self._sum.answer
        self._ask(answer, given)  # so that sending one number again and again never gets through
        if given != answer:
            raise InputError(msg("grown-ups.no-answer" if given is None else "grown-ups.not-right"))


def _number_in(typed: str) -> int | None:
    """Reads a whole number that is typed in the digits of any script."""
    digits = tidy(typed)
    return int(digits) if digits.isdecimal() and len(digits) <= MOST_DIGITS else None
