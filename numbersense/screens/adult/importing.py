"""The preview of an import: who gets which answers."""

from dataclasses import replace
from functools import partial

from numbersense.core.checks import counted
from numbersense.exchange import merge
from numbersense.exchange.merge import Preview
from numbersense.records.store import Store
from numbersense.screens.adult import who_is_who
from numbersense.ui.controls import tool
from numbersense.ui.outcomes import Back, Slow
from numbersense.ui.screen import Dialog, Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import el, icon
from numbersense.ui.uploads import Upload


class ImportScreen(Dialog):
    def __init__(self, store: Store, file_name: str, upload: Upload, preview: Preview) -> None:
        self.store, self.file_name, self.preview = store, file_name, preview
        self._upload = upload  # its folder holds the preview's answers

    def frame(self) -> Frame:
        preview, matches = self.preview, self.preview.matches
        coming = preview.coming
        about = [counted(share.answers, "new answer") for share in preview.shares]
        with self.store.reading() as db:
            rows = who_is_who.rows(db, matches, about, range(len(matches)))
        left_out = [
            preview.already_there and f"Here already: {counted(preview.already_there, 'answer')}.",
            preview.taken_back and f"Undone here, and left out: {counted(preview.taken_back, 'answer')}.",
        ]
        buttons = el(
            ".row",
            bool(coming) and tool("confirm", "go", icon("tick"), f"Import {counted(coming, 'answer')}"),
            tool("back", "plain", "Cancel" if matches else "Back"),
        )
        guide = "Nothing has been added yet. Check who gets what." if matches else "There is nothing new in it."
        return Frame(
            el(
                ".page",
                el("h2", "Import ", el("bdi", self.file_name)),
                el("p", " ".join([guide, *(line for line in left_out if line)])),
                buttons,
                bool(matches) and el(".card", el("h3", "Who gets what"), rows),
            )
        )

    @on("who")
    def on_who(self, tap: Tap) -> None:
        with self.store.reading() as db:
            self.preview = replace(self.preview, matches=who_is_who.as_chosen(db, self.preview.matches, tap))

    @on("confirm")
    def on_confirm(self, tap: Tap) -> Slow:
        self.on_who(tap)
        work = partial(merge.carry_out, self.store, self.preview)
        return Slow("Adding the answers…", work, lambda merged: Back(news=str(merged)))
