"""What each player looks like."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from numbersense.characters.design import COLOURS, Design
from numbersense.language import Theme
from numbersense.playing.seats import Seat, Sitter, Team
from numbersense.records import documents
from numbersense.records.outbox import Outbox
from numbersense.ui.tree import Asset, Node, art

TEAMS = {Team.BLUE: Design("monster", "blue"), Team.RED: Design("dino", "red")}


class Cast:
    """Reads each character once."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._own: dict[str, Design | None] = {}
        self._assets: dict[Design, Asset] = {}

    def own(self, seat: Seat) -> Design | None:
        if seat.id and seat.id not in self._own:
            saved = self._outbox.read(partial(documents.character, child_id=seat.id))
            self._own[seat.id] = Design.load(saved) if saved else None
        return self._own.get(seat.id)

    def design(self, seat: Seat) -> Design:
        if seat.kind == Sitter.GROWN_UP:
            return Design("owl", "brown")
        if seat.team:
            return TEAMS[seat.team]
        return self.own(seat) or self._default(seat)

    def _default(self, seat: Seat) -> Design:
        if seat.child:
            return Design.default(seat.child.name, seat.child.look)
        # A robot's colour comes from a name that is the same in every language.
        return replace(Design.default(f"Robot {seat.number}" if seat.number else "Robot"), body="robot", parts=())

    def keep(self, seat: Seat, design: Design) -> None:
        self._own[seat.id] = design
        self._assets.clear()
        with self._outbox.together():
            seat.enrol(self._outbox)
            self._outbox.put(lambda db: documents.save_character(db, seat.id, vars(design)), key=("character", seat.id))

    def forget(self) -> None:
        """Another window may have changed them."""
        self._own.clear()

    def portrait(self, seat: Seat, theme: Theme = Theme.BATTLE) -> Node:
        return self.portraits([seat], theme)[0]

    def portraits(self, seats: Sequence[Seat], theme: Theme) -> list[Node]:
        """A default character changes colour rather than match another player's."""
        taken = {design.colour for design in map(self.own, seats) if design}
        nodes = []
        for seat in seats:
            design = self.design(seat)
            if design.is_blank:
                design = replace(design, body=self._default(seat).body)
            if design.colour in taken and not self.own(seat):
                design = replace(design, colour=next(colour for colour in COLOURS if colour not in taken))
            taken.add(design.colour)
            if design.photo or design.strokes:
                if design not in self._assets:
                    self._assets[design] = Asset(vars(design))
                nodes.append(art("character", asset=self._assets[design], theme=theme))
            else:
                nodes.append(drawing(design, theme))
        return nodes


def drawing(design: Design, theme: Theme = Theme.BATTLE) -> Node:
    return art("character", design={name: value for name, value in vars(design).items() if value}, theme=theme)
