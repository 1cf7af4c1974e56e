"""What can be printed."""

from enum import StrEnum

from numbersense.core.checks import InputError, one_of
from numbersense.language import Text, for_setting, listed, msg, using
from numbersense.records import children, classes, groups
from numbersense.records.groups import Only
from numbersense.records.store import Store
from numbersense.reports.child import ChildReport
from numbersense.reports.school import ClassReport, report_on
from numbersense.reports.scores import Period


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class SheetKind(StrEnum):
    HEART_BATTLE = "heart-battle"
    DOUBLE_TROUBLE = "double-trouble"
    RULES = "rules"
    SHIELDS = "shields"
    RACE = "race"
    WALL = "wall"
    SPLIT = "split"
    BIG_HEARTS = "big-hearts"
    BOOKLET = "booklet"
    POCKET_CARD = "pocket-card"
    KIT = "kit"
    TICK_SHEET = "tick-sheet"
    REPORT = "report"
    TERM = "term"
    WORKSHEET = "worksheet"
    CARDS = "cards"


def pdf(
    store: Store,
    what: str,
    name: str | None = None,
    paper: str = Paper.A4,
    period: Period | None = None,
    skill: str | None = None,
    only: Only = None,
) -> bytes:
    """A tick sheet, a term or cards take a class's name. The games' own sheets take none, and the rest take either."""
    from numbersense.paper import (
        booklet,
        cards,
        family,
        games,
        kit,
        pocket_card,
        school,
        term,
        thinking_games,
        worksheets,
    )
    from numbersense.paper.players import Players
    from numbersense.paper.sheet import Sheet  # fpdf is slow to load

    sheet = Sheet(one_of("unknown.paper", paper.lower(), Paper))
    at_a_level = {SheetKind.BOOKLET: booklet.draw, SheetKind.POCKET_CARD: pocket_card.draw, SheetKind.KIT: kit.draw}
    match one_of("unknown.sheet", what, SheetKind):
        case SheetKind.HEART_BATTLE:
            games.heart_battle(sheet)
        case SheetKind.DOUBLE_TROUBLE:
            games.score_card(sheet)
        case SheetKind.RULES:
            games.rules(sheet)
        case SheetKind.WORKSHEET:
            worksheets.draw(sheet, store, name, skill, only)
        case SheetKind.TICK_SHEET:
            school.tick_sheet(sheet, name or "", _names_in(store, name, only))
        case SheetKind.CARDS:
            cards.draw(sheet, store, name)
        case SheetKind.REPORT:
            for child in _reports_on(store, name, period, only):
                with using(for_setting(child.child.language)):
                    family.family_page(sheet, child)
        case SheetKind.TERM:
            term.term_summary(sheet, store, name, period or Period(), only)
        case kind if kind in at_a_level and not name:
            at_a_level[kind](sheet, None)
        case kind if kind in at_a_level and name:
            with store.reading() as db:
                players = Players.named(db, name, only)
            with using(players.language):
                at_a_level[kind](sheet, players)
        case game:
            thinking_games.draw(sheet, game)
    return bytes(sheet.output())


def _names_in(store: Store, class_name: str | None, only: Only) -> list[str]:
    with store.reading() as db:
        return [child.name for child in groups.among(db, classes.find(db, class_name).id, only)] if class_name else []


def _reports_on(store: Store, name: str | None, period: Period | None, only: Only) -> list[ChildReport]:
    if not name:
        raise InputError(msg("printing.whose-report"))
    with store.reading() as db:
        if not classes.named(db, name) and (child := children.find(db, name)).class_name:
            name, only = child.class_name, frozenset([child.id])  # a pupil's letter is the same when printed alone
        report = report_on(db, name, period, only)
    if not isinstance(report, ClassReport):
        return [report]
    if not report.children:
        raise InputError(msg("printing.empty-class", name=name))
    return [report.whole.with_its_need(own) for own in report.children]


def name_warning(store: Store, name: str | None) -> Text:
    """What to tell the adult if a child's or a class's pages hold a name that cannot be printed, or else nothing."""
    if not name:
        return ""
    from numbersense.paper import lettering  # fontTools is slow to load

    with store.reading() as db:
        room = classes.named(db, name)
        names = [name, *(child.name for child in (classes.members(db, room) if room else []))]
    spoilt = [each for each in names if lettering.fonts_for(each)[1]]
    return msg("printing.unprintable", names=listed(spoilt)) if spoilt else ""
