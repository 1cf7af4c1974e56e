"""Which child here a name in a file stands for. It is proposed, shown to the adult, and can be changed."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import permutations, product

from numbersense.core.checks import InputError, name_key, unaccented
from numbersense.exchange.class_lists.names import Name
from numbersense.exchange.class_lists.vocabulary import is_one
from numbersense.language import Text, listed, msg
from numbersense.records import children
from numbersense.records.children import Child
from numbersense.records.store import Db

_MOST_LOOKALIKES = 5  # for one name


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


class Lookalikes:
    """Finds children whose names are nearly the one in a file. They are pointed out to the adult, and never assumed.

    The names may differ in accents, punctuation, order or an extra word, or one of them may be only a first name.
    """

    def __init__(self, known: Iterable[Child]) -> None:
        self._by_name: defaultdict[str, list[Child]] = defaultdict(list)
        self._by_first_name: defaultdict[str, list[Child]] = defaultdict(list)
        self._by_two_words: defaultdict[tuple[str, str], list[Child]] = defaultdict(list)
        for child in known:
            for pair in product(_words(child.given)[:1], _words(child.family)):
                self._by_two_words[pair].append(child)
            self._by_name[_bare(child.full_name)].append(child)
            self._by_first_name[_bare(child.given)].append(child)

    def pointed_out(self, match: Match, name: Name) -> Match:
        whole, first = _bare(str(name)), _bare(name.given)
        if match.choice != Outcome.NEW or match.note or not first:
            return match
        pairs = permutations(_words(str(name)), 2)
        found = self._by_name[whole] or list({c: None for pair in pairs for c in self._by_two_words.get(pair, ())})
        if not found:
            found = self._by_name[first] if name.family else self._by_first_name[first]
        if not found:
            return match
        names = listed((child.placed_name for child in found[:_MOST_LOOKALIKES]), msg("list-match.could-be-between"))
        note = msg("list-match.could-be", children=names)
        return replace(match, note=note, namesakes=tuple(found[:_MOST_LOOKALIKES]))


def _words(name: str) -> list[str]:
    """The words of a name, without initials or the "de la" that many names share."""
    words = [bare for word in name.replace("-", " ").split() if len(bare := _bare(word)) > 1]
    return [word for word in words if not is_one(word, "particle")] or words


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, unaccented(name_key(name))))
