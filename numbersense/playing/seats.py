"""The seats at a table, and the children who can be asked."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Self

from numbersense.characters import friends
from numbersense.host import Host, Viewer
from numbersense.language import Language, Text, for_setting, msg
from numbersense.records import children
from numbersense.records.children import Child
from numbersense.records.outbox import Outbox
from numbersense.records.store import Db


class SeatKind(StrEnum):
    CHILD = "child"
    GROWN_UP = "grown-up"
    ROBOT = "robot"
    FRIEND = "friend"  # one of the island's, who plays as the robot does
    TEAM = "team"


class Team(StrEnum):
    BLUE = "blue"
    RED = "red"


@dataclass(frozen=True)
class Seat:
    kind: SeatKind
    name: Text  # the name that the viewer is allowed to see
    child: Child | None = None  # only a child has a record
    is_new: bool = False  # a new child is saved only when they first play
    team: Team | None = None
    number: int = 0  # tells robots apart, where there are several; or a friend's look

    @property
    def id(self) -> str:
        return self.child.id if self.child else ""

    @property
    def is_robot(self) -> bool:
        return self.kind in (SeatKind.ROBOT, SeatKind.FRIEND)

    @property
    def language(self) -> Language:
        return for_setting(self.child.language if self.child else "")

    @classmethod
    def of(cls, child: Child, viewer: Viewer) -> Self:
        return cls(SeatKind.CHILD, viewer.name_of(child), child)

    @classmethod
    def grown_up(cls, name: str = "") -> Self:
        return cls(SeatKind.GROWN_UP, name or msg("setup.grown-up"))

    @classmethod
    def robot(cls, number: int = 0) -> Self:
        name = msg("setup.robot-numbered", number=number) if number else msg("setup.robot")
        return cls(SeatKind.ROBOT, name, number=number)

    @classmethod
    def for_friend(cls, look: int) -> Self:
        return cls(SeatKind.FRIEND, friends.name_of(look), number=look)

    @classmethod
    def for_team(cls, team: Team) -> Self:
        return cls(SeatKind.TEAM, msg(f"class.{team}"), team=team)

    @classmethod
    def for_name(cls, name: str, host: Host) -> Self:
        """A seat for the child of that name, who is new if the records have no such child."""
        known = host.outbox.read(lambda db: children.named(db, name))
        return cls.of(known, host.viewer) if known else cls.for_newcomer(Child(given=name), host)

    @classmethod
    def for_newcomer(cls, child: Child, host: Host) -> Self:
        child = host.outbox.read(lambda db: children.newcomer(db, child)) or child
        return cls(SeatKind.CHILD, host.viewer.name_of(child), child, is_new=True)

    def enrol(self, outbox: Outbox) -> None:
        if self.is_new and (child := self.child):
            outbox.save(lambda db: children.enrol(db, child))


def updated(db: Db, seats: dict[int, Seat], viewer: Viewer) -> dict[int, Seat]:
    """The seats with current names. A child who has been deleted, or merged into another player, is left out."""
    kept: dict[int, Seat] = {}
    for place, seat in seats.items():
        child = children.with_id(db, seat.id) if seat.id else None
        if child and all(other.id != child.id for other in kept.values()):
            kept[place] = Seat.of(child, viewer)
        elif not seat.id or (seat.is_new and not child and not children.was_deleted(db, seat.id)):
            kept[place] = seat
    return kept


@dataclass(frozen=True)
class Participants:
    """The children of one table, as the records have them now."""

    by_id: dict[str, Child] = field(default_factory=dict)  # includes children's old ids from before a merge
    present: tuple[str, ...] = ()

    @classmethod
    def of(cls, db: Db, members: Iterable[Child], absent: Iterable[str] = ()) -> Self:
        own, away = {child.id: child for child in members}, set(absent)
        earlier = {id: own[now] for id, now in children.aliases(db, own).items()}
        return cls(own | earlier, tuple(id for id in own if id not in away))

    @property
    def children(self) -> list[Child]:
        return [child for id, child in self.by_id.items() if id == child.id]

    @cached_property
    def short_names(self) -> dict[str, str]:
        return short_names(self.children)

    def current_id(self, id: str) -> str:
        return self.by_id[id].id if id in self.by_id else id


def short_names(members: Collection[Child]) -> dict[str, str]:
    """Each child's first name, plus as much of the family name as makes it unique, plus any namesake's number."""
    forms = {c.full_name: (c.given, f"{c.given} {c.family[:1]}".strip(), c.full_name) for c in members}
    uses = Counter(form for own in forms.values() for form in set(own))
    short = {name: next((form for form in own if uses[form] == 1), name) for name, own in forms.items()}
    return {c.id: f"{short[c.full_name]} ({c.twin})" if c.numbered else short[c.full_name] for c in members}
