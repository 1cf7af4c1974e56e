"""Adding a class list to the records."""

from collections import Counter
from collections.abc import Sequence

from numbersense.checks import name_key
from numbersense.exchange.roster_reader import Name
from numbersense.records import children, classes
from numbersense.records.children import Child
from numbersense.records.store import Db


def newcomers(db: Db, class_name: str, names: Sequence[Name]) -> list[Name]:
    """Names are counted, so importing again adds nobody, and two children with one name stay two."""
    room = classes.named(db, class_name)
    there = Counter(name_key(child.full_name) for child in classes.members(db, room)) if room else Counter[str]()
    new = []
    for name in names:
        there[name_key(str(name))] -= 1
        if there[name_key(str(name))] < 0:
            new.append(name)
    return new


def add(db: Db, class_name: str, names: Sequence[Name]) -> list[Name]:
    new, room = newcomers(db, class_name, names), classes.find_or_add(db, class_name)
    for name in new:
        known = children.named(db, str(name))
        if known and not known.class_name:  # they have played here already, and keep their answers
            child = children.rename(db, known, *name)
        else:
            child = children.add(db, Child(given=name.given, family=name.family))
        classes.move(db, child, room)
    return new
