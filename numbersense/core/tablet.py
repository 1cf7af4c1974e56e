"""Whether what is being drawn goes to a child's own device, which gets first names only and can send no file."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_is_for_a_tablet: ContextVar[bool] = ContextVar("is for a tablet", default=False)


def is_for_a_tablet() -> bool:
    return _is_for_a_tablet.get()


@contextmanager
def for_a_tablet() -> Iterator[None]:
    token = _is_for_a_tablet.set(True)
    try:
        yield
    finally:
        _is_for_a_tablet.reset(token)
