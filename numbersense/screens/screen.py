"""What every screen is: frames to show, and `on_…` methods for what gets tapped."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any

from numbersense.screens.tree import Node


@dataclass(frozen=True)
class Frame:
    tree: Node
    say: str = ""
    hold: int = 0  # milliseconds before the next frame


@dataclass(frozen=True)
class Tap:
    value: str = ""
    fields: dict[str, Any] = field(default_factory=dict)
    file: bytes = b""

    def text(self, name: str) -> str:
        return str(self.fields.get(name, ""))


class Screen(ABC):
    """An `on_…` method may return another screen to open over this one, a Back, or a Download."""

    @property
    def phase(self) -> str:
        return "page"

    @abstractmethod
    def frame(self) -> Frame:
        """The screen as it stands."""

    def lead_in(self) -> list[Frame]:
        """What to show first, once, after a tap."""
        return []

    def warning(self) -> str:
        """Something that the adult should know. While there is one, the browser keeps asking."""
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


BACK = Back()
