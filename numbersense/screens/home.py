"""The app's first screen."""

from numbersense.characters.design import Design
from numbersense.playing.seats import Seat
from numbersense.records import children
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.screens import opening, setup
from numbersense.screens.cast import Cast, drawing
from numbersense.screens.course import CourseScreen
from numbersense.screens.progress import ProgressScreen
from numbersense.screens.school.classes import ClassesScreen
from numbersense.screens.screen import Frame, Screen, Tap
from numbersense.screens.table import TableScreen
from numbersense.screens.tree import art, el, icon, toggle, tool
from numbersense.words import Words


class HomeScreen(Screen):
    def __init__(self, store: Store) -> None:
        self.store, self.outbox = store, Outbox(store)
        self._chosen: str | None = None
        self._last: TableScreen | None = None

    def frame(self) -> Frame:
        theme = opening.rules_for(self.outbox).theme
        words, cast = Words(theme), Cast(self.outbox)
        family = [Seat("child", c.name, c.id) for c in self.outbox.read(children.everyone) or [] if not c.class_name]
        if self._last and self._last.table.has_child:  # whoever has just played is still in the chair
            self._chosen = self._last.table.seats[0].name
        self._last = None
        if self._chosen not in [seat.name for seat in family]:
            self._chosen = family[0].name if len(family) == 1 else None
        tiles = [
            toggle(
                "child",
                "tile",
                seat.name == self._chosen,
                cast.portrait(seat, theme),
                el("bdi.name", seat.name),
                value=seat.name,
            )
            for seat in family
        ]
        newcomer = tool("new-child", "tile", icon("plus"), words("home.new"))
        parade = (drawing(Design(body, colour)) for body, colour in setup.STARTERS.items())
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

    def warning(self) -> str:
        return self.outbox.problem

    def on_child(self, tap: Tap) -> None:
        self._chosen = tap.value

    def on_new_child(self, tap: Tap) -> Screen:
        self._last = opening.play(self.store)
        self._last.newcomer = True
        return self._last

    def on_play(self, tap: Tap) -> Screen:
        self._last = opening.play(self.store)
        if self._chosen:
            self._last.on_pick(Tap(self._chosen))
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
