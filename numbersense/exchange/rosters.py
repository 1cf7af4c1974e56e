"""Adding a class list to the records."""

from collections import Counter
from collections.abc import Collection, Sequence, Set
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple

from numbersense.core.checks import InputError, clean_name, name_key, sort_key
from numbersense.exchange import matching
from numbersense.exchange.class_lists.names import Name
from numbersense.exchange.matching import Lookalikes, Match, Outcome
from numbersense.language import Text, listed, msg
from numbersense.records import children, classes, log
from numbersense.records.children import Child
from numbersense.records.store import Db, Store

MOST_NAMESAKES = 10  # offered for one name


@dataclass(frozen=True)
class Plan:
    names: list[Name]  # the list's names that are not in the class yet
    matches: list[Match]  # one for each name
    if_moving: list[Outcome | str]  # each one's choice, if those whom the records know are to move
    already_there: int
    is_a_new_year: bool
    classmates: list[Child]  # in a new year, everybody in the classes that are moving up

    @property
    def known(self) -> set[str]:
        """The ids of the children here who will join the class."""
        return {match.choice for match in self.matches} - set(Outcome)

    @property
    def staying(self) -> list[Child]:
        moving = self.known
        return [child for child in self.classmates if child.id not in moving] if moving else []

    @property
    def undecided(self) -> dict[int, Match]:
        """By their place in `names`. Nobody is added while there are any."""
        return {place: match for place, match in enumerate(self.matches) if match.choice == Outcome.UNDECIDED}

    def moving(self) -> "Plan":
        return self._choosing(self.if_moving)

    def as_other_children(self) -> "Plan":
        return self._choosing([match.choice or Outcome.NEW for match in self.matches])

    def _choosing(self, choices: Sequence[Outcome | str]) -> "Plan":
        return replace(self, matches=[replace(m, choice=c) for m, c in zip(self.matches, choices, strict=True)])


class Summary(NamedTuple):
    new: int
    moved: int  # they bring their answers with them


@dataclass
class Moves:
    """What the adult has said about children who are in the records already."""

    all_move: bool | None = None  # until it is said, they move if the list looks like a new year's
    # The key is a place and a name, so that a choice lapses when a correction changes either.
    chosen: dict[tuple[int, str], Outcome | str] = field(default_factory=dict)

    def are_moving(self, planned: Plan) -> bool | None:
        return True if self.all_move is None and planned.is_a_new_year else self.all_move

    def note_changes(self, shown: Sequence[Match], chosen: Sequence[Match]) -> None:
        for place, match in enumerate(chosen):
            if match != shown[place]:
                self.chosen[place, match.name] = match.choice

    def applied_to(self, planned: Plan) -> Plan:
        if (are_moving := self.are_moving(planned)) is not None:
            planned = planned.moving() if are_moving else planned.as_other_children()
        matches = [
            replace(match, choice=self.chosen.get((place, match.name), match.choice))
            for place, match in enumerate(planned.matches)
        ]
        return replace(planned, matches=matches)


def plan(db: Db, class_name: str, names: Sequence[Name]) -> Plan:
    """Nobody leaves another class unless the adult says so. A child with no class joins, if the name is only theirs."""
    room = classes.named(db, class_name)
    members = set(classes.members(db, room) if room else ())
    unlisted = {child.id for child in members}
    new = [name for name in names if not (unlisted and _take(children.namesakes(db, str(name)), unlisted))]
    renamed = [_take(children.formerly_called(db, str(name)), unlisted) for name in new]
    uses = Counter(name_key(str(name)) for name, member in zip(new, renamed, strict=True) if not member)
    namesakes = {key: _namesakes_elsewhere(db, key, members, uses) for key in uses}
    movers = {key: iter(_movers(found, uses[key], members)) for key, found in namesakes.items()}
    spoken_for = {child.id for child in chain(members, *namesakes.values())} - unlisted
    everyone = children.everyone(db)
    similar = Lookalikes(child for child in everyone if child.id not in spoken_for)

    def proposed(name: Name, member: Child | None) -> tuple[Match, Outcome | str]:
        """The name's match, and the choice that replaces the match's own if the children move."""
        if member:
            note = msg("list-match.renamed", child=member.name)
            return Match(str(name), Outcome.NOBODY, note, (member,)), Outcome.NOBODY
        if not (found := namesakes[key := name_key(str(name))]):
            match = similar.pointed_out(Match(str(name)), name)
            choice = Outcome.UNDECIDED if any(child.id in unlisted for child in match.namesakes) else Outcome.NEW
            is_in_a_class = any(child.class_name for child in match.namesakes)
            return replace(match, choice=choice), Outcome.UNDECIDED if is_in_a_class else Outcome.NEW
        match = Match(str(name), note=_about(db, found), namesakes=found)
        if len(found) == uses[key] == 1 and not found[0].class_name and name_key(found[0].full_name) == key:
            match = replace(match, choice=found[0].id)
        elif room or any(log.count(db, child.id) for child in found):  # it may be this very child
            match = replace(match, choice=Outcome.UNDECIDED)
        return match, next(movers[key], Outcome.NEW)

    proposals = list(map(proposed, new, renamed))
    in_classes = sum(uses[key] for key, found in namesakes.items() if any(child.class_name for child in found))
    there = len(members) - len(unlisted)
    # One name in two classes may be chance, but half of a list means that a class is moving up.
    is_a_new_year = not there and in_classes >= max(2, len(new) / 2)
    matches, if_moving = [match for match, _ in proposals], [choice for _, choice in proposals]
    return Plan(
        new, matches, if_moving, there, is_a_new_year, _classmates(everyone, if_moving) if is_a_new_year else []
    )


