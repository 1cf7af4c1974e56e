"""The dialogs that list the class's children during a game: the register, and who answered."""

from collections.abc import Hashable
from typing import Any

from numbersense.core.checks import InputError
from numbersense.language import Text, msg
from numbersense.playing.audiences import teacher
from numbersense.playing.audiences.classroom import Classroom
from numbersense.playing.class_players import ClassPlayers
from numbersense.playing.table import Table
from numbersense.ui.controls import checkbox, tool
from numbersense.ui.outcomes import BACK, QUIET, Back, Quiet
from numbersense.ui.screen import Dialog, Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import el, icon


def class_at(table: Table[Any]) -> ClassPlayers:
    assert isinstance(table.players, ClassPlayers)
    return table.players


def audience_at(table: Table[Any]) -> Classroom:
    """The session's audience. Raises InputError if the game has stopped, as it may have in another window."""
    if not table.session or not isinstance(table.session.audience, Classroom):
        raise InputError(msg("refusal.game-stopped"))
    return table.session.audience


class TableDialog(Dialog):
    def __init__(self, table: Table[Any]) -> None:
        self.table = table

    def catch_up(self) -> Text:
        self.table.catch_up()
        return ""


class Register(TableDialog):
    """The teacher ticks the children who are away. Each tick is saved at once."""

    @property
    def fingerprint(self) -> Hashable:
        return self.table.players.participants.present

    def frame(self) -> Frame:
        present, members = self.table.players.participants.present, self.table.players.participants.children
        names = (checkbox(child.name, child.id, child.id not in present, data_change="away") for child in members)
        done = tool("done", "go", icon("tick"), msg("common.done"))
        heading = el(".row.spread", el("h2", msg("class.who-is-away")), done)
        chips = el(".chips", *names, key=" ".join(child.id for child in members))
        return Frame(el(".page", heading, chips, data_live=True, data_poll=True))

    @on("away")
    def on_away(self, tap: Tap) -> Quiet:
        class_at(self.table).mark_absent([id for id, away in tap.fields.items() if away])
        self.table.catch_up()
        return QUIET

    @on("done")
    def on_done(self, tap: Tap) -> Back:
        self.on_away(tap)
        return BACK


class WhoAnswered(TableDialog):
    def __init__(self, table: Table[Any], question_id: str, is_open: bool) -> None:
        super().__init__(table)
        self._id, self._is_open = question_id, is_open

    def frame(self) -> Frame:
        participants = self.table.players.participants
        title = msg("class.who-is-answering" if self._is_open else "class.who-answered")
        names = (tool("pick", "plain", el("bdi", participants.by_id[id].name), value=id) for id in participants.present)
        heading = el(".row.spread", el("h2", title), tool("back", "plain", msg("common.cancel")))
        return Frame(el(".page", heading, el(".chips", *names)))

    @on("pick")
    def on_pick(self, tap: Tap) -> Back:
        teacher.give_to(audience_at(self.table), self._id, tap.value)
        return BACK
