"""The check, as a tour of the island. Every answer gets the same thanks, so a child never learns what they missed."""

from collections import Counter
from typing import Any

from numbersense.characters import friends
from numbersense.language import Text, msg, sentences
from numbersense.playing.activities.check import Check
from numbersense.playing.island import Island
from numbersense.playing.players import FamilyPlayers
from numbersense.playing.position import Beat
from numbersense.playing.table import RESUME, START, Table
from numbersense.screens.child import asking, opening
from numbersense.screens.child.activities import ActivityParts
from numbersense.screens.child.ending import Ending
from numbersense.screens.child.game_view import GameView
from numbersense.screens.child.layout import Panel, prompt
from numbersense.screens.child.menu import Menu
from numbersense.screens.child.part import Part
from numbersense.screens.child.players_panel import change_player, first_seat
from numbersense.screens.child.table import TableScreen
from numbersense.screens.child.today import scenes
from numbersense.screens.child.today.island import island_art
from numbersense.tutor.jobs import job_of
from numbersense.tutor.question import Question
from numbersense.tutor.responses.base import Tries
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import figures, tool
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, art, el, for_adults, icon

THANKS_MS, NEXT_STOP_MS = 900, 1400
FIRST_STOPS = ("kites", "eggs", "bridge")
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
            invitation(self),
            el("p.for-adults", msg("check.about")),
            el(".row.footer", change_player(), *self.screen.panel.starters()),
            key="ready",
        )
        return Frame(tree, sentences(hello, goal, msg("setup.ready")))

    @on("onward")
    def on_onward(self, tap: Tap) -> Back | Screen:
        return _to_today(self.screen)


def invitation(part: Part[Any]) -> Node:
    """The child, beside a few of the places that the tour goes to."""
    return el(".row.invitation", first_seat(part), *(scenes.poster(job, friends.OWL) for job in FIRST_STOPS))


class CheckView(GameView[Check]):
    def frame(self) -> Frame:
        frame = super().frame()
        return frame if self.session.position.results else frame._replace(say=sentences(msg("check.how"), frame.say))

    def asking(self, question: Question) -> Frame:
        panel = asking.open_question(self.words, question, Tries(), self.portraits[0])
        job = job_of(question.skill).name
        panel = panel._replace(look=f"{panel.look}.at-{job}", scene=scenes.waiting(question, friends.OWL))
        return self.framed(self.waiting(self.session.position), panel, question)

    def frames_of(self, beat: Beat) -> list[Frame]:
        """Between two places the child is seen on the island, where the next one has appeared."""
        jobs, coming = [job_of(result.skill).name for result in beat.position.results], self.session.question
        if coming and (job := job_of(coming.skill).name) != jobs[-1]:
            line, seen = msg("check.next-stop"), Island(0, Counter({*jobs, job}))
            drawn = island_art(seen, self.words, self.portraits[0], job, [job])
            panel, hold = Panel("praise.thanks.touring", [prompt(line)], drawn, say=line), NEXT_STOP_MS
        else:
            line, scene = msg("check.thanks"), scenes.poster(jobs[-1], friends.OWL)
            look = f"praise.thanks.outcome.at-{jobs[-1]}"
            panel, hold = Panel(look, [prompt(line)], answers=[art("star")], say=line, scene=scene), THANKS_MS
        return [self.framed(self.board(beat.position), panel, beat.solved, hold)]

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
        island = Island.of(self.session.seats[0], self.table.outbox)
        podium = el(".podium", el("h2", title), island_art(island, self.table.words, self.portraits[0]))
        panel = el(".panel", for_adults(self._starting_levels()), el(".onward", _onward()))
        tree = el(".table.ending", art("confetti"), podium, panel, key="ending")
        return Frame(tree, sentences(title, msg("setup.ready")))

    def _starting_levels(self) -> Node:
        learner = self.table.players.known.read(self.session.seats[0].id)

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
    return bool(table.lobby.resumable) or not table.players.known.read(table.players.seats[0].id).is_known


def table_for(today: Table[Any]) -> Table[Check]:
    """Makes a check's table for the child who is at that Today table."""
    check = Check(theme=today.lobby.activity.theme, seed=today.lobby.activity.seed)
    return opening.family_table(today.players.host, check, *today.players.people[:1])


def begun(table: Table[Check], today: TableScreen[Any]) -> TableScreen[Check]:
    """Starts the check, or carries it on."""
    table.do(RESUME if table.lobby.resumable else START)
    return TableScreen(table, opened_from=today)
