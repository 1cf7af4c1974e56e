"""The base classes of screens. A screen draws frames and handles taps."""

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
    is_quiet: bool = False  # the line is said aloud only if the child asks for it, or hesitates
    longest: int = 0  # if set, the next frame comes after this many milliseconds, even if the line is still being said


class Screen(TapTaker, ABC):
    """A tap's handler may return another screen to open over this one, or one of the `outcomes`."""

    shows_sharing: ClassVar[bool] = True  # False hides the sharing banner, as on a notebook's small pictures

    @property
    def key(self) -> str:
        """When this changes, the browser draws the page afresh."""
        return type(self).__name__

    @property
    def shown_to(self) -> Role:
        """The lowest role that may see what the screen shows now."""
        return self.role

    @property
    def phase(self) -> str:
        """The value of the page's `data-phase`."""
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
        """Draws the screen as it is now."""

    def lead_in(self) -> list[Frame]:
        """The frames to play once after a tap, before `frame`."""
        return []

    def catch_up(self) -> Text:
        """Picks up other windows' changes, and returns any news about them to show."""
        return ""

    def let_go(self) -> None:
        """Drops what it has read from the records, to read it again if it is used again."""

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
