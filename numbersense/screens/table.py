"""A table on screen, from choosing the players to playing again."""

from numbersense.checks import clean_name
from numbersense.playing.seats import Seat
from numbersense.playing.table import Table
from numbersense.screens import setup
from numbersense.screens.cast import portrait
from numbersense.screens.ending import ending
from numbersense.screens.game import GameView
from numbersense.screens.screen import Frame, Screen, Tap


class TableScreen(Screen):
    def __init__(self, table: Table) -> None:
        self.table = table
        self._picking: int | None = None if table.has_child else 0

    @property
    def phase(self) -> str:
        return self.table.phase

    def frame(self) -> Frame:
        table = self.table
        if view := self._view():
            return ending(view.session, view.portraits, table.words) if self.phase == "over" else view.now()
        if self._picking is None:
            return setup.ready(table)
        taken = [seat for place, seat in enumerate(table.seats) if place != self._picking]
        return setup.who(table.words, table.outbox, taken, guests=self._picking > 0, back=table.has_child)

    def lead_in(self) -> list[Frame]:
        view = self._view()
        return view.lead_in() if view else []

    def warning(self) -> str:
        outbox = self.table.outbox
        outbox.flush()
        return outbox.problem and self.table.words("trouble.unsaved", cause=outbox.problem)

    def _view(self) -> GameView | None:
        session = self.table.session
        return GameView(session, [portrait(seat) for seat in session.seats]) if session else None

    def on_move(self, tap: Tap) -> None:
        self.table.do(tap.value, tap.fields.get("seconds"))
        if tap.text("then") in self.table.moves:
            self.table.do(tap.text("then"))

    def on_seat(self, tap: Tap) -> None:
        self._picking = int(tap.value)

    def on_back(self, tap: Tap) -> object:
        if self._picking is None or not self.table.has_child:
            return super().on_back(tap)
        self._picking = None
        return None

    def on_pick(self, tap: Tap) -> None:
        self._seat(Seat.for_child(clean_name(tap.value), self.table.outbox))

    def on_add_name(self, tap: Tap) -> None:
        self.on_pick(Tap(tap.text("name")))

    def on_pick_robot(self, tap: Tap) -> None:
        self._seat(None)

    def on_pick_grown_up(self, tap: Tap) -> None:
        self._seat(Seat("grown-up", self.table.words("setup.grown-up")))

    def _seat(self, person: Seat | None) -> None:
        self.table.seat(self._picking or 0, person)
        self._picking = None

    def on_size(self, tap: Tap) -> None:
        self.table.change(hearts=int(tap.value))

    def on_leave(self, tap: Tap) -> None:
        self.table.leave()

    def on_again(self, tap: Tap) -> None:
        self.table.leave()
        self.table.do("start")
