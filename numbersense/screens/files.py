"""Printing, export and import, backup and restore."""

import re
from contextlib import suppress
from datetime import date

from numbersense.checks import one_of
from numbersense.exchange import export, merge, sheets
from numbersense.paper import printing
from numbersense.records import backup, classes
from numbersense.records.store import Store
from numbersense.records.trouble import RecordsError
from numbersense.reports.scores import Period
from numbersense.screens.screen import Download, Frame, Screen, Tap
from numbersense.screens.tree import el, icon, select, tool, upload


def file_name(*parts: str, ending: str) -> str:
    return re.sub(r"\W+", "-", " ".join(parts)).strip("-").lower() + f".{ending}"


class PrintScreen(Screen):
    def __init__(self, store: Store, name: str | None, for_class: bool = False, period: Period | None = None) -> None:
        self.store, self.name, self.period = store, name, period
        self.sheets = dict(printing.SHEETS)
        if not for_class:
            del self.sheets["tick-sheet"], self.sheets["report"]
            self.sheets |= {"report": f"{name}'s progress"} if name else {}

    def frame(self) -> Frame:
        buttons = (tool("pdf", "plain", icon("download"), title, value=what) for what, title in self.sheets.items())
        paper = select("Paper", "paper", printing.PAPERS.items(), "a4")
        return Frame(
            el(
                ".page",
                el("h2", "Print"),
                el("p", "Each button saves a PDF to your downloads."),
                el(".row", paper),
                el(".row", *buttons),
            )
        )

    def on_pdf(self, tap: Tap) -> Download:
        name = self.name if tap.value in ("tick-sheet", "report") else None
        return Download(
            file_name(tap.value, name or "", ending="pdf"),
            printing.pdf(self.store, tap.value, name, tap.text("paper"), self.period),
        )


class RecordsScreen(Screen):
    def __init__(self, store: Store) -> None:
        self.store = store
        self._done = ""
        self._backup: tuple[str, bytes] | None = None  # what it holds, and the file

    def frame(self) -> Frame:
        rooms = [("", "Everyone")]
        with suppress(RecordsError), self.store.reading() as db:  # this page is how damaged records get restored
            rooms += [(room.name, room.name) for room in classes.every(db)]
        exports = (
            tool("export", "plain", icon("download"), label, value=kind)
            for kind, label in (("xlsx", "Excel"), ("csv", "CSV"))
        )
        orders = [("", "Work it out"), ("day", "Day first: 25/03"), ("month", "Month first: 03/25")]
        if self._backup:
            warning = "Replace all the records here with it? The present ones are kept in the records folder."
            restoring = [
                el("p", self._backup[0]),
                el("p", el("strong", warning)),
                el(".row", tool("restore", "danger", "Yes, restore"), tool("cancel", "plain", "No, leave it")),
            ]
        else:
            restoring = [
                tool("backup", "plain", icon("download"), "Save a backup"),
                upload("choose-backup", "Restore a backup…", ".sqlite", merge.MOST_BYTES),
            ]
        cards = (
            el(
                ".card",
                el("h3", "Export"),
                el("p", "Every answer, as a spreadsheet."),
                select("Whose", "class", rooms),
                el(".row", *exports),
            ),
            el(
                ".card",
                el("h3", "Import"),
                el("p", "Add an export from home or another computer. No answer is added twice."),
                select("Dates", "dates", orders),
                upload("import", "Choose an export…", ".csv,.tsv,.txt,.xlsx", merge.MOST_BYTES),
            ),
            el(
                ".card", el("h3", "Backup"), el("p", "Everything: classes, characters, levels and answers."), *restoring
            ),
        )
        where = el("p.note", f"The records are one file on this computer, and are sent nowhere: {self.store.path}")
        return Frame(
            el(".page", el("h2", "Records"), el("p.done", self._done, role="status"), el(".cards", *cards), where)
        )

    def on_export(self, tap: Tap) -> Download:
        with self.store.reading() as db:
            data = export.export(db, one_of("format", tap.value, export.FORMATS), tap.text("class") or None)
        return Download(file_name("numbersense", tap.text("class"), str(date.today()), ending=tap.value), data)

    def on_import(self, tap: Tap) -> None:
        self._done = ""
        sheets.refuse_if_too_large(tap.fields["size"], merge.MOST_BYTES)
        self._done = str(merge.merge(self.store, tap.file, {"day": True, "month": False}.get(tap.text("dates"))))

    def on_backup(self, tap: Tap) -> Download:
        return Download(f"numbersense-backup-{date.today()}.sqlite", backup.make(self.store))

    def on_choose_backup(self, tap: Tap) -> None:
        sheets.refuse_if_too_large(tap.fields["size"], merge.MOST_BYTES)
        self._backup, self._done = (f"{tap.value} holds {backup.describe(tap.file)}.", tap.file), ""

    def on_cancel(self, tap: Tap) -> None:
        self._backup = None

    def on_restore(self, tap: Tap) -> None:
        chosen, self._backup = self._backup, None
        if chosen:
            kept = backup.restore(self.store, chosen[1])
            self._done = "Restored." + (f" The earlier records are kept as {kept.name}." if kept else "")
