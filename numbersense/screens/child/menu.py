"""What every activity's menu does: start a game, carry one on, and ask before an unfinished one is replaced."""

from abc import abstractmethod

from numbersense.playing.saved_games import A
from numbersense.playing.table import RESUME, START
from numbersense.screens.child import carrying_on
from numbersense.screens.child.part import Page
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Tap, on


class Menu(Page[A]):
    _confirming = ""  # the id of the unfinished game, while the menu asks whether to replace it

    def frame(self) -> Frame:
        if self._confirming and (saved := self.lobby.would_replace) and saved.stored.id == self._confirming:
            return carrying_on.before_replacing(self.table, saved, self.cast, self.screen.panel.lost_with(saved))
        self._confirming = ""
        return self.choices()

    @abstractmethod
    def choices(self) -> Frame:
        """Draws the activity's own menu. `screen.panel` draws whatever depends on who is playing."""

    def start(self) -> None:
        """Starts a new game, but asks first if that would replace an unfinished one."""
        saved = self.lobby.would_replace
        if saved and saved.stored.id != self._confirming:
            self._confirming = saved.stored.id
        else:
            self._confirming = ""
            self.table.do(START)

    @on("move")
    def on_move(self, tap: Tap) -> None:
        if tap.value == START:
            return self.start()
        saved, self._confirming = self.lobby.would_replace if self._confirming else None, ""
        if saved and tap.value == RESUME:
            self.table.resume(saved)
        else:
            self.table.do(tap.value)

    @on("leave")
    def on_leave(self, tap: Tap) -> None:
        self._confirming = ""
        self.table.leave()
