"""Adding a class list to the records."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from numbersense.core.checks import InputError, counted, name_key
from numbersense.exchange import matching
from numbersense.exchange.lookalikes import Lookalikes
from numbersense.exchange.matching import NEW, NOBODY, Match
from numbersense.exchange.roster_reader import Name
from numbersense.records import children, classes, log
from numbersense.records.children import Child
from numbersense.records.store import Db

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
        return {match.choice for match in self.matches} - {NEW, NOBODY}

    def moving(self) -> "Plan":
        moved = (replace(m, choice=self.movers[n].id) if n in self.movers else m for n, m in enumerate(self.matches))
        return replace(self, matches=list(moved))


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
    listed = {name_key(str(name)) for name in names}
    similar = Lookalikes(child for child in children.everyone(db) if name_key(child.full_name) not in listed)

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


def _about(db: Db, namesakes: Sequence[Child]) -> str:
    known = [f"{child.placed_name}, with {counted(log.count(db, child.id), 'answer')}" for child in namesakes]
    return f"The same name as {'; and '.join(known)}." if known else ""


def carry_out(db: Db, class_name: str, planned: Plan) -> None:
    room, placed = classes.find_or_add(db, class_name), set()
    for name, match in zip(planned.names, planned.matches, strict=True):
        if known := matching.child_of(db, match):
            if known.id in placed:
                raise InputError(f"Nothing was added. {known.label} is chosen for two names. Change one of them.")
            placed.add(known.id)
            classes.move(db, children.rename(db, known, *name), room)
        elif match.choice != NOBODY:
            children.add(db, Child(given=name.given, family=name.family), room.id)


def summary(planned: Plan) -> tuple[int, int]:
    """How many will be new, and how many will bring their answers with them."""
    choices = Counter(match.choice for match in planned.matches)
    return choices[NEW], choices.total() - choices[NEW] - choices[NOBODY]
