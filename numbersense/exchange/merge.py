"""Merging an export into the records: first a preview of who gets what, then all of it, or none."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from numbersense.core.checks import InputError, counted, name_key
from numbersense.exchange import matching, recognising, times
from numbersense.exchange.export_reader import Person, Reader, in_row, moment
from numbersense.exchange.matching import NOBODY, Match
from numbersense.records import children, classes, staging
from numbersense.records.children import Child
from numbersense.records.store import Db, Store


class Share(NamedTuple):
    """The new answers of one person in the file."""

    place: int
    person: Person
    answers: int


@dataclass(frozen=True)
class Preview:
    scratch: Path  # holds the answers
    shares: list[Share]
    matches: list[Match]  # one for each share
    already_there: int
    taken_back: int

    @property
    def coming(self) -> int:
        return sum(s.answers for s, match in zip(self.shares, self.matches, strict=True) if match.choice != NOBODY)


@dataclass
class Merged:
    already_there: int
    taken_back: int
    added: int = 0
    new_children: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        lines = [f"Added {self.added} answers; {self.already_there} were already there."]
        if self.taken_back:
            lines.append(f"Left out {counted(self.taken_back, 'answer')} that had been undone here.")
        if self.new_children:
            names = ", ".join(self.new_children[:10]) + "…" * (len(self.new_children) > 10)
            lines.append(f"New children: {names}. If one is already here under another name, merge the two.")
        return " ".join(lines)


def preview(store: Store, file: Path, scratch: Path, day_first: bool | None = None) -> Preview:
    """Changes nothing. `scratch` is a path for a new file, which must last until `carry_out`."""
    reader = Reader(file)
    with staging.opened(store, scratch) as db:
        staging.add(db, reader)
        _read_waiting_times(db, day_first)
        if clash := staging.first_clash(db):
            with in_row(clash[0]):
                raise InputError(f'the id "{clash[1]}" already belongs to another answer. Empty that cell.')
        tallies = staging.keep_only_the_new(db)
        matches = recognising.propose(db, reader.people, tallies)
    shares = [Share(place, person, tallies[place].new) for place, person in enumerate(reader.people)]
    shares = [share for share in shares if share.answers]
    known, taken_back = sum(t.known for t in tallies.values()), sum(t.taken_back for t in tallies.values())
    return Preview(scratch, shares, [matches[share.place] for share in shares], known, taken_back)


def _read_waiting_times(db: Db, day_first: bool | None) -> None:
    if day_first is None:
        day_first = times.day_comes_first(time for _, time in staging.waiting_times(db))

    def read(row: int, cell: str) -> tuple[float, int]:
        with in_row(row):
            return moment(row, cell, day_first)

    staging.set_times(db, read)


def carry_out(store: Store, planned: Preview) -> Merged:
    result, owners, added = Merged(planned.already_there, planned.taken_back), {}, list[tuple[Person, Child]]()
    with store.writing() as db:
        for (place, person, answers), match in zip(planned.shares, planned.matches, strict=True):
            if match.choice == NOBODY:
                continue
            child = matching.child_of(db, match) or _added_meanwhile(db, person, match) or _same_as(person, added)
            if not child:
                child = _add(db, person)
                added.append((person, child))
            elif person.room and not child.class_name and not match.is_certain:
                classes.move(db, child, classes.find_or_add(db, person.room))
            if person.id and not children.with_id(db, person.id):
                children.add_alias(db, person.id, child.id)
            owners[place] = child.id
            result.already_there += answers
        result.added = staging.move_into(db, planned.scratch, owners)
        result.new_children = [children.as_now(db, child).name for _, child in added]
    result.already_there -= result.added
    return result


def _added_meanwhile(db: Db, person: Person, match: Match) -> Child | None:
    """By the same file, imported in another window while this preview was open."""
    return None if match.is_certain else children.with_id(db, person.id)


def _same_as(person: Person, added: list[tuple[Person, Child]]) -> Child | None:
    """In a file with no ids, a row may spell the name in other capitals, or leave the class out."""
    for other, child in [] if person.id else added:
        rooms = {name_key(other.room), name_key(person.room)} - {""}
        if name_key(other.written) == name_key(person.written) and len(rooms) < 2:
            return child
    return None


def _add(db: Db, person: Person) -> Child:
    room = classes.find_or_add(db, person.room).id if person.room else None
    return children.add(db, Child(given=person.name.given, family=person.name.family, twin=person.twin), room)
