"""The form for making or changing one group."""

from functools import partial

from numbersense.language import msg
from numbersense.records import classes, deletion_counts, groups, plans
from numbersense.records.classes import Class
from numbersense.records.groups import Group
from numbersense.records.store import Store
from numbersense.screens.adult.confirming import Confirm
from numbersense.screens.adult.plan.suggestions import free_names
from numbersense.ui.controls import checkbox, field, tool
from numbersense.ui.outcomes import Back
from numbersense.ui.screen import Form, Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import el, icon


class GroupScreen(Form):
    def __init__(self, store: Store, room: Class, group: Group | None) -> None:
        self.store, self.room, self.group = store, room, group
        with store.reading() as db:
            name = group.name if group else next(free_names(groups.of_class(db, room.id)))
        self.entered = {"name": name, **{child.id: True for child in (group.members if group else [])}}
        self.is_saved = False

    def frame(self) -> Frame:
        with self.store.reading() as db:
            members = classes.members(db, self.room)
        boxes = (checkbox(c.name, c.id, self.entered.get(c.id) is True, data_input="enter") for c in members)
        form = el(
            ".row",
            field(msg("plan.group-name"), "name", value=self.entered["name"], data_enter="save", data_input="enter"),
            tool("save", "go", icon("tick"), msg("manage.save")),
            tool("delete", "danger", msg("plan.delete-group")) if self.group else None,
        )
        title = el("h2", el("bdi", self.group.name) if self.group else msg("plan.new-group"))
        return Frame(el(".page", title, form, el("p", msg("plan.tick-members")), el(".chips", *boxes)))

    @on("save")
    def on_save(self, tap: Tap) -> Back:
        self.on_enter(tap)
        name, ticked = tap.text("name"), [id for id, value in tap.fields.items() if value is True]
        plans.save_group(self.store, self.room, self.group.id if self.group else None, name, ticked)
        self.is_saved = True
        return Back(news=msg("plan.group-saved", name=name))

    @on("delete")
    def on_delete(self, tap: Tap) -> Screen:
        assert self.group
        return Confirm(
            self.store,
            msg("plan.ask-delete-group", name=self.group.name),
            partial(plans.delete_group, self.store, self.group.id),
            msg("plan.group-deleted", name=self.group.name),
            losses=partial(deletion_counts.of_group, group_id=self.group.id),
        )
