"""Whose answers an export holds."""

from collections.abc import Iterable

from numbersense.language import Text, listed, msg
from numbersense.records import children, classes, log
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.store import Db

Whose = Child | Class | None  # None is everyone
_MOST_NAMED = 10


def members(db: Db, whose: Whose) -> list[Child]:
    """Everyone does not include the made-up class."""
    if isinstance(whose, Child):
        return [children.reload(db, whose)]
    if whose:
        return classes.members(db, whose)
    made_up = {room.name for room in classes.every(db) if room.demo}
    return [child for child in children.everyone(db) if child.class_name not in made_up]


def likeliest(db: Db, open_report: Child | Class | None) -> Child | Class | None:
    """Whose export to offer first, or None if the adult must choose. In a family it is one child's."""
    real = members(db, None)
    rooms = {child.class_name for child in real}
    if isinstance(open_report, Class) and not open_report.demo:
        return open_report
    if isinstance(open_report, Child) and open_report.class_name in rooms:
        return open_report
    if len(rooms) != 1:
        return None
    if room := real[0].class_name:
        return classes.find(db, room)
    last = log.last_to_answer(db)
    return last if last in real else real[0]


def title(whose: Whose) -> Text:
    if isinstance(whose, Child):
        return whose.label
    return whose.name if whose else msg("export.everyone")


def described(whose: Whose, answered: Iterable[Child]) -> Text:
    """Names everybody who is in the file, and pupils by their class."""
    if whose:
        return title(whose)
    in_order = sorted(answered, key=lambda child: child.class_name)
    names = list(dict.fromkeys(child.class_name or child.name for child in in_order))
    first = listed(names[:_MOST_NAMED])
    return msg("export.and-more", names=first, count=len(names) - _MOST_NAMED) if names[_MOST_NAMED:] else first
