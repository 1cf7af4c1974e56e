"""Export and import, backup and restore."""

import re
import tempfile
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from numbersense.core.checks import InputError, one_of
from numbersense.exchange import export, merge, sheets
from numbersense.exchange.export_reader import MOST_BYTES
from numbersense.records import backup, classes
from numbersense.records.store import Store
from numbersense.records.trouble import RecordsError
from numbersense.screens.adult.importing import ImportScreen
from numbersense.ui.controls import select, tool, upload
from numbersense.ui.outcomes import Back, Download, Slow
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import el, icon
from numbersense.ui.uploads import Upload

MOST_BACKUP_BYTES = 2**30


def file_name(*parts: str, ending: str) -> str:
    return re.sub(r"\W+", "-", " ".join(parts)).strip("-").lower() + f".{ending}"


class RecordsScreen(Screen):
    def __init__(self, store: Store) -> None:
        self.store = store
        self._backup: tuple[str, Upload] | None = None  # what it holds, and the file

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
                upload("choose-backup", "Restore a backup…", ".sqlite", MOST_BACKUP_BYTES),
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
                el(
                    "p",
                    "Add an export from home or another computer. You see who gets what first. Nothing is added twice.",
                ),
                select("Dates", "dates", orders),
                upload("import", "Choose an export…", ".csv,.tsv,.txt,.xlsx", MOST_BYTES),
            ),
            el(
                ".card", el("h3", "Backup"), el("p", "Everything: classes, characters, levels and answers."), *restoring
            ),
        )
        where = el("p.note", f"The records are one file on this computer, and are sent nowhere: {self.store.path}")
        return Frame(el(".page", el("h2", "Records"), el(".cards", *cards), where))

    @on("export")
    def on_export(self, tap: Tap) -> Slow:
        kind, room = one_of("unknown.format", tap.value, export.FORMATS), tap.text("class")
        name = file_name("numbersense", room, str(date.today()), ending=kind)
        work = partial(_written_by, partial(export.export, self.store, kind, room or None))
        return Slow("Making the export…", work, partial(Download, name))

    @on("import")
    def on_import(self, tap: Tap) -> Slow:
        sheets.refuse_if_too_large(tap.fields["size"], MOST_BYTES)
        file, day_first = _whole_file(tap), {"day": True, "month": False}.get(tap.text("dates"))
        work = partial(merge.preview, self.store, file.path, file.path.with_name("staged"), day_first)
        return Slow("Reading the file…", work, partial(ImportScreen, self.store, tap.value, file))

    @on("backup")
    def on_backup(self, tap: Tap) -> Slow:
        work = partial(_written_by, partial(backup.make, self.store))
        return Slow("Making the backup…", work, partial(Download, f"numbersense-backup-{date.today()}.sqlite"))

    @on("choose-backup")
    def on_choose_backup(self, tap: Tap) -> Slow:
        if tap.fields["size"] > MOST_BACKUP_BYTES:
            raise InputError('That file is over 1 GB. If it is a backup, run "numbersense restore FILE" in a terminal.')
        file = _whole_file(tap)

        def offer(holding: str) -> None:
            self._backup = holding, file

        return Slow("Checking the backup…", partial(backup.describe, file.path, tap.value), offer)

    @on("cancel")
    def on_cancel(self, tap: Tap) -> None:
        self._backup = None

    @on("restore")
    def on_restore(self, tap: Tap) -> Slow | None:
        def report(kept: Path | None) -> Back:
            self._backup = None
            return Back(0, "Restored." + (f" The earlier records are kept as {kept.name}." if kept else ""))

        return self._backup and Slow("Restoring…", partial(backup.restore, self.store, self._backup[1].path), report)


def _whole_file(tap: Tap) -> Upload:
    file = tap.upload or Upload()
    if file.path.stat().st_size != tap.fields["size"]:
        raise InputError("That file did not arrive whole. Check that the disk has room, and choose it again.")
    return file


def _written_by(write: Callable[[Path], None]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        write(path := Path(folder, "file"))
        return path.read_bytes()
