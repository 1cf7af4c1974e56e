"""Choosing something to print."""

from functools import partial

from numbersense.paper import printing
from numbersense.records.children import Child
from numbersense.records.store import Store
from numbersense.reports.scores import Period
from numbersense.screens.adult.records import file_name
from numbersense.ui.controls import select, tool
from numbersense.ui.outcomes import Download, Slow
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import el, icon


class PrintScreen(Screen):
    def __init__(self, store: Store, who: Child | str | None, period: Period | None = None) -> None:
        """`who` is a child, or a class's name."""
        self.store, self.who, self.period = store, who, period or Period()
        self.caution = printing.name_warning(store, who.name if isinstance(who, Child) else who)
        self.sheets = dict(printing.SHEETS)
        if not isinstance(who, str):
            del self.sheets["tick-sheet"], self.sheets["report"]
            self.sheets |= {"report": f"{who.name}'s progress"} if who else {}

    def frame(self) -> Frame:
        buttons = (tool("pdf", "plain", icon("download"), title, value=what) for what, title in self.sheets.items())
        dates = f"Reports cover answers {'from ' * (self.period == Period())}{self.period}. Choose dates on the report."
        return Frame(
            el(
                ".page",
                el("h2", "Print"),
                el("p", "Each button saves a PDF to your downloads."),
                "report" in self.sheets and el("p", dates),
                el("p.caution", self.caution, role="status"),
                el(".row", select("Paper", "paper", printing.PAPERS.items(), "a4")),
                el(".row", *buttons),
            )
        )

    @on("pdf")
    def on_pdf(self, tap: Tap) -> Slow:
        who = self.who if tap.value in ("tick-sheet", "report") else None
        key, name = (who.id, who.name) if isinstance(who, Child) else (who, who or "")
        work = partial(printing.pdf, self.store, tap.value, key, tap.text("paper"), self.period)
        return Slow("Making the PDF…", work, partial(Download, file_name(tap.value, name, ending="pdf")))
