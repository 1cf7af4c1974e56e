"""The page for choosing something to print."""

from functools import partial

from numbersense.core.checks import one_of
from numbersense.games.thinking import SOLITAIRES
from numbersense.language import Message, msg, sentences
from numbersense.paper import printing
from numbersense.paper.printing import Paper, SheetKind
from numbersense.records import classes, groups
from numbersense.records.children import Child
from numbersense.records.groups import Only
from numbersense.records.store import Store
from numbersense.reports.scores import Period
from numbersense.screens.adult.downloads import file_name
from numbersense.screens.projector import whom
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import select, tool
from numbersense.ui.outcomes import Download, Slow
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon

PAPERS = {Paper.A4: msg("printing.a4"), Paper.LETTER: msg("printing.letter")}
GAME_SHEETS = {
    SheetKind.HEART_BATTLE: msg("printing.heart-battle"),
    SheetKind.DOUBLE_TROUBLE: msg("printing.double-trouble"),
    SheetKind.RULES: msg("printing.rules"),
    **{SheetKind(game): msg(f"game.{game}") for game in SOLITAIRES},
}
LEVELLED_SHEETS = {kind: msg(f"printing.{kind}") for kind in (SheetKind.BOOKLET, SheetKind.POCKET_CARD, SheetKind.KIT)}
GROUP_SHEETS = {
    SheetKind.TICK_SHEET: msg("printing.tick-sheet"),
    SheetKind.REPORT: msg("printing.report"),
    SheetKind.TERM: msg("school.sheet"),
}
CLASS_SHEETS = {SheetKind.CARDS: msg("printing.cards")}


class PrintScreen(Screen):
    def __init__(self, store: Store, who: Child | str | None, period: Period | None = None, only: Only = None) -> None:
        """`who` is a child, or a class's name."""
        self.store, self.who, self.period = store, who, period or Period()
        self.caution = printing.name_warning(store, who.name if isinstance(who, Child) else who)
        self.only = only

    @property
    def sheets(self) -> dict[SheetKind, Message]:
        if self.who is None:
            return LEVELLED_SHEETS | GAME_SHEETS
        if isinstance(self.who, Child):
            return LEVELLED_SHEETS | GAME_SHEETS | {SheetKind.REPORT: msg("printing.child-report", name=self.who.name)}
        return LEVELLED_SHEETS | GAME_SHEETS | GROUP_SHEETS | (CLASS_SHEETS if self.only is None else {})

    def frame(self) -> Frame:
        buttons = (tool("pdf", "plain", icon("download"), title, value=kind) for kind, title in self.sheets.items())
        dates = sentences(msg("printing.dates", **self.period.values), msg("printing.choose-dates"))
        return Frame(
            el(
                ".page",
                el(".row", el("h2", msg("printing.title")), self._whom()),
                el("p", msg("printing.how")),
                el("p.caution", self.caution, role="status"),
                el(".row", select(msg("printing.paper"), "paper", PAPERS.items(), Paper.A4)),
                _worksheets(self.who) if self.who else None,
                el(
                    ".card",
                    el("h3", msg("printing.other-sheets")) if self.who else None,
                    el(".row", *buttons),
                    el("p", dates) if SheetKind.REPORT in self.sheets else None,
                ),
            )
        )

    def _whom(self) -> Node | None:
        if not isinstance(self.who, str):
            return None
        with self.store.reading() as db:
            room = classes.find(db, self.who)
            return whom.button(
                groups.title(db, room, None if self.only is None else groups.among(db, room.id, self.only))
            )

    @on("whom")
    def on_whom(self, tap: Tap) -> Screen:
        with self.store.reading() as db:
            room = classes.find(db, str(self.who))
        return whom.WhomScreen(self.store, room, self.only, partial(setattr, self, "only"))

    @on("pdf")
    def on_pdf(self, tap: Tap) -> Slow:
        kind = one_of("unknown.sheet", tap.value, SheetKind)
        who = None if kind in GAME_SHEETS else self.who
        key, name = (who.id, who.name) if isinstance(who, Child) else (who, who or "")
        work = partial(
            printing.pdf, self.store, kind, key, tap.text("paper"), self.period, tap.text("skill"), self.only
        )
        return Slow(msg("printing.busy"), work, partial(Download, file_name(kind, name, ending="pdf")))


def _worksheets(who: Child | str) -> Node:
    title = msg("printing.child-worksheet", name=who.name) if isinstance(who, Child) else msg("printing.worksheet")
    skills = [("", msg("printing.needed")), *((name, skill.title) for name, skill in SKILLS.items())]
    return el(
        ".card",
        el("h3", msg("printing.worksheets")),
        el("p", msg("printing.about-worksheets")),
        el(
            ".row",
            select(msg("printing.skill"), "skill", skills),
            tool("pdf", "plain", icon("download"), title, value=SheetKind.WORKSHEET),
        ),
    )
