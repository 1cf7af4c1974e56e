"""A child's progress, for the adult."""

from numbersense.records import children
from numbersense.records.store import Store
from numbersense.reports.child import child_report, find
from numbersense.screens.screen import Frame, Screen
from numbersense.screens.tree import el, icon, table, tool
from numbersense.tutor.skills import SKILLS


class ReportScreen(Screen):
    def __init__(self, store: Store, name: str | None) -> None:
        self.store, self.name = store, name

    def frame(self) -> Frame:
        with self.store.reading() as db:
            found = [find(db, self.name)] if self.name else children.everyone(db)
            reports = [child_report(db, child) for child in found]
        parts = []
        for report in reports:
            rows = (
                [SKILLS[skill].title, el("meter", value=s.right, max=s.asked) if s.asked else "", str(s)]
                for skill, s in report.skills.items()
            )
            parts.append(
                el(
                    ".card",
                    el("h2", el("bdi", report.child.name)),
                    table(["Skill", "Accuracy", "Right first time"], rows),
                )
            )
        empty = None if reports else el("p", "Nobody has played yet. After a game, the figures appear here.")
        return Frame(
            el(".page", *parts, empty, el(".row", tool("refresh", "plain", icon("again"), "Update")), data_live=True)
        )
