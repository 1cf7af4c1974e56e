"""Progress: pick a child or a class, and read the report."""

from functools import partial

from numbersense.core.checks import InputError
from numbersense.core.years import Year
from numbersense.exchange.export import Format
from numbersense.host import Host
from numbersense.language import Text, msg
from numbersense.records import children, classes, log, plans
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.groups import Only
from numbersense.records.store import Db
from numbersense.records.trouble import RecordsError
from numbersense.reports.child import ChildReport, child_report
from numbersense.reports.school import ClassReport, report_on
from numbersense.reports.scores import Period
from numbersense.reports.small_groups import SmallGroup
from numbersense.screens.adult import downloads, languages, levels
from numbersense.screens.adult.child_report import child_tabs
from numbersense.screens.adult.class_grid import year_picker
from numbersense.screens.adult.class_report import class_tabs
from numbersense.screens.adult.course import open_step
from numbersense.screens.adult.manage import ChildDetails
from numbersense.screens.adult.plan.intervention import InterventionScreen, proposed
from numbersense.screens.adult.printing import PrintScreen
from numbersense.screens.adult.records import RecordsScreen
from numbersense.screens.adult.report_parts import Tab, Tabs
from numbersense.screens.child import opening
from numbersense.screens.projector import whom
from numbersense.ui.controls import field, select, toggle, tool
from numbersense.ui.outcomes import Slow
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon


