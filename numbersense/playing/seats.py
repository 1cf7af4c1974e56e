"""Who sits at the table, and who is there to answer."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from numbersense.language import Language, Text, for_setting, msg
from numbersense.records import children
from numbersense.records.children import Child
from numbersense.records.outbox import Outbox
from numbersense.records.store import Db


class Sitter(StrEnum):
    CHILD = "child"
    GROWN_UP = "grown-up"
    ROBOT = "robot"
    TEAM = "team"


class Team(StrEnum):
    BLUE = "blue"
    RED = "red"


@dataclass(frozen=True)
class Seat:
    kind: Sitter
    name: Text
    child: Child | None = None  # only a child has a record
    is_new: bool = False  # then they may not be saved until they play
    team: Team | None = None
    number: int = 0  # of a robot, where there are several

    @property
    def id(self) -> str:
        return self.child.id if self.child else ""

    @property
    def is_robot(self) -> bool:
        return self.kind == Sitter.ROBOT

    @property
    def language(self) -> Language:
        return for_setting(self.child.language if self.child else "")

    @classmethod
    def of(cls, child: Child) -> Self:
        return cls(Sitter.CHILD, child.name, child)

    @classmethod
    def grown_up(cls, name: str = "") -> Self:
        return cls(Sitter.GROWN_UP, name or msg("setup.grown-up"))

    @classmethod
    def robot(cls, number: int = 0) -> Self:
        name = msg("setup.robot-numbered", number=number) if number else msg("setup.robot")
        return cls(Sitter.ROBOT, name, number=number)

    @classmethod
    def for_team(cls, team: Team) -> Self:
        return cls(Sitter.TEAM, msg(f"class.{team}"), team=team)

    @classmethod
    def for_name(cls, name: str, outbox: Outbox) -> Self:
        """The child of that name, or a new one."""
        known = outbox.read(lambda db: children.named(db, name))
        return cls.of(known) if known else cls.for_newcomer(Child(given=name), outbox)

    @classmethod
    def for_newcomer(cls, child: Child, outbox: Outbox) -> Self:
        child = outbox.read(lambda db: children.newcomer(db, child)) or child
        return cls(Sitter.CHILD, child.name, child, is_new=True)

    def enrol(self, outbox: Outbox) -> None:
        if self.is_new and (child := self.child):
            outbox.put(lambda db: children.enrol(db, child))


@dataclass(frozen=True)
class Company:
    """The children of one table, as the records have them now."""

    by_id: dict[str, Child] = field(default_factory=dict)  # also by ids from before a merge
    present: tuple[str, ...] = ()

    @classmethod
    def of(cls, db: Db, members: Iterable[Child], absent: Iterable[str] = ()) -> Self:
        own, away = {child.id: child for child in members}, set(absent)
        earlier = {id: own[now] for id, now in children.aliases(db).items() if now in own}
        return cls(own | earlier, tuple(id for id in own if id not in away))

    def id_now(self, id: str) -> str:
        return self.by_id[id].id if id in self.by_id else id

    def name(self, id: str) -> str:
        return self.by_id[id].name if id in self.by_id else ""


def as_now(db: Db, seats: dict[int, Seat]) -> dict[int, Seat]:
    """With new names, and without children who have gone, or have been merged into another at the table."""
    kept: dict[int, Seat] = {}
    for place, seat in seats.items():
        child = children.with_id(db, seat.id) if seat.id else None
        if child and all(other.id != child.id for other in kept.values()):
            kept[place] = Seat.of(child)
        elif not seat.id or (seat.is_new and not child and not children.was_deleted(db, seat.id)):
            kept[place] = seat
    return kept
