"""A teacher's front page: a class's week. It holds no child's name or score, so it is safe on the projector."""

from collections.abc import Hashable
from datetime import date, timedelta
from functools import partial
from typing import Any

from numbersense.core.years import Year
from numbersense.exchange.demo import add_demo
from numbersense.host import Host
from numbersense.language import msg, sentences
from numbersense.records import class_questions, classes, documents, plans
from numbersense.records.classes import Class
from numbersense.records.store import Db
from numbersense.records.weeks import Slot
from numbersense.reports.school import Findings
from numbersense.screens.adult import languages
from numbersense.screens.adult.class_grid import year_picker
from numbersense.screens.adult.course import CourseScreen
from numbersense.screens.adult.manage import ClassListScreen
from numbersense.screens.adult.marking import MarkingScreen
from numbersense.screens.adult.plan import intervention
from numbersense.screens.adult.plan.screen import PlanScreen
from numbersense.screens.adult.printing import PrintScreen
from numbersense.screens.adult.progress import ProgressScreen
from numbersense.screens.adult.records import RecordsScreen
from numbersense.screens.adult.roster.screen import RosterScreen
from numbersense.screens.adult.week.changing import ChangeScreen
from numbersense.screens.adult.week.proposals import (
    ClassGame,
    Entry,
    GroupMeeting,
    Routine,
    Week,
    days_of_week,
    school_day,
)
from numbersense.screens.adult.week.suggestion import most_pressing
from numbersense.screens.adult.week.table import Cell, week_table
from numbersense.screens.child.pupils import PupilsScreen
from numbersense.screens.projector import opening
from numbersense.screens.projector.routines.opening import talk
from numbersense.screens.sharing import use_tablets
from numbersense.tutor.course.lesson import Lesson
from numbersense.ui.controls import round_tool, tool
from numbersense.ui.outcomes import Slow
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon

LAST_SHOWN = "class"  # the key among the settings
WEEKS_AHEAD = 4