class ProgressScreen(Screen):
    def __init__(self, host: Host, who: Child | str | None = None, period: Period | None = None) -> None:
        """Without `who`, it follows the family's child who answered last, until somebody is picked."""
        self.host, self.store, self.period = host, host.store, period or Period()
        self.name = who.id if isinstance(who, Child) else who  # a class's name, or a child's name or id
        self._child: Child | None = None
        self._room: Class | None = None
        self._groups: list[SmallGroup] = []  # as they were drawn, whatever has been answered since
        self._unmarked = 0
        self.only: Only = None
        self._tab, self._editing_levels = Tab.SUMMARY, False

    def frame(self) -> Frame:
        names: list[tuple[str, Text]] = []
        tabs: Tabs = {}
        try:
            with self.store.reading() as db:
                names = [(room.name, room.name) for room in classes.every(db)]
                names += [(child.id, child.label) for child in children.everyone(db)]
                title, tabs = self._open(self._report(db))
                shown = self._tab if self._tab in tabs else Tab.SUMMARY
                body = tabs[shown]()
        except (InputError, RecordsError) as error:
            self._child, self._room, title, shown = None, None, msg("progress.title"), Tab.SUMMARY
            body = [el("p", self.host.explain(error))]
        options = [("", msg("progress.choose")), *names]
        picker = select(msg("progress.show"), "who", options, self._subject, data_change="show")
        who = self._room and tool("whom", "plain", icon("classroom"), msg("whom.group"), title=msg("whom.change"))
        printing = tool("print", "plain", icon("page"), msg("progress.print"))
        heading = el(".row.spread.heading", el("h2", el("bdi", title)), el(".row.unlabelled", picker, who, printing))
        switches = (toggle("tab", "plain", tab is shown, msg(f"progress.tab-{tab}"), value=tab) for tab in tabs)
        settings = el(".row.unlabelled", year_picker(self._room) if self._room else None, self._dates())
        bar = el(".row.spread.tab-bar", el(".row", *switches), settings)
        return Frame(el(".page.report", heading, bar, *body, self._footer(), data_live=True))

    def _dates(self) -> Node:
        """The boxes are folded away, and the dates in force are always in sight."""
        boxes = el(
            ".row",
            field(msg("progress.from"), "first", "date", value=str(self.period.first or ""), data_enter="dates"),
            field(msg("progress.to"), "last", "date", value=str(self.period.last or ""), data_enter="dates"),
            tool("dates", "plain", msg("progress.apply-dates")),
        )
        label = el("summary", msg("progress.dates", **self.period.values))
        return el("details.dates", label, boxes, key=f"{self.period.first}/{self.period.last}")

    def _footer(self) -> Node:
        own = _tools_for(self._child) if self._child else []
        warning = el("p.status.needs.aside", msg("progress.private")) if self._room else None
        waiting = self._unmarked if self._room else 0
        unmarked = el("strong", msg("progress.unmarked", count=waiting)) if waiting else None
        links = el(".links", *own, tool("records", "link", msg("progress.records-in-brief")))
        return el(".row.spread.footer", links, unmarked, warning, languages.button())

    @property
    def _class_name(self) -> str | None:
        return self._room.name if self._room else None

    @property
    def _subject(self) -> str | None:
        return self._child.id if self._child else self._class_name

    def _report(self, db: Db) -> ChildReport | ClassReport:
        if self.name and self._child:
            if child := children.with_id(db, self._child.id):
                return child_report(db, child, self.period)  # the id still finds them after a rename or a merge
            self.name = None  # they have been deleted
        if self.name:
            return report_on(db, self.name, self.period, self.only)
        last = log.last_to_answer(db)
        # This may be on the projector, so a pupil's figures are never shown unasked.
        if not last or last.class_name:
            raise InputError(msg("progress.choose-above") if last else msg("progress.nobody-yet"))
        return child_report(db, last, self.period)

    def _open(self, report: ChildReport | ClassReport) -> tuple[Text, Tabs]:
        """Notes whose report it is, and gives its title and its tabs."""
        if isinstance(report, ClassReport):
            self._child, self._room, self._unmarked = None, report.room, report.unmarked
            self._groups = report.small_groups
            return report.title, class_tabs(report, self.host)
        self._child, self._room = report.child, None
        return report.child.label, child_tabs(report, self.host, self._editing_levels)

    @on("tab")
    def on_tab(self, tap: Tap) -> None:
        self._tab, self._editing_levels = next((tab for tab in Tab if tab == tap.value), Tab.SUMMARY), False

    @on("teach")
    def on_teach(self, tap: Tap) -> Screen:
        assert self._room
        with self.store.reading() as db:
            return InterventionScreen(self.host, self._room, proposed(db, self._room, *self._groups[int(tap.value)]))

    @on("whom")
    def on_whom(self, tap: Tap) -> Screen:
        assert self._room
        return whom.WhomScreen(self.store, self._room, self.only, partial(setattr, self, "only"))

    @on("languages")
    def on_languages(self, tap: Tap) -> Screen:
        return languages.LanguagesScreen(self.host)

    @on("show")
    def on_show(self, tap: Tap) -> None:
        self.name, self._child, self.only = tap.value or None, None, None

    @on("dates")
    def on_dates(self, tap: Tap) -> None:
        self.period = _typed_period(tap)

    @on("child")
    def on_child(self, tap: Tap) -> Screen:
        return ProgressScreen(self.host, tap.value, self.period)

    @on("year")
    def on_year(self, tap: Tap) -> None:
        if self._room:
            plans.set_year(self.store, self._room, Year(tap.value) if tap.value else None)

    @on("levels")
    def on_levels(self, tap: Tap) -> None:
        self._tab, self._editing_levels = Tab.SKILLS, not self._editing_levels

    @on("place")
    def on_place(self, tap: Tap) -> None:
        if tap.value and self._child:
            levels.apply(self.store, self._child, tap.read(levels.LevelChoice))

    @on("next-step")
    def on_next_step(self, tap: Tap) -> Screen:
        screen = open_step(self.host, self._child or self._room, tap)
        screen.table.keep_to(self.only)
        return screen

    @on("practise")
    def on_practise(self, tap: Tap) -> Screen:
        screen = opening.practice(self.host, self._child, tap.value)
        screen.table.do(screen.table.moves[-1])  # the last move is RESUME if there is a saved round, or else START
        return screen

    @on("check")
    def on_check(self, tap: Tap) -> Screen:
        return opening.check(self.host, self._child)

    @on("details")
    def on_details(self, tap: Tap) -> Screen:
        assert self._child
        return ChildDetails(self.store, self._child)

    @on("print")
    def on_print(self, tap: Tap) -> Screen:
        if "first" in tap.fields:
            self.period = _typed_period(tap)  # use dates that were typed but not yet applied
        return PrintScreen(self.store, self._child or self._class_name, self.period, self.only)

    @on("export")
    def on_export(self, tap: Tap) -> Slow:
        with self.store.reading() as db:
            child = children.find(db, tap.value)
        return downloads.exporting(self.store, Format.XLSX, child)

    @on("records")
    def on_records(self, tap: Tap) -> Screen:
        return RecordsScreen(self.host, self._child or self._room)


def _tools_for(child: Child) -> list[Node]:
    return [
        tool("check", "link", msg("progress.check")),
        tool("levels", "link", msg("progress.set-levels")),
        tool("details", "link", msg("progress.details")),
        tool("export", "link", msg("progress.export"), value=child.id),
    ]


def _typed_period(tap: Tap) -> Period:
    return Period.between(tap.text("first"), tap.text("last"))
