"""The page for choosing who sits in a seat: a known child, a new one, a grown-up or the robot."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from numbersense.characters.design import Design
from numbersense.core.checks import InputError, clean_name, one_of
from numbersense.language import Text, msg, sentences
from numbersense.playing.players import FamilyPlayers
from numbersense.playing.seats import Seat
from numbersense.records import children
from numbersense.records.children import Child
from numbersense.screens.child.cast import drawing
from numbersense.screens.child.part import Page
from numbersense.ui.controls import field, name_tag, toggle, tool
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, el, icon

if TYPE_CHECKING:
    from numbersense.screens.child.table import TableScreen

STARTERS = {"dino": "green", "cat": "orange", "monster": "blue", "alien": "purple"}


class Picker(Page[Any]):
    """The picker also opens by itself, for the first seat, whenever the table has no child."""

    role = Role.ADULT  # it lists every child in the records

    def __init__(self, screen: "TableScreen[Any]") -> None:
        super().__init__(screen)
        assert isinstance(self.table.players, FamilyPlayers)
        self._family = self.table.players
        self._close()

    def open(self, place: int, is_for_newcomer: bool = False) -> None:
        self.is_open, self._place, self._is_for_newcomer = True, place, is_for_newcomer
        self.class_name = ""  # the class whose children are showing
        self._typed = ""  # a typed name that an existing child already has
        self._starter = ""

    def _close(self) -> None:
        self.open(0)
        self.is_open = False

    def frame(self) -> Frame:
        if self._place and not self._family.can_play:
            self.open(0)  # the first seat has become empty, so fill that first
        if self._typed:
            return self._which_one()
        words = self.table.words
        title = words("setup.who-else" if self._place else "setup.who")
        tiles = ([] if self._is_for_newcomer else self.players()) or self._bodies()
        form = el(
            ".row.new-name",
            field(words("setup.type-name"), "name", data_enter="add-name"),
            tool("add-name", "go", icon("tick"), words("setup.add")),
        )
        tree = el(".table.setup.who", el("h2", title), form, el(".tiles", *tiles, key=self.class_name), key="who")
        return Frame(tree, title)

    def _tile(self, name: str, seat: Seat, note: Text = "") -> Node:
        face = self.cast.portrait(seat, self.table.words.theme)
        return tool(name, "tile", face, name_tag(seat.name), note and el("bdi.name.note", note), value=seat.id)

    def _free(self, known: Sequence[Child]) -> list[Child]:
        taken = {seat.id for place, seat in enumerate(self._family.seats) if place != self._place}
        return [child for child in known if child.id not in taken]

    def players(self) -> list[Node]:
        """The tiles to pick from: children, one tile for each class and, except for the first seat, the guests."""
        words, known = self.table.words, self.table.outbox.read(children.everyone) or []
        tiles = [
            self._tile("pick", Seat.of(child, self.host.viewer))
            for child in self._free(known)
            if child.class_name == self.class_name
        ]
        if self.class_name:
            return [tool("room", "tile", icon("left"), words("setup.others"), value=""), *tiles]
        rooms = sorted({child.class_name for child in known} - {""})
        tiles += [tool("room", "tile", icon("classroom"), el("bdi.name", name), value=name) for name in rooms]
        guests = [
            self._tile("pick-robot", Seat.robot()),
            self._tile("pick-grown-up", Seat.grown_up()),
        ]
        return [*guests, *tiles] if self._place else tiles

    def _bodies(self) -> list[Node]:
        """The characters that a new child can start as."""
        return [
            toggle(
                "starter",
                "tile.starter",
                body == self._starter,
                drawing(Design(body, colour)),
                value=body,
                aria_label=self.table.words(f"body.{body}"),
            )
            for body, colour in STARTERS.items()
        ]

    def _which_one(self) -> Frame:
        words, free = self.table.words, self._free(self._lookalikes(self._typed))
        title = words("setup.known", name=free[0].full_name if free else self._typed)
        ask = words("setup.which" if free else "setup.which-playing", name=self._typed)
        known = (
            self._tile("pick", Seat.of(child, self.host.viewer), child.class_name or words("setup.me"))
            for child in free
        )
        face = drawing(Design(self._starter, STARTERS[self._starter])) if self._starter else icon("plus")
        another = tool("namesake", "tile", face, el("bdi.name", self._typed), el("span.note", words("setup.another")))
        tree = el(
            ".table.setup.who.namesakes",
            el("h2", title),
            el("p.goal", ask),
            el(".tiles", *known, another),
            el(".row.footer", tool("retype", "plain", icon("left"), words("setup.retype"))),
            key="which",
        )
        return Frame(tree, sentences(title, ask))

    def _lookalikes(self, name: str) -> list[Child]:
        return self.table.outbox.read(lambda db: children.lookalikes(db, name)) or []

    def _seat(self, seat: Seat | None) -> None:
        self._family.seat(self._place, seat)
        if seat and seat.is_new and self._starter:
            self.cast.keep(seat, Design(self._starter, STARTERS[self._starter]))
        if seat:
            seat.enrol(self.table.outbox)  # save the child now, so that Back does not lose a typed name
        self._family.must_match_exactly = False
        self._family.were_changed |= bool(self._place)
        self._close()

    @on("room")
    def on_room(self, tap: Tap) -> None:
        self.class_name = tap.value

    @on("starter")
    def on_starter(self, tap: Tap) -> None:
        self._starter = one_of("unknown.body", tap.value, STARTERS)

    @on("pick")
    def on_pick(self, tap: Tap) -> None:
        if not (child := self.table.outbox.read(lambda db: children.with_id(db, tap.value))):
            raise InputError(msg("trouble.child-gone"))
        self._seat(Seat.of(child, self.host.viewer))

    @on("pick-robot")
    def on_pick_robot(self, tap: Tap) -> None:
        self._seat(None)

    @on("pick-grown-up")
    def on_pick_grown_up(self, tap: Tap) -> None:
        self._seat(Seat.grown_up())

    @on("add-name")
    def on_add_name(self, tap: Tap) -> None:
        name = clean_name(tap.text("name"))
        if self._lookalikes(name):
            self._typed = name  # the next frame asks which child is meant
        else:
            self._seat(Seat.for_newcomer(Child(given=name), self.host))

    @on("namesake")
    def on_namesake(self, tap: Tap) -> None:
        self._seat(Seat.for_newcomer(Child(given=clean_name(self._typed)), self.host))

    @on("retype")
    def on_retype(self, tap: Tap) -> None:
        self._typed = ""