def _classmates(everyone: Sequence[Child], ids: Sequence[Outcome | str]) -> list[Child]:
    moving = set(ids)
    rooms = Counter(child.class_name for child in everyone if child.id in moving and child.class_name)
    return [child for child in everyone if rooms[child.class_name] > 1]


def _take(found: Sequence[Child], unlisted: set[str]) -> Child | None:
    """Pairs a line of the list with a member who has no line yet, so that two children with one name stay two."""
    member = next((child for child in found if child.id in unlisted), None)
    if member:
        unlisted.remove(member.id)
    return member


def _namesakes_elsewhere(db: Db, key: str, members: Set[Child], listed_keys: Collection[str]) -> tuple[Child, ...]:
    """Those outside the class who have the name, and those who had it and do not come by their new one."""
    now = [child for child in children.namesakes(db, key) if child not in members]
    before = [child for child in children.formerly_called(db, key) if name_key(child.full_name) not in listed_keys]
    return tuple(now + before)[:MOST_NAMESAKES]


def _movers(namesakes: Sequence[Child], uses: int, members: Set[Child]) -> list[Outcome | str]:
    """Classmates of one name move together if the list has room for them all. Otherwise only the adult knows who."""
    are_classmates = len({child.class_name for child in namesakes}) == 1
    if are_classmates and len(namesakes) <= uses and namesakes[0] not in members:
        return [child.id for child in namesakes]
    return [Outcome.UNDECIDED] * len(namesakes)


def _about(db: Db, namesakes: Sequence[Child]) -> Text:
    known = [msg("list-match.with-answers", child=c.placed_name, count=log.count(db, c.id)) for c in namesakes]
    return msg("list-match.could-be", children=listed(known, msg("list-match.could-be-between"))) if known else ""


def carry_out(db: Db, class_name: str, planned: Plan) -> None:
    if undecided := planned.undecided.values():
        raise InputError(msg("list-match.say-who", count=len(undecided), name=next(iter(undecided)).name))
    for id, uses in Counter(match.choice for match in planned.matches).items():
        if uses > 1 and (child := children.with_id(db, id)):
            raise InputError(msg("list-match.chosen-twice", child=child.label))
    room = classes.find_or_add(db, class_name)
    for name, match in zip(planned.names, planned.matches, strict=True):
        if known := matching.child_of(db, match):
            if not _is_out_of_date(db, name, known):
                known = children.rename(db, known, *name)
            if known.class_name != room.name:
                classes.move(db, known, room)
        elif match.choice != Outcome.NOBODY:
            children.add(db, Child(given=name.given, family=name.family), room.id)


def _is_out_of_date(db: Db, name: Name, known: Child) -> bool:
    """Whether the list has a former name, or the name without its accents. Neither may replace the child's own."""
    written, own = name_key(str(name)), name_key(known.full_name)
    return (written != own and written == sort_key(own)) or known in children.formerly_called(db, written)


def add_as_previewed(store: Store, class_name: str, names: Sequence[Name], moves: Moves, known: set[str]) -> bool:
    """Adds nobody, and returns False, unless the children here who would join are still those in `known`."""
    with store.writing() as db:
        planned = moves.applied_to(plan(db, class_name, names))
        if planned.known != known:
            return False
        carry_out(db, clean_name(class_name), planned)
    return True


def summary(planned: Plan) -> Summary:
    return Summary(sum(match.choice == Outcome.NEW for match in planned.matches), len(planned.known))
