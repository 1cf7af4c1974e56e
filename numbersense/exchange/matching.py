"""Which child here a name in a file stands for. It is proposed, shown to the adult, and can be changed."""

from dataclasses import dataclass, replace
from enum import StrEnum

from numbersense.core.checks import InputError
from numbersense.language import Text, listed, msg
from numbersense.records import children
from numbersense.records.children import Child
from numbersense.records.store import Db


class Outcome(StrEnum):
    """What becomes of a name that is given to no child here. The values are what follows --who."""

    NEW = "new"
    NOBODY = "nobody"
    UNDECIDED = ""


_OUTCOMES: dict[str, Text] = {
    Outcome.NEW: msg("list-match.outcome-new"),
    Outcome.NOBODY: msg("list-match.outcome-nobody"),
    Outcome.UNDECIDED: msg("list-match.outcome-undecided"),
}


@dataclass(frozen=True)
class Match:
    name: str  # as the file has it
    choice: Outcome | str = Outcome.NEW  # or a child's id
    note: Text = ""  # why, where the adult should look
    namesakes: tuple[Child, ...] = ()  # those here who have that name
    is_certain: bool = False  # the file has the child's own id


def chosen(db: Db, match: Match, answer: str) -> Match:
    """`answer` is an Outcome's value, or a child's id or name."""
    if answer in tuple(Outcome):
        return replace(match, choice=Outcome(answer))
    return replace(match, choice=children.find(db, answer).id)


def child_of(db: Db, match: Match) -> Child | None:
    if match.choice == Outcome.UNDECIDED:
        # As --who takes them.
        handles = (child.placed_handle if child.has_namesake else child.name for child in match.namesakes)
        names = listed((f'"{handle}"' for handle in handles), msg("list-match.undecided-between"))
        raise InputError(msg("list-match.undecided", name=match.name, children=names))
    if match.choice in (Outcome.NEW, Outcome.NOBODY):
        return None
    if child := children.with_id(db, match.choice):
        return child
    raise InputError(msg("list-match.just-deleted", name=match.name))


def outcome(db: Db, match: Match) -> Text:
    if child := children.with_id(db, match.choice):
        return child.placed_name
    return _OUTCOMES.get(match.choice, _OUTCOMES[Outcome.UNDECIDED])
