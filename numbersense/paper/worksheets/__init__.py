"""A page for each child at their own level, and then the answers."""

from datetime import date

from numbersense.core.checks import InputError, one_of
from numbersense.language import Theme, Words, for_setting, msg, using
from numbersense.paper.sheet import Sheet
from numbersense.paper.worksheets.answers import answer_pages
from numbersense.paper.worksheets.page import childs_page
from numbersense.paper.worksheets.setting import worksheet_for
from numbersense.records import children, classes, documents, groups
from numbersense.records.groups import Only
from numbersense.records.store import Store
from numbersense.tutor.skills import SKILLS


def draw(sheet: Sheet, store: Store, name: str | None, skill: str | None, only: Only = None) -> None:
    """For the class of that name, or else the child. Without a skill, a page follows set work, or else need."""
    if not name:
        raise InputError(msg("printing.whose-worksheet"))
    skill, day = one_of("unknown.skill", skill, SKILLS) if skill else None, date.today()
    with store.reading() as db:
        room = classes.named(db, name)
        pupils = groups.among(db, room.id, only) if room else [children.find(db, name)]
        worksheets = [worksheet_for(db, child, day, skill) for child in pupils]
        words = Words(Theme(documents.settings(db).get("theme", Theme.BATTLE)))
    if not pupils:
        raise InputError(msg("printing.empty-class", name=name))
    for child, worksheet in zip(pupils, worksheets, strict=True):
        with using(for_setting(child.language)):
            childs_page(sheet, worksheet, words)
    answer_pages(sheet, room.name if room else pupils[0].name, worksheets)
