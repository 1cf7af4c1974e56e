"""The class's game on a tablet. It shows the child's own question, or else tells them to look at the big screen."""

from collections.abc import Hashable

from numbersense.core.checks import InputError
from numbersense.host import Host
from numbersense.language import Text, Theme, Words, msg
from numbersense.playing.audiences.own_question import OwnQuestion, own_question
from numbersense.playing.manner import Manner
from numbersense.playing.position import Phase
from numbersense.playing.seats import Seat
from numbersense.records import classes, rounds, sharing
from numbersense.records.children import Child
from numbersense.records.rounds import Projected
from numbersense.records.store import Db
from numbersense.screens.child import asking
from numbersense.screens.child.beat_frames import PRAISE_MS
from numbersense.screens.child.cast import Cast
from numbersense.screens.child.layout import Panel, laid_out
from numbersense.tutor.responses.base import Tries
from numbersense.ui.controls import name_tag, tool
from numbersense.ui.outcomes import Verdict
from numbersense.ui.screen import Dialog, Frame
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import art, el, icon


class WithTheClass(Dialog):
    role = Role.PUPIL

    def __init__(self, host: Host, child: Child, called: str, projected: Projected) -> None:
        self._name, self._store = name_tag(called), host.store
        self._outbox, self._child, self.projected = host.outbox, child, projected
        self._words = Words(Theme(projected.theme))
        self._portrait = Cast(host.outbox).portrait(Seat.of(child, host.viewer), self._words.theme)
        self._own: OwnQuestion | None = None

    @property
    def open(self) -> OwnQuestion | None:
        return self._own if self._own and not self._own.is_solved else None

    @property
    def phase(self) -> str:
        return Phase.QUESTION if self.open else Phase.MOVE

    @property
    def fingerprint(self) -> Hashable:
        return self.open and (self.open.question.id, self.open.tries)

    def catch_up(self) -> Text:
        self._own = self._outbox.read(lambda db: own_question(db, self.projected, self._child.id))
        return ""

    def frame(self) -> Frame:
        if own := self.open:
            return self._frame(asking.open_question(self._words, own.question, Tries(own.tries), self._portrait))
        if self._own and self._outbox.read(self._are_tablets_shared):
            line = msg("tablet.say-pass-on")
            hand_on = tool("hand-on", "go.pass-on", icon("tablet"), icon("swap"), icon("classroom"), aria_label=line)
            return Frame(el(".table.setup.resting", el("h2", line), hand_on, key="passing"), line)
        line = msg("tablet.say-look-up")
        pictures = el(".row", self._portrait, art("star") if self._own else None, icon("eye"), icon("big-screen"))
        return Frame(el(".table.setup.resting", pictures, el("h2", line), key="resting"), line)

    def _are_tablets_shared(self, db: Db) -> bool:
        """Whether there are at least two children for each tablet, and some of them have yet to answer."""
        room = classes.find(db, self._child.class_name)
        present = {child.id for child in classes.members(db, room)} - set(classes.absent(db, room))
        tablets = len(sharing.activities(self._store))
        return 0 < 2 * tablets <= len(present) and bool(present - set(rounds.answers(db, self.projected.round)))

    def lead_in(self) -> list[Frame]:
        if not (own := self._own) or not own.is_solved:
            return []
        praise = asking.praise(self._words, own.question, len(own.tries) - 1, self._portrait)
        return [self._frame(praise, hold=PRAISE_MS)]

    def _frame(self, panel: Panel, hold: int = 0) -> Frame:
        whose, tools = el(".whose", self._portrait, self._name), asking.sound_tools(self._words)
        tree = laid_out(panel, "game.own-question", start=[whose], end=tools, key=self.projected.round)
        return Frame(tree, panel.say, hold)

    @on("move")
    def on_move(self, tap: Tap) -> Verdict:
        if not (own := self.open):
            raise InputError(msg("refusal.question-passed"))
        return Verdict(own.answer(self._outbox, tap.value, Manner.of_tap(tap.fields)))
