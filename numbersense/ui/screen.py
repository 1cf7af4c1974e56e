"""What every screen is: frames to show, and the taps that it takes."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from typing import Any, ClassVar, NamedTuple

from numbersense.language import Language, Text
from numbersense.ui.outcomes import BACK, QUIET, Quiet
from numbersense.ui.taps import Role, Tap, TapTaker, on
from numbersense.ui.tree import Node


class Frame(NamedTuple):
    tree: Node
    say: Text = ""
    hold: int = 0  # milliseconds before the next frame
    language: Language | None = None  # set only if it differs from the screen's


class Screen(TapTaker, ABC):
    """A tap's handler may return another screen to open over this one, or one of the `outcomes`."""

    shows_sharing: ClassVar[bool] = True  # a notebook may have many small pictures, and they need not all say it

    @property
    def key(self) -> str:
        """When this changes, the browser draws the page afresh."""
        return type(self).__name__

    @property
    def shown_to(self) -> Role:
        """The least role that may see it as it stands."""
        return self.role

    @property
    def phase(self) -> str:
        """For the page's `data-phase`."""
        return "page"

    @property
    def language(self) -> Language | None:
        """The language of the screen's child. With None, a pupil's screen follows the screen below it."""
        return None

    @property
    def fingerprint(self) -> Hashable:
        """If this has changed since the screen was shown, a tap was meant for something else, and is dropped."""
        return None

    @property
    def follows_others(self) -> bool:
        """Whether it is sent a new scene as soon as another window has changed something."""
        return False

    @abstractmethod
    def frame(self) -> Frame:
        """The screen as it stands."""

    def lead_in(self) -> list[Frame]:
        """What to show first, once, after a tap."""
        return []

    def catch_up(self) -> Text:
        """Takes in what other windows have done. Returns anything that should be said about it."""
        return ""

    @on("back")
    def on_back(self, tap: Tap) -> object:
        return BACK


class Dialog(Screen):
    """A screen with its own way out, so it gets no Back button."""


class Form(Screen):
    """Keeps what is typed or ticked in controls that have `data_input="enter"`, so that a reload loses none of it."""

    entered: Mapping[str, Any] = {}

    @on("enter")
    def on_enter(self, tap: Tap) -> Quiet:
        self.entered = {**self.entered, **tap.fields}
        return QUIET
