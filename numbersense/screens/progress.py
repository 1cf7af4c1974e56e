"""Progress: pick a child, and read their report."""

from numbersense.checks import InputError
from numbersense.records import children, log
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.reports.child import child_report
from numbersense.screens import child_report as child_view
from numbersense.screens import opening
from numbersense.screens.screen import Frame, Screen, Tap
from numbersense.screens.tree import Node, el, select


class ProgressScreen(Screen):
    def __init__(self, store: Store, name: str | None = None) -> None:
        """With no name it follows whoever answered last, until somebody is picked."""
        self.store, self.name = store, name
        self._editing_levels = False

    def frame(self) -> Frame:
        with self.store.reading() as db:
            known = children.everyone(db)
            try:
                self._child = children.find(db, self.name) if self.name else log.last_to_answer(db)
                missing = "Nobody has played yet. The figures appear here after the first answer."
            except InputError as error:
                self._child, missing = None, str(error)
            report = self._child and child_report(db, self._child)
        title = report.child.name if report else "Progress"
        picker = select("Show", "who", [("", "Choose…"), *((c.name, c.name) for c in known)], title, data_change="show")
        body: list[Node | None] = (
            child_view.child_page(report, Outbox(self.store), self._editing_levels) if report else [el("p", missing)]
        )
        return Frame(el(".page", el(".row.spread", el("h2", el("bdi", title)), picker), *body, data_live=True))

    def on_show(self, tap: Tap) -> None:
        self.name = tap.value or None

    def on_levels(self, tap: Tap) -> None:
        self._editing_levels = not self._editing_levels

    def on_place(self, tap: Tap) -> None:
        if tap.value and self._child:
            with self.store.writing() as db:
                child_view.place(db, self._child.id, tap)

    def on_practise(self, tap: Tap) -> Screen:
        assert self._child
        return opening.practice(self.store, self._child.name, tap.value)
