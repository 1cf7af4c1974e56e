"""A die that rolls when it is tapped."""

from random import Random

from numbersense.language import msg
from numbersense.screens.child.components.base import Component
from numbersense.tutor.choosing.die import DieLook
from numbersense.ui.controls import tool
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, art, el, icon

LOOKS = {DieLook.DOTS: range(7), DieLook.FRAMES: range(21), DieLook.BLOCKS: range(100)}


class DieScreen(Component):
    name, look = "Die", "die"
    first_value, usual_max, largest_max = 1, 6, 20
    _rolls = 0

    def _parts(self) -> list[Node | None]:
        look = next((look for look, values in LOOKS.items() if self.value in values), DieLook.NUMERALS)
        # The key makes the die tumble on every roll, even one that gives the same number.
        face = el(
            "span", art("die", value=self.value, look=look, bare=True), marks={"thrown": self._rolls}, key=self._rolls
        )
        hand = None if self._rolls else icon("hand")
        label = msg("component.roll", value=self.value)
        return [self._stepper(), tool("roll", "to-roll", face, hand, aria_label=label)]

    @on("roll")
    def on_roll(self, tap: Tap) -> None:
        self._rolls += 1
        self._touch(Random().randint(1, self.most))
