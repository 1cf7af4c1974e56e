"""The teacher's taps during a class's game. Each carries the id of the question that it is about."""

from numbersense.playing.classroom import teacher
from numbersense.playing.classroom.table import ClassTable
from numbersense.records import languages
from numbersense.screens.child.game import Game
from numbersense.screens.projector.dialogs import WhoAnswered
from numbersense.screens.projector.game_view import ProjectorView
from numbersense.ui.screen import Screen
from numbersense.ui.taps import Role, Tap, on


class ClassGame(Game):
    role = Role.ADULT
    table: ClassTable

    def view(self) -> ProjectorView:
        return ProjectorView(self.session, self.portraits())

    @on("both")
    def on_both(self, tap: Tap) -> None:
        languages.save_second(self.session.outbox, tap.value)
        self.session.beats = []  # or the last move would be shown again

    @on("pass")
    def on_pass(self, tap: Tap) -> None:
        teacher.pass_on(self.session, tap.value)

    @on("other")
    def on_other(self, tap: Tap) -> None:
        teacher.note_other_answer(self.session, tap.value)

    @on("everyone")
    def on_everyone(self, tap: Tap) -> None:
        teacher.ask_everyone(self.session, tap.value)

    @on("help")
    def on_help(self, tap: Tap) -> None:
        teacher.toggle_help(self.session, tap.value)

    @on("give")
    def on_give(self, tap: Tap) -> Screen:
        waiting = self.session.unanswered
        return WhoAnswered(self.table, tap.value, is_open=bool(waiting and waiting.id == tap.value))
