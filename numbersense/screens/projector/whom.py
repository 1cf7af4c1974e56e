"""Choosing who something is for: the whole class, one of its groups, or any few children."""

from collections.abc import Callable

from numbersense.core.checks import InputError
from numbersense.language import Text, msg
from numbersense.records import classes, groups
from numbersense.records.classes import Class
from numbersense.records.groups import Only
from numbersense.records.store import Store
from numbersense.ui.controls import checkbox, toggle, tool
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Dialog, Form, Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon


def button(title: Text) -> Node:
    return tool("whom", "plain.whom", el("bdi", title), icon("swap"), title=msg("whom.change"))


class WhomScreen(Form, Dialog):
    """It does not say who is in a group, so it can be used with the class watching."""

    def __init__(self, store: Store, room: Class, only: Only, take: Callable[[Only], object]) -> None:
        self.store, self.room, self._only, self._take = store, room, only, take
        self.entered = dict.fromkeys(only or (), True)

    def frame(self) -> Frame:
        with self.store.reading() as db:
            members, own = classes.members(db, self.room), groups.of_class(db, self.room.id)
        choices = (
            toggle("whole-class", "plain", self._only is None, icon("classroom"), msg("lesson.whole-class")),
            *(toggle("group", "plain", g.ids == self._only, el("bdi", g.name), value=g.id) for g in own if g.members),
        )
        boxes = (checkbox(c.name, c.id, self.entered.get(c.id) is True, data_input="enter") for c in members)
        few = el(".row.spread", el("h3", msg("whom.few")), tool("few", "go", icon("tick"), msg("whom.these")))
        heading = el(".row.spread", el("h2", msg("whom.title")), tool("back", "plain", msg("common.cancel")))
        return Frame(el(".page", heading, el(".row", *choices), el(".card", few, el(".chips", *boxes))))

    def _chosen(self, only: Only) -> Back:
        self._take(only)
        return BACK

    @on("whole-class")
    def on_whole_class(self, tap: Tap) -> Back:
        return self._chosen(None)

    @on("group")
    def on_group(self, tap: Tap) -> Back:
        with self.store.reading() as db:
            return self._chosen(groups.find(db, self.room.id, tap.value).ids)

    @on("few")
    def on_few(self, tap: Tap) -> Back:
        self.on_enter(tap)
        if not (ticked := frozenset(id for id, value in tap.fields.items() if value is True)):
            raise InputError(msg("plan.group-empty"))
        return self._chosen(ticked)
