"""The check on screen. Every answer gets the same thanks, so that a child never learns how many they missed."""

from typing import Any

from numbersense.language import Text, msg, sentences
from numbersense.playing.activities.check import Check
from numbersense.playing.learners import read_learner
from numbersense.playing.players import FamilyPlayers
from numbersense.playing.position import Beat
from numbersense.playing.table import RESUME, START, Table
from numbersense.screens.child import opening
from numbersense.screens.child.activities import ActivityParts
from numbersense.screens.child.ending import Ending
from numbersense.screens.child.game_view import GameView
from numbersense.screens.child.layout import Panel, prompt
from numbersense.screens.child.menu import Menu
from numbersense.screens.child.players_panel import change_player, first_seat
from numbersense.screens.child.table import TableScreen
from numbersense.tutor.question import Question
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import figures, tool
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, art, el, for_adults, icon

THANKS_MS, KINDS_OF_THANKS = 900, 4
SHOWN_TO_THE_ADULT = ("count", "compare", "sequence", "add", "subtract", "bond", "place-value")


class CheckMenu(Menu[Check]):
    @property
    def _may_start(self) -> bool:
        """False if the check was opened from Today, and then a sibling who has already had theirs took the seat."""
        return not self.screen.opened_from or child_may_start(self.table)

    def start(self) -> None:
        if self._may_start:
            super().start()

    def choices(self) -> Frame:
        hello, goal = msg("today.hello", name=self.table.players.seats[0].name), msg("check.goal")
        if not self._may_start:
            footer = el(".row.footer", change_player(), _onward())
            tree = el(".table.setup.check", el("h2", hello), first_seat(self), footer, key="done")
            return Frame(tree, sentences(hello, msg("setup.ready")))
        tree = el(
            ".table.setup.check",
            el("h2", hello),
            el("p.goal", goal),
            el(".row", first_seat(self), icon("lens")),
            el("p.for-adults", msg("check.about")),
            el(".row.footer", change_player(), *self.screen.panel.starters()),
            key="ready",
        )
        return Frame(tree, sentences(hello, goal, msg("setup.ready")))

    @on("onward")
    def on_onward(self, tap: Tap) -> Back | Screen:
        return _to_today(self.screen)


class CheckView(GameView[Check]):
    def frame(self) -> Frame:
        frame = super().frame()
        return frame if self.session.position.results else frame._replace(say=sentences(msg("check.how"), frame.say))

    def frames_of(self, beat: Beat) -> list[Frame]:
        line = msg("check.thanks", turn=len(beat.position.results) % KINDS_OF_THANKS)
        panel = Panel("praise.thanks", [prompt(line)], el(".maths", art("star")), say=line)
        return [self.framed(self.board(beat.position), panel, beat.solved, THANKS_MS)]

    def addressed(self, question: Question | None, is_open: bool) -> tuple[Node | None, Text]:
        if not question or not is_open:
            return None, ""
        return tool("unsure", "plain.unsure", icon("shrug"), msg("check.unsure"), value=question.id), ""

    @on("unsure")
    def on_unsure(self, tap: Tap) -> None:
        if (question := self.session.question) and question.id == tap.value:
            self.session.miss(question)


class CheckEnding(Ending[Check]):
    def frame(self) -> Frame:
        title = msg("check.done", name=self.session.seats[0].name)
        podium = el(".podium", el("h2", title), el(".champion", self.portraits[0], icon("trophy")))
        panel = el(".panel", for_adults(self._starting_levels()), el(".onward", _onward()))
        tree = el(".table.ending", art("confetti"), podium, panel, key="ending")
        return Frame(tree, sentences(title, msg("setup.ready")))

    def _starting_levels(self) -> Node:
        learner = read_learner(self.table.outbox, self.session.seats[0].id)

        def start(name: str) -> Text:
            return msg("check.up-to", top=learner.band(name).top) if learner.may_try(name) else msg("check.later")

        rows = ([SKILLS[name].title, start(name)] for name in SHOWN_TO_THE_ADULT)
        starts = figures([msg("common.skill"), msg("check.numbers")], rows)
        return el(".figures", el("h3", msg("check.found")), starts, el("p.for-adults", msg("check.adjusts")))

    @on("onward")
    def on_onward(self, tap: Tap) -> Back | Screen:
        return _to_today(self.screen)


PARTS = ActivityParts(Check, CheckMenu, CheckView, CheckEnding)


def _onward() -> Node:
    return tool("onward", "go", icon("play"), msg("check.onward"), data_main=True)


def _to_today(screen: TableScreen[Check]) -> Back | Screen:
    seat = screen.table.players.seats[0]
    screen.table.leave()
    if not screen.opened_from:
        return opening.today(screen.host, seat.child)
    today = screen.opened_from.table
    today.leave()
    assert isinstance(today.players, FamilyPlayers)
    today.players.seat(0, seat)  # another child may have been picked on the check's menu
    return BACK


def child_may_start(table: Table[Check]) -> bool:
    """A child may take their first check, or finish one. Only an adult starts another."""
    return bool(table.lobby.resumable) or not read_learner(table.outbox, table.players.seats[0].id).is_known


def table_for(today: Table[Any]) -> Table[Check]:
    """Makes a check's table for the child who is at that Today table."""
    check = Check(theme=today.lobby.activity.theme, seed=today.lobby.activity.seed)
    return opening.family_table(today.players.host, check, *today.players.people[:1])


def begun(table: Table[Check], today: TableScreen[Any]) -> TableScreen[Check]:
    """Starts the check, or carries it on."""
    table.do(RESUME if table.lobby.resumable else START)
    return TableScreen(table, opened_from=today)
