"""The first tries that are made during one tap, at whichever table, for a host that wants to hear of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from numbersense.core.answers import Answer
from numbersense.records.children import Child


class FirstTry(NamedTuple):
    answer: Answer
    child: Child


_heard: ContextVar[list[FirstTry] | None] = ContextVar("first_tries", default=None)


@contextmanager
def gathered_in(tries: list[FirstTry]) -> Iterator[None]:
    token = _heard.set(tries)
    try:
        yield
    finally:
        _heard.reset(token)


def note(answer: Answer, child: Child) -> None:
    if (tries := _heard.get()) is not None:
        tries.append(FirstTry(answer, child))
