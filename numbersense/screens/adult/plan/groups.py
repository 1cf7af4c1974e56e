"""Making or changing one group."""

from functools import partial

from numbersense.language import msg
from numbersense.records import classes, groups, plans
from numbersense.records.classes import Class
from numbersense.records.groups import Group
from numbersense.records.store import Store
from numbersense.screens.adult.manage import Confirm
from numbersense.screens.adult.plan.suggestions import free_names
from numbersense.ui.controls import checkbox, field, tool
from numbersense.ui.outcomes import Back
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import el, icon


class GroupScreen(Screen):
    def __init__(self, store: Store, room: Class, group: Group | None) -> None:
        self.store, self.room, self.group = store, room, group
        with store.reading() as db:
            self._name = group.name if group else next(free_names(groups.of_class(db, room.id)))
        self._ticked = [child.id for child in group.members] if group else []

    def frame(self) -> Frame:
        with self.store.reading() as db:
            boxes = [checkbox(c.name, c.id, c.id in self._ticked) for c in classes.members(db, self.room)]
        form = el(
            ".row",
            field(msg("plan.group-name"), "name", value=self._name, data_enter="save"),
            tool("save", "go", icon("tick"), msg("manage.save")),
            tool("delete", "danger", msg("plan.delete-group")) if self.group else None,
        )
        title = el("h2", el("bdi", self.group.name) if self.group else msg("plan.new-group"))
        return Frame(el(".page", title, form, el("p", msg("plan.tick-members")), el(".chips", *boxes)))

    def _note(self, tap: Tap) -> None:
        self._name, self._ticked = tap.text("name"), [id for id, value in tap.fields.items() if value is True]

    @on("save")
    def on_save(self, tap: Tap) -> Back:
        self._note(tap)
        plans.save_group(self.store, self.room, self.group.id if self.group else None, self._name, self._ticked)
        return Back(news=msg("plan.group-saved", name=self._name))

    @on("delete")
    def on_delete(self, tap: Tap) -> Screen:
        assert self.group
        self._note(tap)
        return Confirm(
            msg("plan.ask-delete-group", name=self.group.name),
            msg("manage.yes-delete"),
            partial(plans.delete_group, self.store, self.group.id),
            msg("plan.group-deleted", name=self.group.name),
        )
