"""The menu before Today. It shows the island, or offers the check to a new child."""

from numbersense.language import Text, msg, sentences
from numbersense.playing.activities.today import Today
from numbersense.playing.island import Island
from numbersense.playing.saved_games import SavedGame
from numbersense.playing.table import RESUME, START
from numbersense.screens.child.activities import ActivityParts
from numbersense.screens.child.menu import Menu
from numbersense.screens.child.on_paper import OnPaper
from numbersense.screens.child.players_panel import change_player
from numbersense.screens.child.today import check, teachers_note
from numbersense.screens.child.today.arranging import Arranging
from numbersense.screens.child.today.goodbye import Goodbye, hatched
from numbersense.screens.child.today.island import island_art
from numbersense.screens.child.today.telling import DAYS_OF_DIRECTIONS
from numbersense.screens.child.today.view import TodayView
from numbersense.tutor.course import paper_games
from numbersense.ui.controls import move, tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, art, el, for_adults, icon


class TodayMenu(Menu[Today]):
    def choices(self) -> Frame:
        seat, outbox, left = self.table.players.seats[0], self.table.outbox, self.lobby.resumable
        learner = self.table.players.known.read(seat.id)
        note = teachers_note.waiting(seat, outbox)
        if not learner.is_known and not left and not note:
            return self._offer_of_the_check()
        island = self._island()
        hello = msg("today.hello", name=seat.name)
        nest, egg = self._egg(island)
        label = msg("setup.resume" if left else "setup.start")
        may_check = not learner.is_known or check.table_for(self.table).lobby.resumable
        to_check = tool("check", "plain", icon("lens"), msg("check.again")) if may_check else None
        panel = el(
            ".panel",
            el("p.prompt", hello),
            note.tree if note else None,
            el(".nest", nest),
            el("p.help", egg),
            move(RESUME if left else START, "go.start", icon("play"), label, data_default=True),
            el(
                ".row.footer",
                tool("arrange", "plain", icon("spade"), msg("island.arrange")),
                for_adults(self._for_the_grown_up()),
                change_player(),
                to_check,
            ),
        )
        drawn = island_art(island, self.table.words, self.cast.portraits([seat], self.table.words.theme)[0])
        is_new = len(island.days) < DAYS_OF_DIRECTIONS
        said = sentences(hello, note.say if note else None, egg, msg("setup.ready") if is_new else None)
        return Frame(el(".table.today", drawn, panel, key="ready"), said)

    def _egg(self, island: Island) -> tuple[Node, Text]:
        """A friend who hatched today is greeted here too, as that may have happened with nobody looking."""
        friends, cracks = island.nest
        if island.is_done_for_today and not cracks:
            return hatched(island)
        is_asleep = msg("today.resting" if self.lobby.resumable else "today.done-already")
        line = is_asleep if island.is_done_for_today else msg("today.egg", cracks=cracks)
        return art("egg", cracks=cracks, number=friends), line

    def _finished(self) -> SavedGame[Today] | None:
        return next((saved for saved in self.lobby.saved() if saved.is_over and saved.was_played_today), None)

    def _for_the_grown_up(self) -> Node:
        if self._finished():
            return tool("ending", "plain", icon("tab-draw"), msg("tonight.title"))
        return tool("on-paper", "plain", icon("tab-draw"), msg("tonight.play"))

    def _island(self) -> Island:
        """An unfinished day's egg waits for its goodbye."""
        left = self.lobby.resumable
        day = (left.stored.id, left.position().results) if left else ()
        return Island.of(self.table.players.seats[0], self.table.outbox, *day)

    def _offer_of_the_check(self) -> Frame:
        seat = self.table.players.seats[0]
        hello, goal = msg("today.hello", name=seat.name), msg("check.goal")
        start = msg("setup.resume" if check.table_for(self.table).lobby.resumable else "check.start")
        tree = el(
            ".table.setup.check",
            el("h2", hello),
            el("p.goal", goal),
            check.invitation(self),
            tool("check", "go.start", icon("play"), start, data_main=True, data_default=True),
            for_adults(el("p.for-adults", msg("check.about"))),
            el(".row.footer", change_player(), move(START, "plain", msg("check.skip"))),
            key="offer",
        )
        return Frame(tree, sentences(hello, goal, msg("setup.ready")))

    @on("arrange")
    def on_arrange(self, tap: Tap) -> Screen:
        return Arranging(self.host, self.table.players.seats[0], self.cast, self.table.words, self._island)

    @on("ending")
    def on_ending(self, tap: Tap) -> None:
        if saved := self._finished():
            self.table.resume(saved)

    @on("on-paper")
    def on_on_paper(self, tap: Tap) -> Screen:
        seat = self.table.players.seats[0]
        return OnPaper(self.host, [seat], paper_games.with_a_die(self.table.players.known.read(seat.id)))

    @on("check")
    def on_check(self, tap: Tap) -> Screen | None:
        table = check.table_for(self.table)
        return check.begun(table, self.screen) if check.child_may_start(table) else None


PARTS = ActivityParts(Today, TodayMenu, TodayView, Goodbye)