class ClassesScreen(Screen):
    def __init__(self, host: Host, **game_options: Any) -> None:
        self.host, self.store, self.game_options = host, host.store, game_options
        self._opened_on, self._weeks_ahead = date.today(), 0
        self._known: set[int] | None = None  # the classes that there were, so that one that is added is shown
        self._shown: Class | None = None
        self._small_groups = Findings(lambda report: report.small_groups)

    @property
    def fingerprint(self) -> Hashable:
        """A page that was left open overnight must not start what it never showed."""
        return date.today()

    def frame(self) -> Frame:
        with self.store.reading() as db:
            rooms = classes.every(db)
            room = self._shown = self._to_show(db, rooms)
            body = (
                self._class(db, room, rooms)
                if room
                else [el("h2", msg("classes.title")), el("p", msg("classes.welcome"))]
            )
        has_demo = any(room.demo for room in rooms)
        buttons = el(
            ".row",
            tool("add-class", "plain" if rooms else "go", icon("plus"), msg("classes.add")),
            None if has_demo else tool("demo", "plain", icon("eye"), msg("classes.demo")),
            tool("records", "plain", icon("download"), msg("progress.records")),
            languages.button(),
        )
        return Frame(el(".page.front-page", *body, buttons, data_live=True))

    def _to_show(self, db: Db, rooms: list[Class]) -> Class | None:
        added = [room.id for room in rooms if self._known is not None and room.id not in self._known]
        self._known = {room.id for room in rooms}
        wanted = added[-1] if added else self._shown.id if self._shown else documents.settings(db).get(LAST_SHOWN)
        return min(rooms, key=lambda room: room.id != wanted, default=None)

    def _class(self, db: Db, room: Class, rooms: list[Class]) -> list[Node | None]:
        size, today = len(classes.members(db, room)), date.today()
        day = school_day(today) + timedelta(weeks=self._weeks_ahead)
        about = msg("classes.demo-size", count=size) if room.demo else msg("records.children", count=size)
        others = (_switch(each, class_questions.count_unmarked(db, each.id)) for each in rooms if each != room)
        paging = el(
            ".row.paging",
            round_tool("week", msg("week.earlier"), "left", value=-1),
            el("strong", msg("week.of", day=days_of_week(day)[0])),
            round_tool("week", msg("week.later"), "left", value=1, disabled=self._weeks_ahead >= WEEKS_AHEAD),
        )
        title = el("h2", el("bdi", room.name), el("span.note", sentences(" ·", about)))
        return [
            el(
                ".row.spread",
                el(".row", title, *others),
                el(".row.unlabelled", year_picker(room), paging),
            ),
            None if room.year or not size else el("p.caution", msg("week.no-year")),
            week_table(self._week(db, room, day), day, today) if size else el("p.caution", msg("plan.no-children")),
            _tools(self.host, room, class_questions.count_unmarked(db, room.id)),
        ]

    def _week(self, db: Db, room: Class, day: date) -> Week:
        return Week(db, room, date.today(), days_of_week(day)[-1], partial(most_pressing, db, room, self._small_groups))

    def _entry(self, day: date, slot: Slot) -> tuple[Class, Entry]:
        assert self._shown
        with self.store.reading() as db:
            room = classes.reload(db, self._shown)
            return room, self._week(db, room, day).entries[day, slot]

    def _start(self, slot: Slot) -> Screen | None:
        room, entry = self._entry(school_day(date.today()), slot)
        self._remember(room)
        match entry.what:
            case Routine(name):
                return talk(self.host, name, room, started=True)
            case Lesson(number=number):
                return opening.lesson(self.host, number, room)
            case ClassGame(topic):
                return self._game(room.name, topic=topic)
            case GroupMeeting(own, _) if entry.is_done:
                return intervention.InterventionScreen(self.host, room, own, is_covered=True)
            case GroupMeeting(own, step):
                return intervention.start(self.host, room, own, step)
        return None  # another window has freed the slot

    def _game(self, name: str, **options: Any) -> Screen:
        if date.today() != self._opened_on:
            self.game_options.pop("absent", None)  # the absences were for the day on which the cell was run
        return opening.as_it_was_left(opening.classroom(self.host, name, **self.game_options, **options))

    def _remember(self, room: Class) -> None:
        self._shown = room
        self.host.outbox.save(partial(documents.save_setting, key=LAST_SHOWN, value=room.id))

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
        return self._game(tap.value)

    @on("class")
    def on_class(self, tap: Tap) -> None:
        self._remember(self._room(tap))

    @on("year")
    def on_year(self, tap: Tap) -> None:
        assert self._shown
        plans.set_year(self.store, self._shown, Year(tap.value) if tap.value else None)

    @on("week")
    def on_week(self, tap: Tap) -> None:
        self._weeks_ahead = min(self._weeks_ahead + int(tap.value), WEEKS_AHEAD)

    @on("todays-routine")
    def on_todays_routine(self, tap: Tap) -> Screen | None:
        return self._start(Slot.ROUTINE)

    @on("todays-lesson")
    def on_todays_lesson(self, tap: Tap) -> Screen | None:
        return self._start(Slot.LESSON)

    @on("todays-group")
    def on_todays_group(self, tap: Tap) -> Screen | None:
        return self._start(Slot.GROUP)

    @on("change")
    def on_change(self, tap: Tap) -> Screen:
        ordinal, slot = tap.read(Cell)
        room, entry = self._entry(day := date.fromordinal(ordinal), slot)
        return ChangeScreen(self.host, room, day, slot, entry)

    @on("plan")
    def on_plan(self, tap: Tap) -> Screen:
        return PlanScreen(self.host, self._room(tap))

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


def _switch(room: Class, unmarked: int) -> Node:
    waiting = el("span.note", msg("classes.to-mark", count=unmarked)) if unmarked else None
    return tool("class", "plain", el("bdi", room.name), waiting, value=room.name)


def _tools(host: Host, room: Class, unmarked: int) -> Node:
    mark = msg("classes.mark-waiting", count=unmarked) if unmarked else msg("classes.mark")
    buttons = (
        tool("report", "plain", icon("progress"), msg("classes.report"), value=room.name),
        tool("play", "plain", icon("play"), msg("classes.play"), value=room.name),
        tool("lessons", "plain", icon("lessons"), msg("home.lessons"), value=room.name),
        tool("plan", "plain", icon("bulb"), msg("classes.plan"), value=room.name),
        tool("pupils", "plain", icon("sun"), msg("classes.pupils"), value=room.name),
        use_tablets.button(host, room.name),
        tool("mark", "go" if unmarked else "plain", icon("tick"), mark, value=room.name),
        tool("children", "plain", msg("classes.children"), value=room.name),
        tool("print", "plain", msg("classes.print"), value=room.name),
    )
    return el(".row", *buttons, key=room.id)
