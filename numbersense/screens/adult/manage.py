"""Renaming, moving, merging and deleting children and classes."""

from collections.abc import Callable

from numbersense.core.checks import InputError
from numbersense.records import children, classes
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.store import Db, Store
from numbersense.screens.adult.roster.screen import RosterScreen
from numbersense.ui.controls import field, select, tool
from numbersense.ui.outcomes import Back
from numbersense.ui.screen import Dialog, Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import el, icon


class Confirm(Dialog):
    """Asks before something that cannot be undone, then also closes the screen that it was about."""

    def __init__(self, store: Store, question: str, yes: str, action: Callable[[Db], object], news: str) -> None:
        self.store, self.question, self.yes, self.action, self.news = store, question, yes, action, news

    def frame(self) -> Frame:
        buttons = el(".row", tool("back", "plain", "No, leave it"), tool("confirm", "danger", self.yes))
        return Frame(el(".page", el("h2", self.question), el("p", "This cannot be undone."), buttons))

    @on("confirm")
    def on_confirm(self, tap: Tap) -> Back:
        with self.store.writing() as db:
            self.action(db)
        return Back(2, self.news)


class ChildDetails(Screen):
    def __init__(self, store: Store, child: Child) -> None:
        self.store, self.child = store, child

    def frame(self) -> Frame:
        child = self.child
        with self.store.reading() as db:
            rooms = [("", "No class"), *((room.name, room.name) for room in classes.every(db))]
            others = [
                ("", "Choose…"),
                *((c.id, c.placed_name) for c in children.everyone(db) if c.id != child.id),
            ]
        details = el(
            ".row",
            field("First name", "given", value=child.given),
            field("Last name", "family", value=child.family),
            select("Class", "class", rooms, child.class_name),
            tool("save", "go", icon("tick"), "Save"),
        )
        merging = el(".row", select("Is the same child as", "into", others), tool("merge", "plain", "Merge…"))
        return Frame(
            el(
                ".page",
                el("h2", el("bdi", child.label)),
                el(".card", el("h3", "Rename or move"), details),
                el(
                    ".card",
                    el("h3", "Here twice?"),
                    el("p", "Merging keeps the answers of both, under the name that you choose here."),
                    merging,
                ),
                el(".row", tool("delete", "danger", "Delete this child…")),
            )
        )

    @on("save")
    def on_save(self, tap: Tap) -> Back:
        with self.store.writing() as db:
            child = children.rename(db, children.as_now(db, self.child), tap.text("given"), tap.text("family"))
            if tap.text("class") != self.child.class_name:
                classes.move(db, child, classes.find(db, tap.text("class")) if tap.text("class") else None)
            return Back(news=f"Saved: {children.as_now(db, child).placed_name}.")

    @on("merge")
    def on_merge(self, tap: Tap) -> Screen:
        with self.store.reading() as db:
            kept = children.with_id(db, tap.text("into"))
        if not kept or kept.id == self.child.id:
            raise InputError("Choose the child to merge with first.")
        return Confirm(
            self.store,
            f"Merge {self.child.label} into {kept.label}? Their answers and unfinished games are kept.",
            "Yes, merge",
            lambda db: children.merge(db, self.child, kept),
            f"Merged. All the answers are now under {kept.name}.",
        )

    @on("delete")
    def on_delete(self, tap: Tap) -> Screen:
        question = f"Delete {self.child.label}, with all their answers and their character?"
        news = f"{self.child.name} has been deleted."
        return Confirm(self.store, question, "Yes, delete", lambda db: children.delete(db, self.child), news)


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
            field("Class name", "name", value=self.room.name),
            tool("rename", "plain", "Rename"),
            tool("delete", "danger", "Delete this class…"),
        )
        heading = el(
            ".row.spread", el("h2", el("bdi", self.room.name)), tool("add", "go", icon("plus"), "Add children")
        )
        return Frame(
            el(
                ".page",
                heading,
                el("p", "Tap a child to rename, move, merge or delete them."),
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
        with self.store.writing() as db:
            classes.rename(db, self.room, tap.text("name"))
            return Back(news=f"The class is now called {classes.find(db, tap.text('name')).name}.")

    @on("delete")
    def on_delete(self, tap: Tap) -> Screen:
        question = f"Delete {self.room.name}, with all its children and their answers?"
        news = f"{self.room.name} has been deleted."
        return Confirm(self.store, question, "Yes, delete", lambda db: classes.delete(db, self.room), news)
