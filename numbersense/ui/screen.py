"""What every screen is: frames to show, and `on_…` methods for what gets tapped."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any

from numbersense.ui.tree import Node
from numbersense.ui.uploads import Upload


@dataclass(frozen=True)
class Frame:
    tree: Node
    say: str = ""
    hold: int = 0  # milliseconds before the next frame


@dataclass(frozen=True)
class Tap:
    value: str = ""
    fields: dict[str, Any] = field(default_factory=dict)
    upload: Upload | None = None

    def text(self, name: str) -> str:
        return str(self.fields.get(name, ""))

    @property
    def file(self) -> bytes:
        return self.upload.path.read_bytes() if self.upload else b""


class Screen(ABC):
    """An `on_…` method may return another screen to open over this one, a Back, a Download, a Slow, or QUIET."""

    @property
    def phase(self) -> str:
        return "page"

    @property
    def position(self) -> Hashable:
        """If this has changed since the screen was shown, a tap was meant for something else, and is dropped."""
        return None

    @abstractmethod
    def frame(self) -> Frame:
        """The screen as it stands."""

    def lead_in(self) -> list[Frame]:
        """What to show first, once, after a tap."""
        return []

    def catch_up(self) -> str:
        """Takes in what other windows have done. Returns anything that should be said about it."""
        return ""

    def on_back(self, tap: Tap) -> object:
        return BACK


class Dialog(Screen):
    """A screen with its own way out, so it gets no Back button."""


@dataclass(frozen=True)
class Back:
    screens: int = 1
    news: str = ""  # what was done, shown until the next tap


@dataclass(frozen=True)
class Download:
    name: str
    data: bytes


@dataclass(frozen=True)
class Slow:
    """Work for another process. `then` gets its result, and may return what an `on_…` method may."""

    doing: str
    work: Callable[[], object]
    then: Callable[[Any], object]


BACK = Back()
QUIET = object()  # nothing new to tap, so a tap that is already on its way still counts
