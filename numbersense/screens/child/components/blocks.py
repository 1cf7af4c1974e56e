"""Hundreds, tens and ones. A tenth block is traded for one of the next size."""

from numbersense.language import msg
from numbersense.screens.child.components.base import Component
from numbersense.ui.controls import tool
from numbersense.ui.tree import Node, art, el

WORTHS = (100, 10, 1)


class BlocksScreen(Component):
    name, look = "Blocks", "blocks"
    usual_max = largest_max = 999

    def _parts(self) -> list[Node | None]:
        drawn = max(0, min(self.value, self.most))
        mats = (self._mat(worth, drawn // worth % 10) for worth in WORTHS if worth <= self.most)
        return [el(".steps", self._numeral()), el(".heaps", *mats), self._beyond(drawn)]

    def _mat(self, worth: int, count: int) -> Node:
        fewer, more = msg("component.take-block", worth=worth), msg("component.add-block", worth=worth)
        pile = tool(
            "step",
            "heap",
            # An empty mat shows faintly what goes on it.
            art("pile", worth=worth, count=count or 1),
            el("strong", count) if self.numeral else None,
            marks={"empty": not count},
            value=worth,
            aria_label=msg("component.blocks-on-mat", worth=worth, count=count),
            data_repeats=True,
            tabindex=-1,
        )
        return el(f".worth.of-{worth}", pile, el(".steps", self._step(-worth, fewer), self._step(worth, more)))
