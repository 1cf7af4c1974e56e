"""On the site, a browser keeps the records and may clear them. These tell the adult so."""

from datetime import date
from enum import StrEnum

from numbersense.language import Text, msg
from numbersense.records import backup
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.ui.controls import tool
from numbersense.ui.tree import Node, el, icon

ASK_RESTORE = msg("site.ask-restore", most=backup.MOST_SET_ASIDE)


class Browser:
    """What the page has found out."""

    has_promised = False  # not to clear the records to make room


class Apple(StrEnum):
    """Safari on one of Apple's devices, or the app that it has installed."""

    NONE = ""
    IPHONE = "iphone"
    IPAD = "ipad"
    MAC = "mac"
    APP = "app"

    @property
    def clears_records(self) -> bool:
        """After a week with no visit."""
        return self not in (Apple.NONE, Apple.APP)


def reminder(store: Store, device: Apple) -> Node | None:
    """For the home screen: always in Safari. Elsewhere until the first backup, and again whenever one is overdue."""
    if device.clears_records:
        return _reminder(msg("site.safari-clears"), "install", msg("site.keep-them"), is_urgent=True)
    if not store.path.exists():
        words = msg("site.app-is-empty" if device is Apple.APP else "site.kept-here")
        return _reminder(words, "records", msg("site.have-a-backup"), is_urgent=device is Apple.APP)
    last = backup.last_backup(store)
    if Outbox.of(store).read(lambda db: backup.is_overdue(db, last)):
        return _reminder(msg("site.overdue"), "records", msg("site.back-up"), is_urgent=True)
    return None if last else _reminder(msg("site.kept-here"), "records", msg("site.back-up"), is_urgent=False)


def _reminder(words: Text, tap: str, action: Text, is_urgent: bool) -> Node:
    return el(".row.backup-reminder", el("p", words), tool(tap, "plain", action), marks={"urgent": is_urgent})


def card(store: Store) -> Node:
    last = backup.last_backup(store)
    earlier = (
        tool(
            "set-aside",
            "plain",
            icon("download"),
            msg("site.set-aside", day=when.date(), time=f"{when:%H:%M}"),
            value=path.name,
        )
        for path, when in backup.set_aside(store).items()
    )
    backed_up = msg("site.last-backup", day=date.fromtimestamp(last)) if last else msg("site.no-backup")
    return el(
        ".card",
        el("h3", msg("site.kept-title")),
        el("p", msg("site.about-keeping")),
        el("p", msg("site.promised" if Browser.has_promised else "site.not-promised")),
        el("p", el("strong", backed_up)),
        *earlier,
    )
