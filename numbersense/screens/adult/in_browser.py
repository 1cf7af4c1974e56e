"""On the site, a browser keeps the records and may clear them. These tell the adult so."""

from datetime import date

from numbersense.language import msg
from numbersense.records import keeping
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.ui.controls import tool
from numbersense.ui.tree import Node, el, icon

ASK_RESTORE = msg("site.ask-restore", most=keeping.MOST_SET_ASIDE)


class Browser:
    """What the page has found out."""

    has_promised = False  # not to clear the records to make room


def reminder(store: Store) -> Node | None:
    """For the home screen: until the first backup, and again whenever one is overdue."""
    last = keeping.last_backup(store)
    is_overdue = Outbox.of(store).read(lambda db: keeping.is_overdue(db, last))
    if not store.path.exists():
        words, action = msg("site.kept-here"), msg("site.have-a-backup")
    elif is_overdue or not last:
        words, action = msg("site.overdue" if is_overdue else "site.kept-here"), msg("site.back-up")
    else:
        return None
    button = tool("records", "plain", action)
    return el(".row.backup-reminder", el("p", words), button, marks={"overdue": is_overdue})


def card(store: Store) -> Node:
    last = keeping.last_backup(store)
    earlier = (
        tool(
            "set-aside",
            "plain",
            icon("download"),
            msg("site.set-aside", day=when.date(), time=f"{when:%H:%M}"),
            value=path.name,
        )
        for path, when in keeping.set_aside(store).items()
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
