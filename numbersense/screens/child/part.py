"""What a table shows at one time: the picker, the menu, the game or the ending."""

from abc import ABC, abstractmethod

from numbersense.playing.session import Session
from numbersense.playing.table import Table
from numbersense.screens.child.cast import Cast
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Role, TapTaker
from numbersense.ui.tree import Node


class Part(TapTaker, ABC):
    role = Role.PUPIL

    def __init__(self, table: Table, cast: Cast) -> None:
        self.table, self.cast = table, cast

    @abstractmethod
    def frame(self) -> Frame: ...


class InSession(Part):
    """A part that only shows once a game has begun."""

    @property
    def session(self) -> Session:
        assert self.table.session
        return self.table.session

    def portraits(self) -> list[Node]:
        return self.cast.portraits(self.session.seats, self.session.rules.theme)
