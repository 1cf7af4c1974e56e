"""Opening a class's table from its name and options."""

from collections.abc import Iterable
from typing import Any

from numbersense.core.checks import one_of
from numbersense.playing.classroom.table import ClassTable
from numbersense.playing.rules import Answering, ClassRules, rules_for
from numbersense.records import classes
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.screens.projector.table import ProjectorScreen

CLASS_GAME, CLASS_HEARTS = "quick", 3


def classroom(
    store: Store, name: str, absent: Iterable[str] | None = None, answering: str | None = None, **options: Any
) -> ProjectorScreen:
    outbox = Outbox.of(store)
    with store.reading() as db:
        room, names = classes.find(db, name), [absent] if isinstance(absent, str) else absent or []
        away = [classes.member_called(db, room, child).id for child in names]
    rules = rules_for(outbox, usual_hearts=CLASS_HEARTS, **{"game": CLASS_GAME, **options})
    way = Answering.ONE if answering is None else one_of("unknown.answering", answering, Answering)
    table = ClassTable(ClassRules(**vars(rules), answering=way), room, outbox, way_is_chosen=answering is not None)
    if absent is not None:
        table.mark_absent(away)
    return ProjectorScreen(table)
