"""Export and import, backup and restore."""

from collections.abc import Hashable
from contextlib import suppress
from datetime import date
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import NamedTuple

from numbersense.core.checks import InputError, one_of
from numbersense.exchange import export, merge, sheets
from numbersense.exchange.export_reader import MOST_BYTES
from numbersense.exchange.whose import Whose, likeliest, title
from numbersense.host import Host
from numbersense.language import Text, msg
from numbersense.records import backup, children, classes
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.store import Db
from numbersense.records.trouble import RecordsError
from numbersense.screens.adult import downloads, in_browser
from numbersense.screens.adult.grown_ups import GrownUpsCheck
from numbersense.screens.adult.importing import ImportScreen
from numbersense.ui.controls import select, tool, upload
from numbersense.ui.outcomes import QUIET, Back, Download, Quiet, Slow
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon
from numbersense.ui.uploads import Upload

MOST_BACKUP_BYTES = 2**30
EVERYONE = "everyone"
BACKUP_NAME = "numbersense-backup-"


class DateOrder(StrEnum):
    UNKNOWN = ""
    DAY_FIRST = "day"
    MONTH_FIRST = "month"


DATE_ORDERS = {
    DateOrder.UNKNOWN: msg("records-page.work-it-out"),
    DateOrder.DAY_FIRST: msg("records-page.day-first"),
    DateOrder.MONTH_FIRST: msg("records-page.month-first"),
}
_IS_DAY_FIRST: dict[str, bool] = {DateOrder.DAY_FIRST: True, DateOrder.MONTH_FIRST: False}


class ChosenBackup(NamedTuple):
    holding: Text
    file: Upload
    check: GrownUpsCheck


