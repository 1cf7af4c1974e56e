"""What each player looks like."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from numbersense.characters import friends
from numbersense.characters.design import COLOURS, Design
from numbersense.language import Theme
from numbersense.playing.seats import Seat, SeatKind, Team
from numbersense.records import documents, islands
from numbersense.records.outbox import Outbox
from numbersense.ui.tree import Asset, Node, art

TEAMS = {Team.BLUE: Design("monster", "blue"), Team.RED: Design("dino", "red")}


class _Character:
    """A child's own design, with the full and thumbnail assets that are sent to browsers."""

    def __init__(self, design: Design, saved: str = "") -> None:
        self.design, self.saved = design, saved

    @cached_property
    def whole(self) -> Asset:
        return Asset(vars(self.design))

    @cached_property
    def small(self) -> Asset:
        from numbersense.characters.thumbnail import thumbnail  # it loads Pillow

        return Asset(thumbnail(self.design))


_last_parsed: dict[str, _Character] = {}  # a cache by child id, shared by all windows and tablets


def _parsed(child_id: str, saved: str) -> _Character:
    if child_id not in _last_parsed or _last_parsed[child_id].saved != saved:
        _last_parsed[child_id] = _Character(Design.load(json.loads(saved)), saved)
    return _last_parsed[child_id]


class Cast:
    """The players' characters. Each is read and drawn once."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._own: dict[str, _Character | None] = {}
        self._playing_as: dict[str, int | None] = {}
        self._portraits: dict[tuple[object, ...], list[Node]] = {}

    def _character(self, seat: Seat) -> _Character | None:
        if seat.id and seat.id not in self._own:
            saved = self._outbox.read(partial(documents.character, child_id=seat.id))
            self._own[seat.id] = _parsed(seat.id, saved) if saved else None
        return self._own.get(seat.id)

    def own(self, seat: Seat) -> Design | None:
        return own.design if (own := self._character(seat)) else None

    def design(self, seat: Seat) -> Design:
        if seat.kind == SeatKind.GROWN_UP:
            return friends.OWL
        if seat.kind == SeatKind.FRIEND:
            return friends.design_of(seat.number)
        if seat.team:
            return TEAMS[seat.team]
        return self.own(seat) or self._default(seat)

    def plays_as(self, seat: Seat) -> int | None:
        """The look of the friend who stands in for the child's own character, if one does."""
        if seat.id and seat.id not in self._playing_as:
            self._playing_as[seat.id] = self._outbox.read(partial(islands.plays_as, child_id=seat.id))
        return self._playing_as.get(seat.id)

    def play_as(self, seat: Seat, look: int | None) -> None:
        self._playing_as[seat.id] = look
        self._portraits.clear()
        self._outbox.save(partial(islands.play_as, child_id=seat.id, look=look))

    def _visible(self, seat: Seat) -> Design:
        design = self.design(seat)
        return replace(design, body=self._default(seat).body, strokes=()) if design.is_blank else design

    def _default(self, seat: Seat) -> Design:
        if seat.child:
            return Design.default(str(seat.name), seat.child.look)
        # A robot's colour comes from a name that is the same in every language.
        return replace(Design.default(f"Robot {seat.number}" if seat.number else "Robot"), body="robot", parts=())

    def keep(self, seat: Seat, design: Design) -> None:
        self._own[seat.id] = _Character(design)
        self._portraits.clear()
        with self._outbox.together():
            seat.enrol(self._outbox)
            if self.plays_as(seat) is not None:
                self.play_as(seat, None)  # a child who changes their own character wants to see it
            self._outbox.put(lambda db: documents.save_character(db, seat.id, vars(design)), key=("character", seat.id))

    def forget(self) -> None:
        """Clears the cache, since another window may have changed a character."""
        self._own.clear()
        self._playing_as.clear()
        self._portraits.clear()

    def portrait(self, seat: Seat, theme: Theme = Theme.BATTLE) -> Node:
        """The player's own character, by which a child who cannot read finds their name."""
        return self._draw([seat], theme, stand_ins=False)[0]

    def thumbnail(self, seat: Seat, theme: Theme) -> Node:
        """A small portrait for classmates' tablets. It leaves out the character's typed name and power."""
        design = self._visible(seat)
        if (design.photo or design.strokes) and (own := self._character(seat)):
            return art("character", asset=own.small, theme=theme)
        return drawing(replace(design, name="", power=""), theme)

    def portraits(self, seats: Sequence[Seat], theme: Theme) -> list[Node]:
        """The players at a table, where a child may be playing as a friend."""
        if (key := (theme, *seats)) not in self._portraits:
            self._portraits[key] = self._draw(seats, theme, stand_ins=True)
        return self._portraits[key]

    def _draw(self, seats: Sequence[Seat], theme: Theme, stand_ins: bool) -> list[Node]:
        """A default character changes colour rather than match another player's."""
        taken = {design.colour for design in map(self.own, seats) if design}
        nodes = []
        for seat in seats:
            stand_in = self.plays_as(seat) if stand_ins else None
            if (look := seat.number if seat.kind == SeatKind.FRIEND else stand_in) is not None:
                nodes.append(drawing(friends.design_of(look), theme))
                continue
            design = self._visible(seat)
            if design.colour in taken and not self.own(seat):
                design = replace(design, colour=next(colour for colour in COLOURS if colour not in taken))
            taken.add(design.colour)
            if (design.photo or design.strokes) and (own := self._character(seat)):
                nodes.append(art("character", asset=own.whole, theme=theme))
            else:
                nodes.append(drawing(design, theme))
        return nodes


def drawing(design: Design, theme: Theme = Theme.BATTLE) -> Node:
    return art("character", design={name: value for name, value in vars(design).items() if value}, theme=theme)
