"""Which child here a name in a file stands for. It is proposed, shown to the adult, and can be changed."""

from dataclasses import dataclass, replace

from numbersense.core.checks import InputError
from numbersense.records import children
from numbersense.records.children import Child
from numbersense.records.store import Db

NEW, NOBODY, UNDECIDED = "new", "nobody", ""


@dataclass(frozen=True)
class Match:
    name: str  # as the file has it
    choice: str = NEW  # a child's id, or one of the three above
    note: str = ""  # why, where the adult should look
    namesakes: tuple[Child, ...] = ()  # those here who have that name
    is_certain: bool = False  # the file has the child's own id


def chosen(db: Db, match: Match, answer: str) -> Match:
    """`answer` is NEW, NOBODY, or a child's id or name."""
    return replace(match, choice=answer if answer in (NEW, NOBODY, UNDECIDED) else children.find(db, answer).id)


def child_of(db: Db, match: Match) -> Child | None:
    if match.choice == UNDECIDED:
        names = " or ".join(f'"{child.label}"' for child in match.namesakes)
        raise InputError(f'Nothing was added. "{match.name}" could be {names}. Say which (--who on the command line).')
    if match.choice in (NEW, NOBODY):
        return None
    if child := children.with_id(db, match.choice):
        return child
    raise InputError(f'Nothing was added. The child chosen for "{match.name}" has just been deleted. Choose again.')


def outcome(db: Db, match: Match) -> str:
    if child := children.with_id(db, match.choice):
        return str(child.placed_name)
    return {NEW: "a new child", NOBODY: "left out"}.get(match.choice, "not decided")
