"""What can be printed."""

from numbersense.core.checks import InputError, one_of
from numbersense.records import classes
from numbersense.records.store import Store
from numbersense.reports.school import ClassReport, report_on
from numbersense.reports.scores import Period

PAPERS = {"a4": "A4", "letter": "Letter"}
SHEETS = {
    "heart-battle": "Heart Battle sheet",
    "double-trouble": "Double Trouble score card",
    "rules": "Rule sheet",
    "tick-sheet": "Tick sheet",
    "report": "Pages for parents' evening",
}


def pdf(store: Store, what: str, name: str | None = None, paper: str = "a4", period: Period | None = None) -> bytes:
    """A tick sheet takes a class's name, and a report a child's or a class's."""
    from numbersense.paper import (
        games,
        school,  # fpdf is slow to load
    )
    from numbersense.paper.sheet import Sheet

    sheet = Sheet(one_of("unknown.paper", paper.lower(), PAPERS))
    if one_of("unknown.sheet", what, SHEETS) == "report":
        if not name:
            raise InputError("Whose report? Give the name of a child or a class.")
        with store.reading() as db:
            report = report_on(db, name, period)
        if isinstance(report, ClassReport) and not report.children:
            raise InputError(f"{name} has no children yet. Add its class list first.")
        for child in report.children if isinstance(report, ClassReport) else [report]:
            school.family_page(sheet, child, period or Period())
    elif what == "tick-sheet":
        with store.reading() as db:
            names = [child.name for child in classes.members(db, classes.find(db, name))] if name else []
        school.tick_sheet(sheet, name or "", names)
    else:
        {"heart-battle": games.heart_battle, "double-trouble": games.score_card, "rules": games.rules}[what](sheet)
    return bytes(sheet.output())


def name_warning(store: Store, name: str | None) -> str:
    """What to tell the adult if a child's or a class's pages hold a name that cannot be printed, or else nothing."""
    if not name:
        return ""
    from numbersense.paper import lettering  # fontTools is slow to load

    with store.reading() as db:
        room = classes.named(db, name)
        names = [name, *(child.name for child in (classes.members(db, room) if room else []))]
    spoilt = [each for each in names if lettering.fonts_for(each)[1]]
    if not spoilt:
        return ""
    return (
        f'Some letters in these names cannot be printed on this computer, and show as "?": {", ".join(spoilt)}. '
        "Write them in by hand, or rename them in other letters before you print."
    )
