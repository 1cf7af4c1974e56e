"""A table's screen is made of parts. The activity supplies some, and the audience supplies the others."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Generic

from numbersense.playing.saved_games import A
from numbersense.playing.session import Session
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Role, TapTaker
from numbersense.ui.tree import Node

if TYPE_CHECKING:
    from numbersense.screens.child.table import TableScreen


class Part(TapTaker, Generic[A]):
    role = Role.PUPIL

    def __init__(self, screen: "TableScreen[A]") -> None:
        self.screen, self.table, self.lobby = screen, screen.table, screen.table.lobby
        self.host, self.cast = screen.host, screen.cast

    @property
    def session(self) -> Session[A]:
        """The session in play. Only parts that show after a game has begun may use this."""
        assert self.table.session
        return self.table.session

    @property
    def portraits(self) -> list[Node]:
        return self.cast.portraits(self.session.seats, self.session.activity.theme)


class Page(Part[A], ABC):
    """A part that fills the screen: the picker, the menu, the game or the ending."""

    @abstractmethod
    def frame(self) -> Frame: ...
