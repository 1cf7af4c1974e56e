"""What the components share: a number in a range, a picture of it, and a minus and a plus."""

from abc import abstractmethod
from typing import ClassVar

from numbersense.core.checks import InputError, whole_number
from numbersense.language import Text, msg
from numbersense.ui.controls import round_tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, el


class Component(Screen):
    """Touches keep `value` between 0 and `most`, but a linked widget can set any whole number, so any is drawn."""

    shows_sharing = False
    role = Role.PUPIL
    name: ClassVar[str]  # the name of its widget
    look: ClassVar[str]
    first_value: ClassVar[int] = 0
    usual_max: ClassVar[int]
    largest_max: ClassVar[int]

    def __init__(self, value: int | None = None, *, max: int | None = None, numeral: bool = True) -> None:
        self.value, self._is_touched = 0, False
        self.set_max(max)
        self.set_numeral(numeral)
        self.show(self.checked(self.first_value if value is None else value))

    @property
    def most(self) -> int:
        return self.max or self.usual_max

    def checked(self, value: object) -> int:
        return whole_number("component.value", value, 0, self.most, name=self.name)

    def set_max(self, given: int | None) -> None:
        least = min(max(self.value, 1), self.largest_max)
        self.max = (
            given if given is None else whole_number("component.max", given, least, self.largest_max, name=self.name)
        )

    def set_numeral(self, given: bool) -> None:
        if not isinstance(given, bool):
            raise InputError(msg("component.numeral", given=repr(given)))
        self.numeral = given

    def show(self, value: int, is_touched: bool = False) -> None:
        self.value, self._is_touched = value, is_touched

    def frame(self) -> Frame:
        tree = el(f".component.is-{self.look}", *self._parts(), role="group", aria_label=msg(f"component.{self.look}"))
        # When several components are linked, only the one that was touched speaks.
        return Frame(tree, str(self.value) if self._is_touched and self.numeral else "")

    @abstractmethod
    def _parts(self) -> list[Node | None]: ...

    def _stepper(self) -> Node:
        """The minus and plus go above the picture, so that they stay under the finger when the picture grows."""
        fewer, more = self._step(-1, msg("component.fewer")), self._step(1, msg("component.more"))
        return el(".steps", fewer, self._numeral(), more)

    def _numeral(self) -> Node:
        return el("strong.numeral", self.value if self.numeral else "?", marks={"long": self.value > 99})

    def _step(self, by: int, label: Text) -> Node:
        picture = "plus" if by > 0 else "minus"
        return round_tool("step", label, picture, value=by, disabled=not self._allows(by), data_repeats=True, key=by)

    def _allows(self, by: int) -> bool:
        return self.value + by <= self.most if by > 0 else self.value + by >= 0

    def _beyond(self, drawn: int) -> Node | None:
        """Shows the amount that does not fit in the picture, as "+ 3"."""
        return el("strong.beyond", f"+ {self.value - drawn}") if self.value > drawn else None

    def _touch(self, value: int) -> None:
        self.show(max(0, min(value, self.most)), is_touched=True)

    @on("step")
    def on_step(self, tap: Tap) -> None:
        if self._allows(by := int(tap.value)):
            self._touch(self.value + by)
