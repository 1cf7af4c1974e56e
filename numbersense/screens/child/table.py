"""A table on screen. It shows one page at a time, and takes only the taps of the parts on that page."""

from collections.abc import Hashable
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from numbersense.language import Language, Text
from numbersense.playing.position import Phase
from numbersense.playing.saved_games import A
from numbersense.playing.table import Table
from numbersense.screens.child.activities import parts_of
from numbersense.screens.child.cast import Cast
from numbersense.screens.child.ending import Ending, FamilyEnding
from numbersense.screens.child.in_play import InPlay
from numbersense.screens.child.menu import Menu
from numbersense.screens.child.part import Page, Part
from numbersense.screens.child.picking import Picker
from numbersense.screens.child.players_panel import FamilyPanel, PlayersPanel
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Handler, Role

if TYPE_CHECKING:
    from numbersense.screens.child.game_view import GameView


class TableScreen(Screen, Generic[A]):
    role = Role.PUPIL
    # These are a family's parts. A class's screen overrides them.
    picker_kind: ClassVar[type[Picker]] = Picker
    panel_kind: ClassVar[type[PlayersPanel]] = FamilyPanel
    in_play_kind: ClassVar[type[InPlay]] = InPlay
    ending_kind: ClassVar[type[Ending[Any]]] = FamilyEnding

    def __init__(self, table: Table[A], opened_from: "TableScreen[Any] | None" = None) -> None:
        self.table, self.opened_from = table, opened_from
        self.host, self.cast = table.players.host, Cast(table.outbox)
        self._parts = parts_of(table.lobby.activity.kind)
        self.panel, self.in_play = self.panel_kind(self), self.in_play_kind(self)
        self.menu: Menu[A] = self._parts.menu(self)
        self._ending = (self._parts.ending or self.ending_kind)(self)
        self._view: GameView[A] | None = None

    @cached_property
    def picker(self) -> Picker:
        return self.picker_kind(self)

    @property
    def view(self) -> "GameView[A]":
        """The view of the session in play. Each session gets a new view."""
        from numbersense.screens.child.game_view import GameView  # imported late, so that the menu opens sooner

        if not self._view or self._view.made_for is not self.table.session:
            self._view = (self._parts.view or GameView)(self)
        return self._view

    @property
    def key(self) -> str:
        return self.table.lobby.activity.kind

    @property
    def shown_to(self) -> Role:
        return max(self.role, self._page().role)

    @property
    def phase(self) -> str:
        return self.table.phase

    @property
    def language(self) -> Language | None:
        return next((seat.language for seat in self.table.players.seats if seat.id), None)

    @property
    def fingerprint(self) -> Hashable:
        return self.table.fingerprint

    def catch_up(self) -> Text:
        self.table.catch_up()
        if not self.table.session:
            self.cast.forget()
        notice, self.table.notice = self.table.notice, ""
        return notice

    def let_go(self) -> None:
        self.cast.forget()
        self.table.lobby.forget_learners()
        if self.table.session:
            self.table.session.audience.forget_learners()

    def _page(self) -> Page[Any]:
        if self.table.session:
            return self._ending if self.phase == Phase.OVER else self.view
        return self._lobby_page()

    def _lobby_page(self) -> Page[Any]:
        return self.menu if self.table.players.can_play and not self.picker.is_open else self.picker

    def frame(self) -> Frame:
        return self._page().frame()

    def lead_in(self) -> list[Frame]:
        return self.view.lead_in() if self.table.session else []

    def taps(self) -> dict[str, Handler]:
        page = self._page()
        parts: list[Part[Any]] = [self.panel] if page is self.menu else []
        if self.table.session:
            parts += [self.in_play, self.view]  # also at the ending, because the game's last frames play before it
        taps = super().taps()
        for part in (*parts, page):
            taps |= {name: Handler(max(role, self.role), run) for name, (role, run) in part.taps().items()}
        return taps
