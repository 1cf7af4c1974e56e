"""A teacher's front page. It holds no child's name or score, so it is safe on the projector."""

from datetime import date
from typing import Any

from numbersense.core.checks import counted
from numbersense.exchange.demo import add_demo
from numbersense.records import class_questions, classes
from numbersense.records.classes import Class
from numbersense.records.store import Store
from numbersense.screens.adult.manage import ClassListScreen
from numbersense.screens.adult.marking import MarkingScreen
from numbersense.screens.adult.printing import PrintScreen
from numbersense.screens.adult.progress import ProgressScreen
from numbersense.screens.adult.records import RecordsScreen
from numbersense.screens.adult.roster.screen import RosterScreen
from numbersense.screens.projector import opening
from numbersense.ui.controls import tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon


class ClassesScreen(Screen):
    def __init__(self, store: Store, **game_options: Any) -> None:
        self.store, self.game_options = store, game_options
        self._opened_on = date.today()

    def frame(self) -> Frame:
        with self.store.reading() as db:
            rooms = classes.every(db)
            cards = [
                _card(room, len(classes.members(db, room)), class_questions.count_unmarked(db, room.id))
                for room in rooms
            ]
        buttons = el(
            ".row",
            tool("add-class", "plain" if rooms else "go", icon("plus"), "Add a class"),
            not any(room.demo for room in rooms) and tool("demo", "plain", icon("eye"), "Look around a made-up class"),
            tool("records", "plain", icon("download"), "Records: export, import, backup"),
        )
        welcome = (
            None if rooms else el("p", "Add your class list to begin. It takes a minute, and only names are kept.")
        )
        return Frame(el(".page", el("h2", "Classroom"), welcome, *cards, buttons, data_live=True))

    def _room(self, tap: Tap) -> Class:
        with self.store.reading() as db:
            return classes.find(db, tap.value)

    @on("add-class")
    def on_add_class(self, tap: Tap) -> Screen:
        return RosterScreen(self.store)

    @on("demo")
    def on_demo(self, tap: Tap) -> None:
        with self.store.writing() as db:
            add_demo(db)

    @on("records")
    def on_records(self, tap: Tap) -> Screen:
        return RecordsScreen(self.store)

    @on("play")
    def on_play(self, tap: Tap) -> Screen:
        if date.today() != self._opened_on:
            self.game_options.pop("absent", None)  # they were away on the day that the cell was run
        projector = opening.classroom(self.store, tap.value, **self.game_options)
        projector.table.lay_as_left()
        return projector

    @on("mark")
    def on_mark(self, tap: Tap) -> Screen:
        return MarkingScreen(self.store, self._room(tap))

    @on("report")
    def on_report(self, tap: Tap) -> Screen:
        return ProgressScreen(self.store, tap.value)

    @on("children")
    def on_children(self, tap: Tap) -> Screen:
        return ClassListScreen(self.store, self._room(tap))

    @on("print")
    def on_print(self, tap: Tap) -> Screen:
        return PrintScreen(self.store, tap.value)


def _card(room: Class, size: int, unmarked: int) -> Node:
    buttons = (
        tool("play", "go", icon("play"), "Play", value=room.name),
        tool(
            "mark", "plain", icon("tick"), f"Mark answers ({unmarked})" if unmarked else "Mark answers", value=room.name
        ),
        *(tool(name, "plain", name.title(), value=room.name) for name in ("report", "children", "print")),
    )
    note = f" · {counted(size, 'child', 'children')}" + ", all made up, with simulated answers" * room.demo
    return el(".card", el("h3", el("bdi", room.name), el("span.note", note)), el(".row", *buttons), key=room.id)
