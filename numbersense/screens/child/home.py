"""The app's first screen."""

from numbersense.characters.design import Design
from numbersense.playing.seats import Seat
from numbersense.records import children
from numbersense.records.children import Child
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.screens.adult.classes import ClassesScreen
from numbersense.screens.adult.course import CourseScreen
from numbersense.screens.adult.progress import ProgressScreen
from numbersense.screens.child import opening
from numbersense.screens.child.cast import Cast, drawing
from numbersense.screens.child.picking import STARTERS
from numbersense.screens.child.table import TableScreen
from numbersense.ui.screen import Frame, Screen, Tap
from numbersense.ui.tree import art, el, icon, toggle, tool
from numbersense.words import Words


class HomeScreen(Screen):
    def __init__(self, store: Store) -> None:
        self.store, self.outbox = store, Outbox.of(store)
        self._chosen: Child | None = None
        self._last: TableScreen | None = None

    def frame(self) -> Frame:
        theme = opening.rules_for(self.outbox).theme
        words, cast = Words(theme), Cast(self.outbox)
        family = [Seat.of(child) for child in self.outbox.read(children.everyone) or [] if not child.class_name]
        self._keep_chosen(family)
        tiles = [
            toggle(
                "child",
                "tile",
                seat.child == self._chosen,
                cast.portrait(seat, theme),
                el("bdi.name", seat.name),
                value=seat.id,
            )
            for seat in family
        ]
        newcomer = tool("new-child", "tile", icon("plus"), words("home.new"))
        parade = (drawing(Design(body, colour)) for body, colour in STARTERS.items())
        tree = el(
            ".table.setup.home",
            el("h1", words("home.title")),
            el(".tiles", *tiles, newcomer) if tiles else el(".parade", *parade),
            el(
                ".doors",
                tool("play", "door.go", art("game", game="hearts", theme=theme), words("home.play")),
                tool("practice", "door.trail-door", icon("trophy"), words("home.practice")),
            ),
            el(
                ".row.footer",
                *(
                    tool(name, "plain", icon(name), words(f"home.{name}"))
                    for name in ("lessons", "classroom", "progress")
                ),
            ),
        )
        return Frame(tree, words("home.say") if tiles else "")

    def _keep_chosen(self, family: list[Seat]) -> None:
        """Whoever has just played is still in the chair, and an only child is always in it."""
        last, self._last = self._last and self._last.table.chosen, None
        chosen = last.child if last else self._chosen
        now = chosen and self.outbox.read(lambda db: children.with_id(db, chosen.id))
        self._chosen = now if now and not now.class_name else family[0].child if len(family) == 1 else None

    def on_child(self, tap: Tap) -> None:
        self._chosen = Child(tap.value)

    def on_new_child(self, tap: Tap) -> Screen:
        self._last = opening.play(self.store)
        self._last.ask_for_newcomer()
        return self._last

    def on_play(self, tap: Tap) -> Screen:
        self._last = opening.play(self.store, [self._chosen] if self._chosen else [])
        return self._last

    def on_practice(self, tap: Tap) -> Screen:
        self._last = opening.practice(self.store, self._chosen)
        return self._last

    def on_lessons(self, tap: Tap) -> Screen:
        return CourseScreen(self.store, self._chosen)

    def on_classroom(self, tap: Tap) -> Screen:
        return ClassesScreen(self.store)

    def on_progress(self, tap: Tap) -> Screen:
        return ProgressScreen(self.store, self._chosen)
