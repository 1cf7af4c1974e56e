"""What a tap can lead to, besides another screen."""

from collections.abc import Callable
from typing import Any, NamedTuple

from numbersense.language import Text


class Back(NamedTuple):
    screens: int = 1
    news: Text = ""  # what was done, shown until the next tap


class Download(NamedTuple):
    name: str
    data: bytes


class Slow(NamedTuple):
    """Work to run in another process. `then` is called with its result, and returns an outcome as a handler does."""

    doing: Text
    work: Callable[[], object]
    then: Callable[[Any], object]


class Verdict(NamedTuple):
    """An answer has been scored and saved. The browser shows this at once, and the scene follows."""

    is_right: bool


class Quiet:
    """Redraws without a new revision, so that a tap that is already on its way still counts."""


BACK = Back()
QUIET = Quiet()
