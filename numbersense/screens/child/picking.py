"""Choosing who sits in a seat: a known child, a new one, a grown-up or the robot."""

from collections.abc import Sequence
from dataclasses import replace

from numbersense.characters.design import Design
from numbersense.core.checks import InputError, clean_name, one_of
from numbersense.playing.seats import Seat
from numbersense.playing.table import Table
from numbersense.records import children
from numbersense.records.children import Child
from numbersense.screens.child.cast import Cast, drawing
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Node, el, field, icon, toggle, tool

STARTERS = {"dino": "green", "cat": "orange", "monster": "blue", "alien": "purple"}


class Picker:
    def __init__(self, table: Table, cast: Cast, place: int, is_for_newcomer: bool = False) -> None:
        self.table, self.cast, self.place, self._is_for_newcomer = table, cast, place, is_for_newcomer
        self.room = ""  # the class whose children are showing
        self.typed = ""  # a name that somebody has already
        self._starter = ""

    def frame(self) -> Frame:
        if self.typed:
            return self._which_one()
        words = self.table.words
        title = words("setup.who-else" if self.place else "setup.who")
        tiles = ([] if self._is_for_newcomer else self._players()) or self._bodies()
        form = el(
            ".row.new-name",
            field(words("setup.type-name"), "name", data_enter="add-name"),
            tool("add-name", "go", icon("tick"), words("setup.add")),
        )
        tree = el(".table.setup.who", el("h2", title), form, el(".tiles", *tiles, key=self.room), key="who")
        return Frame(tree, title)

    def _tile(self, name: str, seat: Seat, note: str = "") -> Node:
        face = self.cast.portrait(seat, self.table.words.theme)
        return tool(name, "tile", face, el("bdi.name", seat.name), note and el("bdi.name.note", note), value=seat.id)

    def _free(self, known: Sequence[Child]) -> list[Child]:
        taken = {seat.id for place, seat in enumerate(self.table.seats) if place != self.place}
        return [child for child in known if child.id not in taken]

    def _players(self) -> list[Node]:
        """Each class is behind one tile. The guests are the robot and a grown-up."""
        words, known = self.table.words, self.table.outbox.read(children.everyone) or []
        tiles = [self._tile("pick", Seat.of(child)) for child in self._free(known) if child.class_name == self.room]
        if self.room:
            return [tool("room", "tile", icon("left"), words("setup.others"), value=""), *tiles]
        rooms = sorted({child.class_name for child in known} - {""})
        tiles += [tool("room", "tile", icon("classroom"), el("bdi.name", name), value=name) for name in rooms]
        guests = [
            self._tile("pick-robot", Seat("robot", words("setup.robot"))),
            self._tile("pick-grown-up", Seat("grown-up", words("setup.grown-up"))),
        ]
        return [*guests, *tiles] if self.place else tiles

    def _bodies(self) -> list[Node]:
        """What a new child can start as."""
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
        words, free = self.table.words, self._free(self._namesakes(self.typed))
        title = words("setup.known", name=free[0].full_name if free else self.typed)
        ask = words("setup.which" if free else "setup.which.playing", name=self.typed)
        known = (self._tile("pick", Seat.of(child), child.class_name or words("setup.me")) for child in free)
        face = drawing(Design(self._starter, STARTERS[self._starter])) if self._starter else icon("plus")
        another = tool("namesake", "tile", face, el("bdi.name", self.typed), el("span.note", words("setup.another")))
        tree = el(
            ".table.setup.who.namesakes",
            el("h2", title),
            el("p.goal", ask),
            el(".tiles", *known, another),
            el(".row.footer", tool("retype", "plain", icon("left"), words("setup.retype"))),
            key="which",
        )
        return Frame(tree, f"{title} {ask}")

    def _namesakes(self, name: str) -> list[Child]:
        return self.table.outbox.read(lambda db: children.namesakes(db, name)) or []

    def choose_starter(self, body: str) -> None:
        self._starter = one_of("body", body, STARTERS)

    def pick(self, child_id: str) -> None:
        if not (child := self.table.outbox.read(lambda db: children.with_id(db, child_id))):
            raise InputError(self.table.words("trouble.child-gone"))
        self.table.seat(self.place, Seat.of(child))

    def add(self, typed: str) -> bool:
        """False if somebody has that name, and it has to be asked who is meant."""
        name = clean_name(typed)
        if self._namesakes(name):
            self.typed = name
            return False
        self._seat_newcomer(Child(given=name))
        return True

    def add_namesake(self) -> None:
        others = self._namesakes(self.typed)
        child = Child(given=self.typed, twin=max((other.twin for other in others), default=0) + 1)
        self._seat_newcomer(replace(child, numbered=any(not other.class_name for other in others)))

    def _seat_newcomer(self, child: Child) -> None:
        seat = Seat.for_newcomer(child, self.table.outbox)
        self.table.seat(self.place, seat)
        if self._starter:
            self.cast.keep(seat, Design(self._starter, STARTERS[self._starter]))