class RecordsScreen(Screen):
    def __init__(self, host: Host, open_report: Child | Class | None = None) -> None:
        self.host, self.store, self._open_report = host, host.store, open_report
        self._offered = ""  # the selected export, kept so that an answer in another window cannot change it
        self._backup: ChosenBackup | None = None

    @property
    def fingerprint(self) -> Hashable:
        return self._backup.check.fingerprint if self._backup else None

    def frame(self) -> Frame:
        heading, exchange = el("h2", msg("records-page.title")), (self._export_card(), _import_card())
        if self.host.browser:
            safety = el(".cards", in_browser.card(self.store, self.host.browser), self._backup_card())
            return Frame(el(".page", heading, safety, el(".cards", *exchange)))
        where = el("p.note", msg("records-page.where", path=str(self.store.path)))
        return Frame(el(".page", heading, el(".cards", *exchange, self._backup_card()), where))

    def _export_card(self) -> Node:
        choices: dict[str, Whose] = {}
        with suppress(RecordsError), self.store.reading() as db:  # damaged records are restored from this page
            choices = _choices(db)
            if self._offered not in choices:
                first = likeliest(db, self._open_report)
                self._offered = str(first.id) if first else ""
        names = [("", msg("progress.choose")), *((key, title(whose)) for key, whose in choices.items())]
        exports = (
            tool("export", "plain", icon("download"), name, value=kind)
            for kind, name in (("xlsx", "Excel"), ("csv", "CSV"))
        )
        return el(
            ".card",
            el("h3", msg("records-page.export")),
            el("p", msg("records-page.about-export")),
            select(msg("records-page.whose"), "whose", names, self._offered),
            el(".row", *exports),
        )

    def _backup_card(self) -> Node:
        if self._backup:
            yes, no = (
                tool("restore", "danger", msg("records-page.yes-restore")),
                tool("cancel", "plain", msg("manage.no")),
            )
            controls = [
                el("p", self._backup.holding),
                el("p", el("strong", in_browser.ASK_RESTORE if self.host.browser else msg("records-page.ask-restore"))),
                self._backup.check.box("restore"),
                el(".row", yes, no),
            ]
        else:
            look, receipt = ("go", "delivered") if self.host.browser else ("plain", None)
            controls = [
                tool("backup", look, icon("download"), msg("records-page.save-backup"), data_delivered=receipt),
                # With a filter, iOS greys out a file whose ending it does not know.
                upload("choose-backup", msg("records-page.choose-backup"), "", MOST_BACKUP_BYTES),
            ]
        return el(".card", el("h3", msg("records-page.backup")), el("p", msg("records-page.about-backup")), *controls)

    @on("export")
    def on_export(self, tap: Tap) -> Slow:
        with self.store.reading() as db:
            choices, chosen = _choices(db), tap.text("whose") if "whose" in tap.fields else self._offered
        if chosen not in choices:
            raise InputError(msg("records-page.choose-whose"))
        return downloads.exporting(self.store, one_of("unknown.format", tap.value, export.FORMATS), choices[chosen])

    @on("import")
    def on_import(self, tap: Tap) -> Slow:
        sheets.refuse_if_too_large(tap.fields["size"], MOST_BYTES)
        file, day_first = _whole_file(tap), _IS_DAY_FIRST.get(tap.text("dates"))
        work = partial(merge.preview, self.store, file.path, file.path.with_name("staged"), day_first)
        return Slow(msg("records-page.reading"), work, partial(ImportScreen, self.store, tap.value, file))

    @on("backup")
    def on_backup(self, tap: Tap) -> Slow:
        downloads.refuse_if_too_large(self.store.path)
        work = partial(downloads.written_by, partial(backup.make, self.store))
        return Slow(msg("records-page.backing-up"), work, partial(Download, f"{BACKUP_NAME}{date.today()}.sqlite"))

    @on("delivered")
    def on_delivered(self, tap: Tap) -> Quiet:
        """The browser sends this with the name of each file that it has saved."""
        if tap.value.startswith(BACKUP_NAME) and tap.value.endswith(".sqlite"):
            backup.note_backup(self.store)
        return QUIET

    @on("set-aside")
    def on_set_aside(self, tap: Tap) -> Download | None:
        paths = (path for path in backup.set_aside(self.store) if path.name == tap.value)
        return next((Download(f"numbersense-{path.name}", downloads.contents(path)) for path in paths), None)

    @on("choose-backup")
    def on_choose_backup(self, tap: Tap) -> Slow:
        if tap.fields["size"] > MOST_BACKUP_BYTES:
            raise InputError(msg("site.backup-too-large" if self.host.browser else "records-page.too-large"))
        file = _whole_file(tap)

        def offer(holding: Text) -> None:
            self._backup = ChosenBackup(holding, file, GrownUpsCheck())

        return Slow(msg("records-page.checking"), partial(backup.describe, self.store, file.path, tap.value), offer)

    @on("cancel")
    def on_cancel(self, tap: Tap) -> None:
        self._backup = None

    @on("restore")
    def on_restore(self, tap: Tap) -> Slow | None:
        def report(kept: Path | None) -> Back:
            self._backup = None
            if self.host.browser:
                backup.note_restore(self.store)
                return Back(0, msg("records-page.restored"))
            return Back(
                0, msg("records-page.restored-and-kept", file=kept.name) if kept else msg("records-page.restored")
            )

        if not self._backup:
            return None
        self._backup.check.require_answer(tap)
        return Slow(msg("records-page.restoring"), partial(backup.restore, self.store, self._backup.file.path), report)


def _choices(db: Db) -> dict[str, Whose]:
    """The exports on offer, by id: the family's children, the classes, everyone, and then the pupils."""
    everyone = children.everyone(db)
    family, pupils = [c for c in everyone if not c.class_name], [c for c in everyone if c.class_name]
    rooms = {str(room.id): room for room in classes.every(db)}
    return {**{c.id: c for c in family}, **rooms, EVERYONE: None, **{c.id: c for c in pupils}}


def _import_card() -> Node:
    return el(
        ".card",
        el("h3", msg("records-page.import")),
        el("p", msg("records-page.about-import")),
        select(msg("records-page.dates"), "dates", DATE_ORDERS.items()),
        upload("import", msg("records-page.choose-export"), ".csv,.tsv,.txt,.xlsx", MOST_BYTES),
    )


def _whole_file(tap: Tap) -> Upload:
    file = tap.upload or Upload()
    if file.path.stat().st_size != tap.fields["size"]:
        raise InputError(msg("records-page.not-whole"))
    return file
