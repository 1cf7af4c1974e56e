"""A class's table on screen. No name is ever shown with a wrong answer, a score or a ranking."""

from typing import Any

from numbersense.language import msg
from numbersense.playing.saved_games import A
from numbersense.screens.child.part import Page
from numbersense.screens.child.table import TableScreen
from numbersense.screens.projector import both_languages
from numbersense.screens.projector.class_panel import ClassPanel
from numbersense.screens.projector.dialogs import class_at
from numbersense.screens.projector.ending import ClassEnding
from numbersense.screens.projector.teacher import Teacher
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import el


class ProjectorScreen(TableScreen[A]):
    role = Role.ADULT
    panel_kind, in_play_kind, ending_kind = ClassPanel, Teacher, ClassEnding

    @property
    def follows_others(self) -> bool:
        return not self.table.session

    def frame(self) -> Frame:
        return self._in_both_languages([super().frame()])[0]

    def lead_in(self) -> list[Frame]:
        return self._in_both_languages(super().lead_in())

    def _in_both_languages(self, frames: list[Frame]) -> list[Frame]:
        second = both_languages.second(self.table.outbox) if self.table.session and frames else None
        return [both_languages.in_both(frame, second) for frame in frames]

    def _lobby_page(self) -> Page[Any]:
        return self.menu if self.table.players.can_play else ClassIsGone(self)

    @on("back")
    def on_back(self, tap: Tap) -> Back:
        if self.table.session:
            self.table.session.audience.pause()
        return BACK


class ClassIsGone(Page[Any]):
    role = Role.ADULT

    def frame(self) -> Frame:
        return Frame(el(".page", el("p", msg("trouble.class-gone", name=class_at(self.table).room.name))))
