"""The components whose number is in pieces that the child moves."""

from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar

from numbersense.pieces import blocks
from numbersense.pieces.counters import FRAME, bowl, frames
from numbersense.pieces.line import to_place_on
from numbersense.pieces.mat import AnyMat
from numbersense.pieces.tray_mat import mat
from numbersense.screens.child.components.base import Component
from numbersense.screens.child.mats import OpenMat
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el

TOPS = (10, 20, 100, 1000)
MOST_GAPS, MOST_NUMBERED = 20, 10


class WithPieces(Component):
    amount: ClassVar[str]  # what on its mat is its value
    mat: OpenMat | None = None

    @abstractmethod
    def laid_out(self, value: int) -> AnyMat: ...

    def set_max(self, given: int | None) -> None:
        super().set_max(given)
        self.mat = None

    def set_numeral(self, given: bool) -> None:
        super().set_numeral(given)
        self.mat = None

    def show(self, value: int, is_touched: bool = False) -> None:
        super().show(value, is_touched)
        self.mat = None

    def _parts(self) -> list[Node | None]:
        drawn = max(0, min(self.value, self.most))
        self.mat = self.mat or OpenMat(self.laid_out(drawn))
        return [self._stepper(), el(".maths", self.mat.art(is_secret=not self.numeral)), self._beyond(drawn)]

    @on("pieces")
    def on_pieces(self, tap: Tap) -> None:
        """The pieces stay as the child has put them, unless they make more than `max`."""
        if (own := self.mat) and own.follow(tap):
            self._touch(made := own.now.value(self.amount))
            self.mat = own if made == self.value else None


class TenFrameScreen(WithPieces):
    name, look, amount = "TenFrame", "ten-frame", "frame"
    usual_max = largest_max = 2 * FRAME
    face = "dot"

    def laid_out(self, value: int) -> AnyMat:
        room = self.max or FRAME * (1 + (value > FRAME))
        return mat(frames("frame", "a" * value, room, self.face), bowl("bowl", "a", room - value, room, self.face))


class HeartsScreen(TenFrameScreen):
    name, look, face = "Hearts", "hearts", "hearts"


class BlocksScreen(WithPieces):
    name, look, amount = "Blocks", "blocks", "heap"
    usual_max = largest_max = 999

    def laid_out(self, value: int) -> AnyMat:
        room, counts = (9 * (self.most >= 100), 10 * (self.most >= 10), 20), blocks.digits(value)
        heap = blocks.heap("heap", counts, room, trays="counts" if self.numeral else "grips")
        return mat(heap, blocks.box(room, counts), trades=True)


class NumberLineScreen(WithPieces):
    name, look, amount = "NumberLine", "number-line", "place"
    usual_max = largest_max = TOPS[-1]
    _grown_to = TOPS[0]

    def laid_out(self, value: int) -> AnyMat:
        """Without a `max` the line grows to hold its number. It never shrinks, or it would move under the finger."""
        self._grown_to = next(top for top in TOPS if top >= max(value, self._grown_to))
        top = self.max or self._grown_to
        ticked, numbered = (_step_for(top, gaps) for gaps in (MOST_GAPS, MOST_NUMBERED))
        line = to_place_on(top, 1, range(0, top - int(0.6 * numbered), numbered), "?", value)
        return replace(line, ticks=tuple(range(0, top, ticked)))


def _step_for(top: int, gaps: int) -> int:
    return next(step for step in (1, 5, 10, 50, 100) if top <= step * gaps)
