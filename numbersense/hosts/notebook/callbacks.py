"""Calls a teacher's own functions, so that a mistake in one cannot stop a game."""

import logging
import traceback
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from numbersense.language import msg


@dataclass(frozen=True)
class Guarded:
    """Logs the function's errors. Two wrappers of one function are equal, which is how `unobserve` finds it."""

    function: Callable[[Any], object]

    def __call__(self, news: object) -> None:
        try:
            self.function(news)
        except Exception as error:
            # Log one line and no traceback, because it may be printed under the table.
            name = getattr(self.function, "__name__", type(self.function).__name__)
            line = traceback.extract_tb(error.__traceback__)[:2][-1].line or ""
            problem = f"{type(error).__name__}: {error}"
            logging.getLogger("numbersense").error("%s", msg("callback.failed", name=name, line=line, problem=problem))


class CallbackQueue:
    """Runs callbacks in order. If one makes a move, the callbacks for that move wait until the rest have run."""

    def __init__(self) -> None:
        self._waiting: deque[Callable[[], object]] = deque()
        self._is_calling = False

    def call(self, calls: list[Callable[[], object]]) -> None:
        self._waiting.extend(calls)
        if self._is_calling:
            return
        self._is_calling = True
        try:
            while self._waiting:
                self._waiting.popleft()()
        finally:
            self._is_calling = False
