"""Renaming, moving, merging and deleting children and classes."""

from collections.abc import Callable, Hashable
from functools import partial

from numbersense.core.checks import InputError
from numbersense.language import Text, msg
from numbersense.records import children, classes, editing
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.store import Store
from numbersense.screens.adult.grown_ups import GrownUpsCheck
from numbersense.screens.adult.roster.screen import RosterScreen
from numbersense.ui.controls import field, select, tool
from numbersense.ui.outcomes import Back
from numbersense.ui.screen import Dialog, Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import el, icon


class Confirm(Dialog):
    """Asks a grown-up before something that cannot be undone, then also closes the screen that it was about."""

    def __init__(self, question: Text, yes: Text, action: Callable[[], object], news: Text) -> None:
        self.question, self.yes, self.action, self.news = question, yes, action, news
        self._check = GrownUpsCheck()

    @property
    def fingerprint(self) -> Hashable:
        return self._check.fingerprint

    def frame(self) -> Frame:
        buttons = el(".row", tool("back", "plain", msg("manage.no")), tool("confirm", "danger", self.yes))
        warning = el("p", msg("manage.for-good"))
        return Frame(el(".page", el("h2", self.question), warning, self._check.box("confirm"), buttons))

    @on("confirm")
    def on_confirm(self, tap: Tap) -> Back:
        self._check.insist(tap)
        self.action()
        return Back(2, self.news)


class ChildDetails(Screen):
    def __init__(self, store: Store, child: Child) -> None:
        self.store, self.child = store, child

    def frame(self) -> Frame:
        child = self.child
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
            field(msg("manage.given"), "given", value=child.given),
            field(msg("manage.family"), "family", value=child.family),
            select(msg("manage.class"), "class", rooms, child.class_name),
            tool("save", "go", icon("tick"), msg("manage.save")),
        )
        merging = el(".row", select(msg("manage.same-as"), "into", others), tool("merge", "plain", msg("manage.merge")))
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
            msg("manage.ask-merge", child=self.child.label, kept=kept.label),
            msg("manage.yes-merge"),
            partial(editing.merge_child, self.store, self.child, kept),
            msg("manage.merged", name=kept.name),
        )

    @on("delete")
    def on_delete(self, tap: Tap) -> Screen:
        return Confirm(
            msg("manage.ask-delete-child", child=self.child.label),
            msg("manage.yes-delete"),
            partial(editing.delete_child, self.store, self.child),
            msg("manage.child-deleted", name=self.child.name),
        )


class ClassListScreen(Screen):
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
            field(msg("manage.class-name"), "name", value=self.room.name),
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
            msg("manage.ask-delete-class", name=self.room.name),
            msg("manage.yes-delete"),
            partial(editing.delete_class, self.store, self.room),
            msg("manage.class-deleted", name=self.room.name),
        )
