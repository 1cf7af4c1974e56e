"""A table on screen. It shows one part at a time, and takes only that part's taps."""

from collections.abc import Hashable

from numbersense.language import Language, Text
from numbersense.playing.position import Phase
from numbersense.playing.table import Table
from numbersense.screens.child.cast import Cast
from numbersense.screens.child.ending import Ending
from numbersense.screens.child.game import Game
from numbersense.screens.child.menu import Menu
from numbersense.screens.child.part import Part
from numbersense.screens.child.picking import Picker
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Handler, Role


class TableScreen(Screen):
    role = Role.PUPIL
    picker_kind, menu_kind, game_kind, ending_kind = Picker, Menu, Game, Ending

    def __init__(self, table: Table) -> None:
        self.table, self.cast = table, Cast(table.outbox)
        self.picker = self.picker_kind(table, self.cast)
        self._menu = self.menu_kind(table, self.cast, self.picker)
        self._game = self.game_kind(table, self.cast)
        self._ending = self.ending_kind(table, self.cast, self._menu)

    @property
    def shown_to(self) -> Role:
        return max(self.role, self._part().role)

    @property
    def phase(self) -> str:
        return self.table.phase

    @property
    def language(self) -> Language | None:
        return next((seat.language for seat in self.table.seats if seat.id), None)

    @property
    def fingerprint(self) -> Hashable:
        return self.table.fingerprint

    def catch_up(self) -> Text:
        self.table.catch_up()
        if not self.table.session:
            self.cast.forget()
        notice, self.table.notice = self.table.notice, ""
        return notice

    def _part(self) -> Part:
        if self.table.session:
            return self._ending if self.phase == Phase.OVER else self._game
        return self._menu if self.table.has_child and not self.picker.is_open else self._without_players()

    def _without_players(self) -> Part:
        return self.picker

    def frame(self) -> Frame:
        return self._part().frame()

    def lead_in(self) -> list[Frame]:
        return self._game.view().lead_in() if self.table.session else []

    def taps(self) -> dict[str, Handler]:
        # The game's last frames still show, with its buttons, on the way to the ending.
        in_play = self._game.taps() if self.table.session else {}
        return super().taps() | in_play | self._part().taps()
