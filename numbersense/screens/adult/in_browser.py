"""Warnings and backup reminders for the static site, where a browser keeps the records and may clear them."""

from datetime import date

from numbersense.host import Apple, Browser, Host
from numbersense.language import Text, msg
from numbersense.records import backup
from numbersense.records.store import Store
from numbersense.ui.controls import tool
from numbersense.ui.tree import Node, el, icon

ASK_RESTORE = msg("site.ask-restore", most=backup.MOST_SET_ASIDE)


def reminder(host: Host) -> Node | None:
    """The home screen's reminder. Safari always gets one, and others until the first backup or when one is overdue."""
    if not host.browser:
        return None
    store, device = host.store, host.browser.device
    if device.clears_records:
        return _reminder(msg("site.safari-clears"), "install", msg("site.keep-them"), is_urgent=True)
    if not store.path.exists():
        words = msg("site.app-is-empty" if device is Apple.APP else "site.kept-here")
        return _reminder(words, "records", msg("site.have-a-backup"), is_urgent=device is Apple.APP)
    last = backup.last_backup(store)
    if host.outbox.read(lambda db: backup.is_overdue(db, last)):
        return _reminder(msg("site.overdue"), "records", msg("site.back-up"), is_urgent=True)
    return None if last else _reminder(msg("site.kept-here"), "records", msg("site.back-up"), is_urgent=False)


def _reminder(words: Text, tap: str, action: Text, is_urgent: bool) -> Node:
    return el(".row.backup-reminder", el("p", words), tool(tap, "plain", action), marks={"urgent": is_urgent})


def card(store: Store, browser: Browser) -> Node:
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
        el("p", msg("site.promised" if browser.is_persistent else "site.not-promised")),
        el("p", el("strong", backed_up)),
        *earlier,
    )
