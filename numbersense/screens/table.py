"""A table on screen, from choosing the players to playing again."""

from dataclasses import replace

from numbersense.characters.design import Design
from numbersense.checks import clean_name, one_of
from numbersense.games import GAMES
from numbersense.playing.seats import Seat
from numbersense.playing.session import Session
from numbersense.playing.table import Table
from numbersense.screens import rewards, setup
from numbersense.screens.army_editor import ArmyEditor
from numbersense.screens.cast import Cast
from numbersense.screens.ending import ending
from numbersense.screens.game import GameView
from numbersense.screens.screen import Frame, Screen, Tap
from numbersense.screens.studio import StudioScreen


class TableScreen(Screen):
    def __init__(self, table: Table, any_game: bool = False) -> None:
        """With `any_game`, a child who is picked on screen is offered whichever game they left unfinished."""
        self.table, self.cast = table, Cast(table.outbox)
        self._any_game = any_game
        self._picking: int | None = None if table.has_child else 0
        self._starter = self._room = ""
        self.newcomer = False  # the next child is known to be new

    @property
    def phase(self) -> str:
        return self.table.phase

    def frame(self) -> Frame:
        table = self.table
        if table.session:
            return self._ending(table.session) if self.phase == "over" else self._view(table.session).now()
        if self._picking is None:
            return self._ready()
        taken = [seat for place, seat in enumerate(table.seats) if place != self._picking]
        guests = self._picking > 0
        known = [] if self.newcomer else setup.players(table.words, table.outbox, self.cast, taken, guests, self._room)
        return setup.who(table.words, guests, known or setup.bodies(table.words, self._starter), self._room)

    def _ready(self) -> Frame:
        return setup.ready(self.table, self.cast)

    def _view(self, session: Session) -> GameView:
        return GameView(session, self.cast.portraits(session.seats, session.rules.theme))

    def _ending(self, session: Session) -> Frame:
        designs = [self.cast.design(seat) for seat in session.seats]
        prizes, lines = rewards.newly_earned(session, self.table.words)
        frame = ending(session, self._view(session).portraits, designs, self.table.words, prizes)
        return replace(frame, say=" ".join([frame.say, *lines]))

    def on_wear(self, tap: Tap) -> Screen:
        place, part = tap.value.split()
        studio = self.on_studio(Tap(place))
        studio.tab = "parts"
        if part not in studio.design.parts:
            studio.on_part(Tap(part))
        return studio

    def lead_in(self) -> list[Frame]:
        return self._view(self.table.session).lead_in() if self.table.session else []

    def warning(self) -> str:
        outbox = self.table.outbox
        outbox.flush()
        return outbox.problem and self.table.words("trouble.unsaved", cause=outbox.problem)

    def on_move(self, tap: Tap) -> None:
        self.table.do(tap.value, tap.fields.get("seconds"))
        if tap.text("then") in self.table.moves:
            self.table.do(tap.text("then"))

    def on_undo(self, tap: Tap) -> None:
        self.table.undo()

    def on_leave(self, tap: Tap) -> None:
        self.table.leave()

    def on_again(self, tap: Tap) -> None:
        self.table.leave()
        self.table.do("start")

    def on_formation(self, tap: Tap) -> None:
        if session := self.table.session:
            session.arrange(int(tap.value), session.progress.formations[int(tap.value)].reshaped())

    def on_forward(self, tap: Tap) -> None:
        if session := self.table.session:
            session.arrange(int(tap.value), session.progress.formations[int(tap.value)].advanced())

    def on_seat(self, tap: Tap) -> None:
        self._picking = int(tap.value)

    def on_room(self, tap: Tap) -> None:
        self._room = tap.value

    def on_starter(self, tap: Tap) -> None:
        self._starter = one_of("body", tap.value, setup.STARTERS)

    def on_pick(self, tap: Tap) -> None:
        seat, first = Seat.for_child(clean_name(tap.value), self.table.outbox), not self.table.has_child
        self._seat(seat)
        if self._starter and not self.cast.own(seat):
            self.cast.keep(seat, Design(self._starter, setup.STARTERS[self._starter]))
        self._starter, self.newcomer = "", False
        if first:
            self.table.recall(self._any_game)

    def on_add_name(self, tap: Tap) -> None:
        self.on_pick(Tap(tap.text("name")))

    def on_pick_robot(self, tap: Tap) -> None:
        self._seat(None)

    def on_pick_grown_up(self, tap: Tap) -> None:
        self._seat(Seat("grown-up", self.table.words("setup.grown-up")))

    def _seat(self, person: Seat | None) -> None:
        self.table.seat(self._picking or 0, person)
        self._picking = None

    def on_studio(self, tap: Tap) -> StudioScreen:
        seat = self.table.seats[int(tap.value)]
        return StudioScreen(seat, self.cast, self.table.words, rewards.earned(self.table.outbox, seat))

    def on_armies(self, tap: Tap) -> Screen:
        return ArmyEditor(self.table)

    def on_game(self, tap: Tap) -> None:
        self.table.change(game=one_of("game", tap.value, GAMES))

    def on_size(self, tap: Tap) -> None:
        self.table.change(hearts=int(tap.value))

    def on_dice(self, tap: Tap) -> None:
        self.table.change(dice=tap.value)

    def on_theme(self, tap: Tap) -> None:
        self.table.remember(theme=tap.value)
