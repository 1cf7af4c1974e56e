"""Asking a grown-up before something that cannot be undone."""

from collections.abc import Callable, Hashable, Mapping

from numbersense.language import Text, msg
from numbersense.records.store import Db, Store
from numbersense.screens.adult.grown_ups import GrownUpsCheck
from numbersense.ui.controls import tool
from numbersense.ui.outcomes import Back
from numbersense.ui.screen import Dialog, Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import el


class Confirm(Dialog):
    """A dialog that lists what would be lost. A yes closes both it and the screen that opened it."""

    def __init__(
        self,
        store: Store,
        question: Text,
        action: Callable[[], object],
        news: Text,
        *,
        losses: Callable[[Db], Mapping[str, int]] = lambda db: {},
        details: Callable[[Db], Text] = lambda db: "",
        yes: Text = "",
    ) -> None:
        self.store, self.question, self.action, self.news = store, question, action, news
        self.losses, self.details, self.yes = losses, details, yes or msg("manage.yes-delete")
        self._check = GrownUpsCheck()

    @property
    def fingerprint(self) -> Hashable:
        return self._check.fingerprint

    def frame(self) -> Frame:
        with self.store.reading() as db:
            lost = [el("li", msg(f"losses.{kind}", count=count)) for kind, count in self.losses(db).items()]
            details = self.details(db)
        naming = (
            el(".card.losses", el("h3", msg("losses.title")), el("ul", *lost), details and el("p", details))
            if lost
            else None
        )
        buttons = el(".row", tool("back", "plain", msg("manage.no")), tool("confirm", "danger", self.yes))
        warning = el("p", msg("manage.for-good"))
        question = el("h2", self.question)
        return Frame(el(".page", question, naming, warning, self._check.box("confirm"), buttons, data_live=True))

    @on("confirm")
    def on_confirm(self, tap: Tap) -> Back:
        self._check.require_answer(tap)
        self.action()
        return Back(2, self.news)
