"""The home screen on a child's own tablet."""

from typing import Any

from numbersense.host import Host
from numbersense.language import Words, msg, sentences
from numbersense.playing.activities.base import remembered_theme
from numbersense.playing.seats import Seat
from numbersense.playing.table import RESUME
from numbersense.records.children import Child
from numbersense.screens.child import opening, rewards
from numbersense.screens.child.cast import Cast
from numbersense.screens.child.home import activity_buttons
from numbersense.screens.child.studio import StudioScreen
from numbersense.screens.child.table import TableScreen
from numbersense.screens.child.today import check
from numbersense.screens.child.workspace import WorkspaceScreen
from numbersense.ui.controls import tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import el, icon


class OwnHome(Screen):
    role = Role.PUPIL

    def __init__(self, host: Host, child: Child) -> None:
        self._host, self._outbox, self.child = host, host.outbox, child

    def frame(self) -> Frame:
        seat, words = Seat.of(self.child, self._host.viewer), Words(remembered_theme(self._outbox))
        hello, label = msg("today.hello", name=seat.name), words("setup.decorate", name=seat.name)
        portrait = Cast(self._outbox).portrait(seat, words.theme)
        studio = tool("studio", "own-studio", portrait, icon("tab-draw"), aria_label=label, title=label)
        tree = el(".table.setup.home", el("h1", hello), studio, activity_buttons(words))
        return Frame(tree, sentences(hello, msg("tablet.say-home")))

    def _table(self, doing: str) -> TableScreen[Any]:
        if doing == "play":
            return opening.play(self._host, [self.child])
        return (
            opening.practice(self._host, self.child) if doing == "practice" else opening.today(self._host, self.child)
        )

    def carried_on(self, doing: str) -> list[Screen]:
        """Rebuilds the screens that lead to the game that the child was playing when the connection was lost."""
        screen = self._table(doing)
        if doing == "check":
            table = check.table_for(screen.table)
            return [screen, check.begun(table, screen)] if table.lobby.resumable else [screen]
        if screen.table.lobby.resumable:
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

    @on("workspace")
    def on_workspace(self, tap: Tap) -> Screen:
        return WorkspaceScreen()

    @on("studio")
    def on_studio(self, tap: Tap) -> Screen:
        seat, words = Seat.of(self.child, self._host.viewer), Words(remembered_theme(self._outbox))
        return StudioScreen(self._host, seat, Cast(self._outbox), words, rewards.earned(self._outbox, seat))
