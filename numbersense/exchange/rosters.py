"""Adding a class list to the records."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from numbersense.core.checks import InputError, clean_name, name_key
from numbersense.exchange import matching
from numbersense.exchange.lookalikes import Lookalikes
from numbersense.exchange.matching import Match, Outcome
from numbersense.exchange.roster_reader import Name
from numbersense.language import Text, listed, msg
from numbersense.records import children, classes, log
from numbersense.records.children import Child
from numbersense.records.store import Db, Store

MOST_NAMESAKES = 10  # offered for one name


@dataclass(frozen=True)
class Plan:
    names: list[Name]  # those who are not in the class yet
    matches: list[Match]  # one for each
    movers: dict[int, Child]  # by their place in `names`: the only child of that name, who is in another class
    movers_have_answers: bool

    @property
    def is_a_new_year(self) -> bool:
        """One name in two classes is chance. Half of a list is not."""
        return len(self.movers) >= 2 and 2 * len(self.movers) >= len(self.names)

    @property
    def known(self) -> set[str]:
        """The ids of the children here who will join the class."""
        return {match.choice for match in self.matches} - {Outcome.NEW, Outcome.NOBODY}

    def moving(self) -> "Plan":
        moved = (replace(m, choice=self.movers[n].id) if n in self.movers else m for n, m in enumerate(self.matches))
        return replace(self, matches=list(moved))


class Summary(NamedTuple):
    new: int
    moved: int  # they bring their answers with them


@dataclass
class Moves:
    """What the adult has said about children who are in the records already."""

    all_move: bool | None = None  # until it is said, they move if the list looks like a new year's
    # By place and name, as a correction may shift both.
    chosen: dict[tuple[int, str], Outcome | str] = field(default_factory=dict)

    def are_moving(self, planned: Plan) -> bool:
        return planned.is_a_new_year if self.all_move is None else self.all_move

    def note_changes(self, shown: Sequence[Match], chosen: Sequence[Match]) -> None:
        for place, match in enumerate(chosen):
            if match != shown[place]:
                self.chosen[place, match.name] = match.choice

    def applied_to(self, planned: Plan) -> Plan:
        if self.are_moving(planned):
            planned = planned.moving()
        matches = [
            replace(match, choice=self.chosen.get((place, match.name), match.choice))
            for place, match in enumerate(planned.matches)
        ]
        return replace(planned, matches=matches)


def _newcomers(db: Db, class_name: str, names: Sequence[Name]) -> list[Name]:
    """Names are counted, so importing again adds nobody, and two children with one name stay two."""
    room = classes.named(db, class_name)
    there = Counter(name_key(child.full_name) for child in classes.members(db, room)) if room else Counter[str]()
    new = []
    for name in names:
        there[name_key(str(name))] -= 1
        if there[name_key(str(name))] < 0:
            new.append(name)
    return new


def plan(db: Db, class_name: str, names: Sequence[Name]) -> Plan:
    """Nobody leaves another class unless the adult says so. A child with no class joins, if the name is only theirs."""
    new, matches, movers = _newcomers(db, class_name, names), [], {}
    uses = Counter(name_key(str(name)) for name in new)
    in_the_list = {name_key(str(name)) for name in names}
    similar = Lookalikes(child for child in children.everyone(db) if name_key(child.full_name) not in in_the_list)

    @cache
    def namesakes(key: str) -> tuple[Child, ...]:
        others = (
            child
            for child in children.namesakes(db, key)
            if name_key(child.class_name) != name_key(class_name) or not child.class_name
        )
        return tuple(others)[:MOST_NAMESAKES]

    for place, name in enumerate(new):
        others = namesakes(key := name_key(str(name)))
        only = others[0] if len(others) == uses[key] == 1 else None
        match = similar.pointed_out(Match(str(name), note=_about(db, others), namesakes=others), name)
        matches.append(replace(match, choice=only.id) if only and not only.class_name else match)
        if only and only.class_name:
            movers[place] = only
    return Plan(new, matches, movers, any(log.count(db, child.id) for child in movers.values()))


def _about(db: Db, namesakes: Sequence[Child]) -> Text:
    if not namesakes:
        return ""
    known = (msg("list-match.with-answers", child=c.placed_name, count=log.count(db, c.id)) for c in namesakes)
    return msg("list-match.same-name", children=listed(known, msg("list-match.same-name-between")))


def carry_out(db: Db, class_name: str, planned: Plan) -> None:
    room, placed = classes.find_or_add(db, class_name), set()
    for name, match in zip(planned.names, planned.matches, strict=True):
        if known := matching.child_of(db, match):
            if known.id in placed:
                raise InputError(msg("list-match.chosen-twice", child=known.label))
            placed.add(known.id)
            classes.move(db, children.rename(db, known, *name), room)
        elif match.choice != Outcome.NOBODY:
            children.add(db, Child(given=name.given, family=name.family), room.id)


def add_as_previewed(store: Store, class_name: str, names: Sequence[Name], moves: Moves, known: set[str]) -> bool:
    """Adds nobody, and returns False, unless the children here who would join are still those in `known`."""
    with store.writing() as db:
        planned = moves.applied_to(plan(db, class_name, names))
        if planned.known != known:
            return False
        carry_out(db, clean_name(class_name), planned)
    return True


def summary(planned: Plan) -> Summary:
    choices = Counter(match.choice for match in planned.matches)
    return Summary(choices[Outcome.NEW], choices.total() - choices[Outcome.NEW] - choices[Outcome.NOBODY])
