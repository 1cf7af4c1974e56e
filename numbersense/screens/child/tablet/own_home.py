"""A child's own doors."""

from numbersense.language import Words, msg, sentences
from numbersense.playing.rules import rules_for
from numbersense.playing.seats import Seat
from numbersense.playing.table import RESUME
from numbersense.records.children import Child
from numbersense.records.outbox import Outbox
from numbersense.screens.child import opening, rewards
from numbersense.screens.child.cast import Cast
from numbersense.screens.child.home import doors
from numbersense.screens.child.studio import StudioScreen
from numbersense.screens.child.table import TableScreen
from numbersense.screens.child.today import check
from numbersense.ui.controls import tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import el, icon


class OwnHome(Screen):
    role = Role.PUPIL

    def __init__(self, outbox: Outbox, child: Child) -> None:
        self._outbox, self.child = outbox, child

    def frame(self) -> Frame:
        seat, words = Seat.of(self.child), Words(rules_for(self._outbox).theme)
        hello, label = msg("today.hello", name=seat.name), words("setup.decorate", name=seat.name)
        portrait = Cast(self._outbox).portrait(seat, words.theme)
        studio = tool("studio", "own-studio", portrait, icon("tab-draw"), aria_label=label, title=label)
        tree = el(".table.setup.home", el("h1", hello), studio, doors(words))
        return Frame(tree, sentences(hello, msg("tablet.say-home")))

    def _table(self, door: str) -> TableScreen:
        store, child = self._outbox.store, self.child
        if door == "play":
            screen = opening.play(store, [child])
        else:
            screen = opening.practice(store, child) if door == "practice" else opening.today(store, child)
        screen.table.is_casual = False  # or it would offer to carry on a game in which another child answers
        return screen

    def carried_on(self, doing: str) -> list[Screen]:
        """The screens that lead back into the game that the child was playing when their tablet lost touch."""
        screen = self._table(doing)
        if doing == "check":
            table = check.table_before(screen.table)
            return [screen, check.begun(table)] if table.offer else [screen]
        if screen.table.offer:
            screen.table.do(RESUME)
        return [screen]

    @on("today")
    def on_today(self, tap: Tap) -> Screen:
        return self._table("today")

    @on("play")
    def on_play(self, tap: Tap) -> Screen:
        return self._table("play")

    @on("practice")
    def on_practice(self, tap: Tap) -> Screen:
        return self._table("practice")

    @on("studio")
    def on_studio(self, tap: Tap) -> Screen:
        seat, words = Seat.of(self.child), Words(rules_for(self._outbox).theme)
        return StudioScreen(seat, Cast(self._outbox), words, rewards.earned(self._outbox, seat))
