"""The rules for counters, beads and blocks, which all lie in trays. `web/pieces/trays.js` follows the same rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

FREE = "."
# A piece is a letter, which gives its colour. A capital is a piece that cannot be moved.
COLOURS = {"a": "blue", "b": "red", "c": "green", "d": "purple", "e": "orange", "w": "white"}
TOUCH, FLIP = -1, -2  # these stand in a move for the tray that it goes to
TRADE = 10


class ImpossibleMove(ValueError):
    pass


class Takes(StrEnum):
    """What a hand picks up with the piece that it touches."""

    ONE = "one"
    PAIR = "pair"
    ALL = "all"
    SLIDE = "slide"  # the beads that it pushes along


class Tray(NamedTuple):
    """Trays whose names start alike, as "left.tens" and "left.ones" do, are one heap."""

    name: str
    pieces: str  # a letter or FREE for each place
    kind: str  # its name for a screen reader, such as "frame"
    face: str = "dot"  # the mark that draws its pieces
    worth: int = 1
    takes: Takes = Takes.ONE
    packs: bool = False  # its pieces close up, so that there is no gap between them
    colour: str = ""  # a bowl has one, and turns whatever is put in it that side up
    rod: str = ""  # beads never leave their rod
    is_closed: bool = False  # nothing goes in or out

    @property
    def heap(self) -> str:
        return self.name.partition(".")[0]

    @property
    def filled(self) -> list[int]:
        return [place for place, piece in enumerate(self.pieces) if piece != FREE]

    def without(self, places: Sequence[int]) -> Self:
        return self._holding(FREE if place in places else piece for place, piece in enumerate(self.pieces))

    def given(self, pieces: str, first: int) -> Self:
        """The pieces take the free places from `first` on, and then those before it."""
        count = len(self.pieces)
        free = [place % count for place in range(first, first + count) if self.pieces[place % count] == FREE]
        if len(free) < len(pieces) or not 0 <= first < count:
            raise ImpossibleMove
        arrived = dict(zip(free, self.colour * len(pieces) or pieces, strict=False))
        return self._holding(arrived.get(place, piece) for place, piece in enumerate(self.pieces))

    def _holding(self, pieces: Iterable[str]) -> Self:
        held = "".join(pieces)
        return self._replace(pieces=held.replace(FREE, "").ljust(len(held), FREE) if self.packs else held)


class Move(NamedTuple):
    """The browser sends it as one flat list."""

    source: int
    target: int  # a tray, TOUCH or FLIP
    place: int  # where in that tray the first piece lands
    picked: tuple[int, ...]  # the places that the pieces come from

    @classmethod
    def read(cls, numbers: Sequence[int]) -> Self:
        if len(numbers) < 4:
            raise ImpossibleMove
        return cls(numbers[0], numbers[1], numbers[2], tuple(numbers[3:]))

    @property
    def flat(self) -> tuple[int, ...]:
        return self.source, self.target, self.place, *self.picked


@dataclass(frozen=True)
class Trays:
    trays: tuple[Tray, ...]
    flips: bool = False
    trades: bool = False  # within a heap, ten blocks become one of the next size, and back
    touches: bool = False  # a tap marks a piece as counted
    touched: frozenset[tuple[int, int]] = frozenset()

    def may_go(self, source: Tray, target: Tray) -> bool:
        if source.is_closed or target.is_closed or source.rod != target.rod:
            return False
        if source.name == target.name:
            return not source.packs
        if source.worth == target.worth:
            return not (source.colour and target.colour)
        are_neighbours = TRADE in (source.worth / target.worth, target.worth / source.worth)
        return self.trades and are_neighbours and source.heap == target.heap and not source.colour

    def value(self, name: str) -> int:
        """The worth of a tray or a heap, of one colour outside the bowls, or of all that has been `touched`."""
        if name == "touched":
            return sum(self.trays[tray].worth for tray, _ in self.touched)
        if name in COLOURS:
            return sum(tray.worth * tray.pieces.lower().count(name) for tray in self.trays if not tray.colour)
        return sum(tray.worth * len(tray.filled) for tray in self.trays if name in (tray.name, tray.heap))

    def after(self, numbers: Sequence[int]) -> Self:
        move = Move.read(numbers)
        if not (0 <= move.source < len(self.trays) and FLIP <= move.target < len(self.trays)):
            raise ImpossibleMove
        source = self.trays[move.source]
        if len(set(move.picked).intersection(source.filled)) < len(move.picked):
            raise ImpossibleMove
        if move.target == TOUCH and self.touches:
            return replace(self, touched=self.touched | {(move.source, place) for place in move.picked})
        pieces = "".join(source.pieces[place] for place in move.picked)
        if move.target == TOUCH or source.is_closed or not pieces.islower():
            raise ImpossibleMove
        return self._flipped(move, pieces) if move.target == FLIP else self._carried(move, pieces)

    def _flipped(self, move: Move, pieces: str) -> Self:
        source = self.trays[move.source]
        if not self.flips or source.colour or len(pieces) > 1:
            raise ImpossibleMove
        turned = source.without(move.picked).given("b" if pieces == "a" else "a", move.picked[0])
        return self._with({move.source: turned})

    def _carried(self, move: Move, pieces: str) -> Self:
        source, target = self.trays[move.source], self.trays[move.target]
        is_pushed_along = list(move.picked) == source.filled[::-1][: len(pieces)]
        count, left_over = divmod(len(pieces) * source.worth, target.worth)
        if not self.may_go(source, target) or left_over or (source.takes == Takes.SLIDE and not is_pushed_along):
            raise ImpossibleMove
        changed = {move.source: source.without(move.picked)}
        arriving = pieces if count == len(pieces) else pieces[0] * count
        changed[move.target] = changed.get(move.target, target).given(arriving, move.place)
        return self._with(changed)

    def _with(self, changed: dict[int, Tray]) -> Self:
        """Counting starts again once a piece has moved."""
        trays = tuple(changed.get(index, tray) for index, tray in enumerate(self.trays))
        return replace(self, trays=trays, touched=frozenset())
