"""Renaming, moving, merging and deleting children and classes."""

from functools import partial

from numbersense.core.checks import InputError
from numbersense.language import Text, listed, msg, sentences
from numbersense.records import children, class_questions, classes, deletion_counts, editing
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.store import Db, Store
from numbersense.screens.adult.confirming import Confirm
from numbersense.screens.adult.roster.screen import RosterScreen
from numbersense.ui.controls import field, select, tool
from numbersense.ui.outcomes import Back
from numbersense.ui.screen import Form, Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import el, icon


class ChildDetails(Form):
    def __init__(self, store: Store, child: Child) -> None:
        self.store, self.child = store, child

    def frame(self) -> Frame:
        child = self.child
        entered = {"given": child.given, "family": child.family, "class": child.class_name, "into": "", **self.entered}
        with self.store.reading() as db:
            rooms: list[tuple[str, Text]] = [
                ("", msg("manage.no-class")),
                *((room.name, room.name) for room in classes.every(db)),
            ]
            others: list[tuple[str, Text]] = [
                ("", msg("progress.choose")),
                *((c.id, c.placed_name) for c in children.everyone(db) if c.id != child.id),
            ]
        details = el(
            ".row",
            field(msg("manage.given"), "given", value=entered["given"], data_input="enter"),
            field(msg("manage.family"), "family", value=entered["family"], data_input="enter"),
            select(msg("manage.class"), "class", rooms, entered["class"], data_input="enter", key="class"),
            tool("save", "go", icon("tick"), msg("manage.save")),
        )
        same = select(msg("manage.same-as"), "into", others, entered["into"], data_input="enter", key="into")
        merging = el(".row", same, tool("merge", "plain", msg("manage.merge")))
        return Frame(
            el(
                ".page",
                el("h2", el("bdi", child.label)),
                el(".card", el("h3", msg("manage.rename-or-move")), details),
                el(
                    ".card",
                    el("h3", msg("manage.twice")),
                    el("p", msg("manage.about-merging")),
                    merging,
                ),
                el(".row", tool("delete", "danger", msg("manage.delete-child"))),
            )
        )

    @on("save")
    def on_save(self, tap: Tap) -> Back:
        child = editing.change_child(self.store, self.child, tap.text("given"), tap.text("family"), tap.text("class"))
        return Back(news=msg("manage.saved", child=child.placed_name))

    @on("merge")
    def on_merge(self, tap: Tap) -> Screen:
        with self.store.reading() as db:
            kept = children.with_id(db, tap.text("into"))
        if not kept or kept.id == self.child.id:
            raise InputError(msg("manage.merge-with-whom"))
        return Confirm(
            self.store,
            msg("manage.ask-merge", child=self.child.label, kept=kept.label),
            partial(editing.merge_child, self.store, self.child, kept),
            msg("manage.merged", name=kept.name),
            losses=partial(deletion_counts.of_merge, child_id=self.child.id, into_id=kept.id),
            yes=msg("manage.yes-merge"),
        )

    @on("delete")
    def on_delete(self, tap: Tap) -> Screen:
        return Confirm(
            self.store,
            msg("manage.ask-delete-child", child=self.child.label),
            partial(editing.delete_child, self.store, self.child),
            msg("manage.child-deleted", name=self.child.name),
            losses=partial(deletion_counts.of_child, child_id=self.child.id),
        )


class ClassListScreen(Form):
    def __init__(self, store: Store, room: Class) -> None:
        self.store, self.room = store, room

    def frame(self) -> Frame:
        with self.store.reading() as db:
            names = [
                tool("child", "plain", el("bdi", child.name), value=child.id)
                for child in classes.members(db, self.room)
            ]
        renaming = el(
            ".row",
            field(msg("manage.class-name"), "name", value=self.entered.get("name", self.room.name), data_input="enter"),
            tool("rename", "plain", msg("manage.rename")),
            tool("delete", "danger", msg("manage.delete-class")),
        )
        heading = el(
            ".row.spread",
            el("h2", el("bdi", self.room.name)),
            tool("add", "go", icon("plus"), msg("manage.add-children")),
        )
        return Frame(
            el(
                ".page",
                heading,
                el("p", msg("manage.tap-a-child")),
                el(".chips", *names),
                renaming,
            )
        )

    @on("child")
    def on_child(self, tap: Tap) -> Screen:
        with self.store.reading() as db:
            return ChildDetails(self.store, children.find(db, tap.value))

    @on("add")
    def on_add(self, tap: Tap) -> Screen:
        return RosterScreen(self.store, self.room.name)

    @on("rename")
    def on_rename(self, tap: Tap) -> Back:
        room = editing.rename_class(self.store, self.room, tap.text("name"))
        return Back(news=msg("manage.renamed", name=room.name))

    @on("delete")
    def on_delete(self, tap: Tap) -> Screen:
        return Confirm(
            self.store,
            msg("manage.ask-delete-class", name=self.room.name),
            partial(editing.delete_class, self.store, self.room),
            msg("manage.class-deleted", name=self.room.name),
            losses=partial(deletion_counts.of_class, class_id=self.room.id),
            details=self._who_goes,
        )

    def _who_goes(self, db: Db) -> Text:
        names = [child.name for child in classes.members(db, self.room)]
        return sentences(
            msg("manage.children-who-go", names=listed(names)) if names else "",
            msg("manage.mark-first") if class_questions.count_unmarked(db, self.room.id) else "",
        )
