"""Which screens belong to which browser tab. They outlive a reload, and no two open tabs share them."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

CLOSED_REMEMBERED = 16
T = TypeVar("T")
C = TypeVar("C")


class _Open(NamedTuple, Generic[T, C]):
    screens: T
    page: str
    connection: C


class Tabs(Generic[T, C]):
    def __init__(self, new: Callable[[], T]) -> None:
        self._new = new
        self._open: dict[str, _Open[T, C]] = {}
        self._closed: dict[str, T] = {}

    @property
    def connections(self) -> list[C]:
        return [tab.connection for tab in self._open.values()]

    def is_open_elsewhere(self, tab: str, page: str) -> bool:
        """A duplicated tab has the same tab id as its original, but a different page id."""
        return tab in self._open and not (page and self._open[tab].page == page)

    def open(self, tab: str, page: str, connection: C) -> T:
        screens = self._open[tab].screens if tab in self._open else self._closed.pop(tab, None) or self._new()
        self._open[tab] = _Open(screens, page, connection)
        return screens

    def close(self, tab: str, connection: C) -> None:
        if tab in self._open and self._open[tab].connection is connection:
            self._closed[tab] = self._open.pop(tab).screens
        for oldest in list(self._closed)[:-CLOSED_REMEMBERED]:
            del self._closed[oldest]
