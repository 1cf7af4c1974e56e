"""Which screens belong to which browser tab. They outlive a reload, and no two open tabs share them."""

from collections.abc import Callable
from typing import Generic, TypeVar

CLOSED_REMEMBERED = 16
T = TypeVar("T")


class Windows(Generic[T]):
    def __init__(self, new: Callable[[], T]) -> None:
        self._new = new
        self._open: dict[str, tuple[T, str, object]] = {}  # with the page that shows it, and its connection
        self._closed: dict[str, T] = {}

    def is_open_elsewhere(self, tab: str, page: str) -> bool:
        """A duplicated tab has its original's id, but is another page."""
        return tab in self._open and not (page and self._open[tab][1] == page)

    def open(self, tab: str, page: str, connection: object) -> T:
        screens = self._open[tab][0] if tab in self._open else self._closed.pop(tab, None) or self._new()
        self._open[tab] = screens, page, connection
        return screens

    def close(self, tab: str, connection: object) -> None:
        if tab in self._open and self._open[tab][2] is connection:
            self._closed[tab] = self._open.pop(tab)[0]
        for oldest in list(self._closed)[:-CLOSED_REMEMBERED]:
            del self._closed[oldest]
