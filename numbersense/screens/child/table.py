"""A table on screen, from choosing the players to playing again."""

from collections.abc import Hashable
from dataclasses import replace

from numbersense.core.checks import one_of
from numbersense.games import GAMES
from numbersense.playing.seats import Seat
from numbersense.playing.session import Session
from numbersense.playing.table import Table
from numbersense.screens.child import carrying_on, menu, rewards
from numbersense.screens.child.army_editor import ArmyEditor
from numbersense.screens.child.cast import Cast
from numbersense.screens.child.ending import ending
from numbersense.screens.child.game import GameView
from numbersense.screens.child.picking import Picker
from numbersense.screens.child.studio import StudioScreen
from numbersense.ui.screen import Frame, Screen, Tap


class TableScreen(Screen):
    def __init__(self, table: Table) -> None:
        self.table, self.cast = table, Cast(table.outbox)
        self._picker: Picker | None = None
        self._is_replacing = False  # New game has been tapped, and would replace an unfinished one

    @property
    def phase(self) -> str:
        return self.table.phase

    @property
    def position(self) -> Hashable:
        return self.table.position

    def catch_up(self) -> str:
        self.table.catch_up()
        if not self.table.session:
            self.cast.forget()
        notice, self.table.notice = self.table.notice, ""
        return notice

    @property
    def picker(self) -> Picker:
        self._picker = self._picker or Picker(self.table, self.cast, 0)
        return self._picker

    def ask_for_newcomer(self) -> None:
        self._picker = Picker(self.table, self.cast, 0, is_for_newcomer=True)

    def frame(self) -> Frame:
        table = self.table
        if table.session:
            return self._ending(table.session) if self.phase == "over" else self._view(table.session).now()
        if self._is_replacing and (left := table.at_stake):
            return carrying_on.before_replacing(table, left, self.cast)
        self._is_replacing = False
        return self._ready() if table.has_child and not self._picker else self._nobody()

    def _nobody(self) -> Frame:
        if self._picker and self._picker.place and not self.table.has_child:
            self._picker = None  # the first seat has fallen empty meanwhile
        return self.picker.frame()

    def _ready(self) -> Frame:
        return menu.ready(self.table, self.cast)

    def _view(self, session: Session) -> GameView:
        return GameView(session, self.cast.portraits(session.seats, session.rules.theme))

    def _ending(self, session: Session) -> Frame:
        designs = [self.cast.design(seat) for seat in session.seats]
        prizes, lines = rewards.newly_earned(session, self.table.words)
        frame = ending(session, self._view(session).portraits, designs, self.table.words, prizes)
        return replace(frame, say=" ".join([frame.say, *lines]))

    def lead_in(self) -> list[Frame]:
        return self._view(self.table.session).lead_in() if self.table.session else []

    def on_wear(self, tap: Tap) -> Screen:
        place, part = tap.value.split()
        studio = self.on_studio(Tap(place))
        studio.tab = "parts"
        if part not in studio.design.parts:
            studio.on_part(Tap(part))
        return studio

    def on_move(self, tap: Tap) -> None:
        table, was_asked = self.table, self._is_replacing
        at_stake = None if table.session else table.at_stake
        self._is_replacing = bool(at_stake and tap.value == "start" and not was_asked)
        if at_stake and was_asked and tap.value == "resume":
            table.resume(at_stake)
        elif not self._is_replacing:
            table.do(tap.value, tap.fields.get("seconds"))
        if tap.text("then") and tap.text("then") in table.moves:
            table.do(tap.text("then"))

    def on_undo(self, tap: Tap) -> None:
        self.table.undo()

    def on_leave(self, tap: Tap) -> None:
        self._is_replacing = False
        self.table.leave()

    def on_again(self, tap: Tap) -> None:
        self.table.leave(to_menu=False)
        self.on_move(Tap("start"))

    def on_formation(self, tap: Tap) -> None:
        if session := self.table.session:
            session.arrange(int(tap.value), session.progress.formations[int(tap.value)].reshaped())

    def on_forward(self, tap: Tap) -> None:
        if session := self.table.session:
            session.arrange(int(tap.value), session.progress.formations[int(tap.value)].advanced())

    def on_seat(self, tap: Tap) -> None:
        self._picker = Picker(self.table, self.cast, int(tap.value))

    def on_room(self, tap: Tap) -> None:
        self.picker.room = tap.value

    def on_starter(self, tap: Tap) -> None:
        self.picker.choose_starter(tap.value)

    def on_pick(self, tap: Tap) -> None:
        self.picker.pick(tap.value)
        self._picked()

    def on_add_name(self, tap: Tap) -> None:
        if self.picker.add(tap.text("name")):
            self._picked()

    def on_namesake(self, tap: Tap) -> None:
        self.picker.add_namesake()
        self._picked()

    def on_retype(self, tap: Tap) -> None:
        self.picker.typed = ""

    def on_pick_robot(self, tap: Tap) -> None:
        self.table.seat(self.picker.place, None)
        self._picked()

    def on_pick_grown_up(self, tap: Tap) -> None:
        self.table.seat(self.picker.place, Seat("grown-up", self.table.words("setup.grown-up")))
        self._picked()

    def _picked(self) -> None:
        self._picker, self.table.is_casual = None, True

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
