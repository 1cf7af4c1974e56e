"""A class's groups, their teaching, and the work that is set."""

from numbersense.core.years import Year
from numbersense.host import Host
from numbersense.language import listed, msg
from numbersense.records import classes, groups, interventions, plans, work
from numbersense.records.classes import Class
from numbersense.records.groups import Group
from numbersense.records.interventions import Intervention
from numbersense.screens.adult.class_grid import year_picker
from numbersense.screens.adult.plan.groups import GroupScreen
from numbersense.screens.adult.plan.intervention import InterventionScreen, what_for
from numbersense.screens.adult.plan.suggestions import Suggestions
from numbersense.screens.adult.plan.work import WorkPicker, WorkScreen, work_card
from numbersense.ui.controls import tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon


class PlanScreen(Screen):
    def __init__(self, host: Host, room: Class) -> None:
        self.host, self.store, self.room = host, host.store, room
        self._suggestions = Suggestions()
        self._new_group: GroupScreen | None = None  # kept so that Back does not lose a half-made group

    def frame(self) -> Frame:
        with self.store.reading() as db:
            room = self.room = classes.reload(db, self.room)
            own_groups, members = groups.of_class(db, room.id), classes.members(db, room)
            self._suggestions.update(db, room, own_groups)
            cards = [
                _teaching_card(interventions.of_class(db, room.id)),
                work_card(db, room, work.of_class(db, room.id)) if members else None,
                self._groups_card(own_groups) if members else el("p.caution", msg("plan.no-children")),
            ]
        heading = el(".row.spread", el("h2", msg("plan.title", name=room.name)), year_picker(room))
        warning = el("p.status.needs.aside", msg("progress.private")) if members else None
        return Frame(el(".page.plan", heading, warning, *cards, data_live=True))

    def _groups_card(self, own: list[Group]) -> Node:
        heading = el(
            ".row.spread", el("h3", msg("plan.groups")), tool("group", "plain", icon("plus"), msg("plan.make"))
        )
        rows = [*map(_group_row, own), *self._suggestions.draw()]
        return el(".card", heading, *(rows or [el("p.note", msg("plan.no-groups"))]), key="groups")

    @on("year")
    def on_year(self, tap: Tap) -> None:
        plans.set_year(self.store, self.room, Year(tap.value) if tap.value else None)

    @on("teaching")
    def on_teaching(self, tap: Tap) -> Screen:
        with self.store.reading() as db:
            return InterventionScreen(self.host, self.room, interventions.find(db, self.room.id, tap.value))

    @on("set-work")
    def on_set_work(self, tap: Tap) -> Screen:
        return WorkPicker(self.store, self.room, whom=tap.value)

    @on("work")
    def on_work(self, tap: Tap) -> Screen:
        return WorkScreen(self.store, self.room, tap.value)

    @on("group")
    def on_group(self, tap: Tap) -> Screen:
        if tap.value:
            with self.store.reading() as db:
                return GroupScreen(self.store, self.room, groups.find(db, self.room.id, tap.value))
        if not self._new_group or self._new_group.is_saved:
            self._new_group = GroupScreen(self.store, self.room, None)
        return self._new_group

    @on("accept")
    def on_accept(self, tap: Tap) -> None:
        plans.add_groups(self.store, self.room, self._suggestions.offered(int(tap.value)))


def _teaching_card(own: list[Intervention]) -> Node | None:
    return el(".card", el("h3", msg("teach.all")), *map(_teaching_row, reversed(own)), key="teaching") if own else None


def _teaching_row(own: Intervention) -> Node:
    step = own.next_step
    state = msg("teach.finished") if step is None else msg("meeting.next", step=own.aim.title(step))
    return el(
        ".row.spread.plan-row",
        el(".plan-words", el("strong", el("bdi", own.group.name)), el("p", what_for(own.aim)), el("p.note", state)),
        tool("teaching", "plain", msg("teach.open"), value=own.id),
        key=own.id,
    )


def _group_row(group: Group) -> Node:
    names = listed(child.name for child in group.members) or msg("plan.nobody")
    return el(
        ".row.spread.plan-row",
        el(".plan-words", el("strong", el("bdi", group.name)), el("p.note", names)),
        tool("set-work", "plain", msg("plan.set-work"), value=group.id),
        tool("group", "plain", msg("plan.change"), value=group.id),
        key=group.id,
    )
