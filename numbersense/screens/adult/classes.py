"""A teacher's front page. It holds no child's name or score, so it is safe on the projector."""

from datetime import date
from functools import partial
from typing import Any

from numbersense.exchange.demo import add_demo
from numbersense.host import Host
from numbersense.language import msg, sentences
from numbersense.records import class_questions, classes
from numbersense.records.classes import Class
from numbersense.screens.adult import languages
from numbersense.screens.adult.course import CourseScreen
from numbersense.screens.adult.manage import ClassListScreen
from numbersense.screens.adult.marking import MarkingScreen
from numbersense.screens.adult.plan.screen import PlanScreen
from numbersense.screens.adult.printing import PrintScreen
from numbersense.screens.adult.progress import ProgressScreen
from numbersense.screens.adult.records import RecordsScreen
from numbersense.screens.adult.roster.screen import RosterScreen
from numbersense.screens.child.pupils import PupilsScreen
from numbersense.screens.projector import opening
from numbersense.screens.sharing import use_tablets
from numbersense.ui.controls import tool
from numbersense.ui.outcomes import Slow
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon


class ClassesScreen(Screen):
    def __init__(self, host: Host, **game_options: Any) -> None:
        self.host, self.store, self.game_options = host, host.store, game_options
        self._opened_on = date.today()

    def frame(self) -> Frame:
        with self.store.reading() as db:
            rooms = classes.every(db)
            cards = [
                _card(self.host, room, len(classes.members(db, room)), class_questions.count_unmarked(db, room.id))
                for room in rooms
            ]
        has_demo = any(room.demo for room in rooms)
        buttons = el(
            ".row",
            tool("add-class", "plain" if rooms else "go", icon("plus"), msg("classes.add")),
            None if has_demo else tool("demo", "plain", icon("eye"), msg("classes.demo")),
            tool("records", "plain", icon("download"), msg("progress.records")),
            languages.button(),
        )
        welcome = None if rooms else el("p", msg("classes.welcome"))
        return Frame(el(".page", el("h2", msg("classes.title")), welcome, *cards, buttons, data_live=True))

    def _room(self, tap: Tap) -> Class:
        with self.store.reading() as db:
            return classes.find(db, tap.value)

    @on("languages")
    def on_languages(self, tap: Tap) -> Screen:
        return languages.LanguagesScreen(self.host)

    @on("add-class")
    def on_add_class(self, tap: Tap) -> Screen:
        return RosterScreen(self.store)

    @on("demo")
    def on_demo(self, tap: Tap) -> Slow | None:
        if self.host.browser:  # in a browser it takes several seconds
            return Slow(msg("site.making-the-demo"), partial(add_demo, self.store), lambda _: None)
        add_demo(self.store)
        return None

    @on("records")
    def on_records(self, tap: Tap) -> Screen:
        return RecordsScreen(self.host)

    @on("play")
    def on_play(self, tap: Tap) -> Screen:
        if date.today() != self._opened_on:
            self.game_options.pop("absent", None)  # the absences were for the day on which the cell was run
        return opening.as_it_was_left(opening.classroom(self.host, tap.value, **self.game_options))

    @on("plan")
    def on_plan(self, tap: Tap) -> Screen:
        return PlanScreen(self.store, self._room(tap))

    @on("pupils")
    def on_pupils(self, tap: Tap) -> Screen:
        return PupilsScreen(self.host, self._room(tap).id)

    @on("tablets")
    def on_tablets(self, tap: Tap) -> Screen:
        return use_tablets.opened(self.host, self._room(tap).id)

    @on("lessons")
    def on_lessons(self, tap: Tap) -> Screen:
        return CourseScreen(self.host, self._room(tap))

    @on("mark")
    def on_mark(self, tap: Tap) -> Screen:
        return MarkingScreen(self.store, self._room(tap))

    @on("report")
    def on_report(self, tap: Tap) -> Screen:
        return ProgressScreen(self.host, tap.value)

    @on("children")
    def on_children(self, tap: Tap) -> Screen:
        return ClassListScreen(self.store, self._room(tap))

    @on("print")
    def on_print(self, tap: Tap) -> Screen:
        return PrintScreen(self.store, tap.value)


def _card(host: Host, room: Class, size: int, unmarked: int) -> Node:
    mark = msg("classes.mark-waiting", count=unmarked) if unmarked else msg("classes.mark")
    buttons = (
        tool("play", "go", icon("play"), msg("classes.play"), value=room.name),
        tool("lessons", "plain", icon("lessons"), msg("home.lessons"), value=room.name),
        tool("plan", "plain", icon("bulb"), msg("classes.plan"), value=room.name),
        tool("pupils", "plain", icon("sun"), msg("classes.pupils"), value=room.name),
        use_tablets.button(host, room.name),
        tool("mark", "plain", icon("tick"), mark, value=room.name),
        tool("report", "plain", msg("classes.report"), value=room.name),
        tool("children", "plain", msg("classes.children"), value=room.name),
        tool("print", "plain", msg("classes.print"), value=room.name),
    )
    about = msg("classes.demo-size", count=size) if room.demo else msg("records.children", count=size)
    heading = el("h3", el("bdi", room.name), el("span.note", sentences(" ·", about)))
    return el(".card", heading, el(".row", *buttons), key=room.id)
