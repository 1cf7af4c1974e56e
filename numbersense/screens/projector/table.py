"""A class's table on screen. No name is ever shown with a wrong answer, a score or a ranking."""

from numbersense.language import msg
from numbersense.playing.classroom.table import ClassTable
from numbersense.screens.child.part import Part
from numbersense.screens.child.table import TableScreen
from numbersense.screens.projector import both_languages
from numbersense.screens.projector.ending import ClassEnding
from numbersense.screens.projector.game import ClassGame
from numbersense.screens.projector.menu import ClassMenu
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import el


class ProjectorScreen(TableScreen):
    role = Role.ADULT
    menu_kind, game_kind, ending_kind = ClassMenu, ClassGame, ClassEnding
    table: ClassTable

    @property
    def follows_others(self) -> bool:
        return not self.table.session

    def frame(self) -> Frame:
        return self._in_both([super().frame()])[0]

    def lead_in(self) -> list[Frame]:
        return self._in_both(super().lead_in())

    def _in_both(self, frames: list[Frame]) -> list[Frame]:
        second = both_languages.second(self.table.outbox) if self.table.session and frames else None
        return [both_languages.in_both(frame, second) for frame in frames]

    @on("back")
    def on_back(self, tap: Tap) -> Back:
        self.table.release_the_tablets()
        return BACK

    def _without_players(self) -> Part:
        return ClassIsGone(self.table, self.cast) if self.table.class_is_gone else self._menu


class ClassIsGone(Part):
    role = Role.ADULT
    table: ClassTable

    def frame(self) -> Frame:
        return Frame(el(".page", el("p", msg("trouble.class-gone", name=self.table.room.name))))
