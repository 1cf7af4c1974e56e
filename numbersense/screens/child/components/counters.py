"""Places in rows of five, which a touch fills or empties: a ten-frame, and hearts."""

from abc import abstractmethod

from numbersense.language import msg
from numbersense.screens.child.components.base import Component
from numbersense.ui.controls import toggle
from numbersense.ui.tree import Node, art, el, icon

TEN = 10


class Counters(Component):
    usual_max = largest_max = 2 * TEN

    def _parts(self) -> list[Node | None]:
        count = self.max or (TEN if self.value <= TEN else 2 * TEN)
        places = [self._place(number) for number in range(1, count + 1)]
        tens = (el(".ten", *places[first : first + TEN]) for first in range(0, count, TEN))
        return [self._stepper(), el(".tens", *tens), self._beyond(count)]

    def _place(self, number: int) -> Node:
        """A touch fills every place up to this one, or empties it and all after it. Keyboards use minus and plus."""
        is_filled = number <= self.value
        return toggle(
            "set",
            "socket",
            is_filled,
            self._counter(number) if is_filled else self._gap(),
            icon("hand") if number == 1 and not is_filled else None,
            value=number - is_filled,
            aria_label=msg("component.place", number=number),
            tabindex=-1,
        )

    @abstractmethod
    def _counter(self, number: int) -> Node: ...

    def _gap(self) -> Node | None:
        return None


class TenFrameScreen(Counters):
    name, look = "TenFrame", "ten-frame"

    def _counter(self, number: int) -> Node:
        return el("span.piece", art("swatch", colour="blue" if number <= TEN else "red"))


class HeartsScreen(Counters):
    name, look = "Hearts", "hearts"

    def _counter(self, number: int) -> Node:
        return el("span.piece", art("heart", value=""))

    def _gap(self) -> Node:
        return art("heart", value=None)
