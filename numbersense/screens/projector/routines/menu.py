"""The screens before and after a routine."""

from numbersense.core.checks import one_of
from numbersense.language import msg
from numbersense.playing.activities.talk import NumberTalk
from numbersense.screens.child import carrying_on
from numbersense.screens.child.activities import ActivityParts
from numbersense.screens.child.ending import Ending
from numbersense.screens.child.layout import Panel, laid_out, prompt
from numbersense.screens.child.menu import Menu
from numbersense.screens.projector.routines import sheets
from numbersense.screens.projector.routines.view import RoutineView
from numbersense.tutor.routines import ROUTINES
from numbersense.tutor.routines.levels import TOPS
from numbersense.ui.controls import round_tool, toggle, tool
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, art, el, icon


def picture(routine: str) -> Node:
    return art("game", game=f"talk-{routine}")


class RoutineMenu(Menu[NumberTalk]):
    role = Role.ADULT

    def choices(self) -> Frame:
        chosen, level = self.lobby.activity.routine, self.lobby.activity.level_at(self.lobby)
        tiles = (
            toggle("routine", "menu-item", name == chosen, picture(name), el("span", routine.title), value=name)
            for name, routine in ROUTINES.items()
        )
        levels = (toggle("level", "plain", each == level, top, value=each) for each, top in TOPS.items())
        has_players = self.table.players.room or self.table.players.people
        tree = el(
            ".table.setup.routines",
            el(".menu", *tiles),
            el("p.goal", ROUTINES[chosen].about),
            el(".row.levels", el("span", msg("routine.level")), *levels),
            el("p.keys", msg("routine.keys")),
            el(
                ".row.footer",
                self.screen.panel.player() if has_players else el("p", msg("routine.not-recorded")),
                *carrying_on.starters(self.table, self.cast, data_fullscreen=True),
            ),
            key="ready",
        )
        return Frame(tree)

    @on("routine")
    def on_routine(self, tap: Tap) -> None:
        self.lobby.change(routine=tap.value)

    @on("level")
    def on_level(self, tap: Tap) -> None:
        self.lobby.change(level=int(one_of("unknown.option", tap.value, map(str, TOPS))))


class RoutineEnding(Ending[NumberTalk]):
    role = Role.ADULT

    def frame(self) -> Frame:
        view = self.screen.view
        assert isinstance(view, RoutineView)
        undo = round_tool("undo", msg("routine.back"), data_key="u", data_back=True, disabled=not self.session.can_undo)
        finish = tool("leave", "go", icon("tick"), msg("class.finish"), data_fullscreen="off", data_main=True)
        buttons = [el(".gap", self.left_to_mark()), finish]
        panel = Panel(
            "talking.over",
            [el(".row.well-done", art("star"), prompt(msg("routine.done")), art("star"))],
            sheets.recap(view.state),
            buttons,
        )
        return Frame(laid_out(panel, f"game.{view.looks}", end=[undo], cast=view.onlookers()))

    @on("leave")
    def on_leave(self, tap: Tap) -> Back:
        self.table.leave()
        return BACK


PARTS = ActivityParts(NumberTalk, RoutineMenu, RoutineView, RoutineEnding)
