"""How much a device may ask of the listener."""

import json
import time
from collections.abc import Callable
from typing import TypeVar, cast

from numbersense.ui.protocol import Request

MOST_MESSAGE_BYTES = 64 * 1024
MOST_TABLETS = 120
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 60, 15  # any more are delayed
JOINS_AT_ONCE, JOINS_A_SECOND = 240, 5  # per address, which a whole class may share
WRONG_CODES_AT_ONCE, WRONG_CODES_A_SECOND = 3, 1
LONGEST_WAIT = 5  # seconds; a caller who would have to wait longer is refused
PROOF_SECONDS = 20  # how long a new connection has to prove that it has the code
MOST_REMEMBERED = 1000  # how many callers' limits are tracked
T = TypeVar("T")


class TokenBucket:
    """A token bucket: it allows a burst of `at_once`, and then `a_second` each second."""

    def __init__(self, at_once: int, a_second: float) -> None:
        self._most, self._rate = at_once, a_second
        self._left, self._at = float(at_once), time.monotonic()

    def wait(self) -> float:
        """The seconds until one more is allowed."""
        now = time.monotonic()
        self._left, self._at = min(self._most, self._left + (now - self._at) * self._rate), now
        return max(1 - self._left, 0) / self._rate

    def spend(self) -> None:
        self._left -= 1

    def take(self) -> bool:
        if is_allowed := not self.wait():
            self.spend()
        return is_allowed


class Caller:
    """The limits of one address on the network."""

    def __init__(self) -> None:
        self.joins = TokenBucket(JOINS_AT_ONCE, JOINS_A_SECOND)
        self._guesses = TokenBucket(WRONG_CODES_AT_ONCE, WRONG_CODES_A_SECOND)

    def tries(self, prove: Callable[[], T | None]) -> tuple[T | None, float]:
        """Returns the proof's result and how long to delay the reply. A right code waits too, to give nothing away."""
        if (wait := self._guesses.wait()) > LONGEST_WAIT:
            return None, wait
        if (proved := prove()) is None:
            self._guesses.spend()
        return proved, wait


def request_in(message: bytes | None) -> Request | None:
    """Parses a tablet's request. Returns None for anything that our page would not send."""
    try:
        request = json.loads(message or "", parse_constant=_refuse)
    except (ValueError, RecursionError):
        return None
    if not isinstance(request, dict) or "piece" in request or not isinstance(request.get("fields", {}), dict):
        return None
    return cast(Request, request)


def _refuse(constant: str) -> None:
    raise ValueError(constant)
