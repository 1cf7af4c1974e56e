"""Merging an export into the records: first a preview of who gets what, then all of it, or none."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from numbersense.core.answers import new_id
from numbersense.core.checks import name_key
from numbersense.exchange import matching, recognising, times
from numbersense.exchange.class_lists.names import Name
from numbersense.exchange.export_reader import Person, Reader, in_row, moment, refusal
from numbersense.exchange.matching import Match, Outcome
from numbersense.language import Text, listed, msg, sentences
from numbersense.records import children, classes, staging
from numbersense.records.children import Child
from numbersense.records.store import Db, Store

_MOST_NAMED = 10


class Share(NamedTuple):
    """The new answers of one person in the file."""

    place: int
    person: Person
    unknown: int  # answers whose ids are not in the records
    surplus: int = 0  # those of them to questions that the chosen child has answered already

    @property
    def answers(self) -> int:
        return self.unknown - self.surplus


class Source(NamedTuple):
    file: Path
    scratch: Path  # holds the file's answers
    day_first: bool | None
    encoding: str | None


@dataclass(frozen=True)
class Preview:
    source: Source
    shares: list[Share]
    matches: list[Match]  # one for each share
    known: int
    taken_back: int
    notes: Text  # about spoilt cells and doubtful spellings
    is_a_guess: bool  # the file is not Unicode, and nobody has named its encoding

    @property
    def taken(self) -> Iterator[tuple[Share, Match]]:
        return (pair for pair in zip(self.shares, self.matches, strict=True) if pair[1].choice != Outcome.NOBODY)

    @property
    def guessed_names(self) -> list[str]:
        """The children and classes that might be stored misspelt, if the encoding was guessed wrong."""
        names = [share.person.written for share, match in self.taken if match.choice == Outcome.NEW]
        names += [share.person.room for share, match in self.taken if not match.is_certain]
        return [name for name in dict.fromkeys(names) if self.is_a_guess and not name.isascii()]

    @property
    def coming(self) -> int:
        return sum(share.answers for share, _ in self.taken)

    @property
    def already_there(self) -> int:
        return self.known + sum(share.surplus for share in self.shares)


class _Overtaken(Exception):
    """The records have changed since the preview."""


@dataclass
class Merged:
    already_there: int
    taken_back: int
    added: int
    new_children: list[str]
    notes: Text

    @property
    def message(self) -> Text:
        lines = [msg("import.added", added=self.added, known=self.already_there)]
        if self.taken_back:
            lines.append(msg("import.left-out", count=self.taken_back))
        if self.new_children:
            key = "import.new-children-and-more" if len(self.new_children) > _MOST_NAMED else "import.new-children"
            lines += [msg(key, names=listed(self.new_children[:_MOST_NAMED])), msg("import.merge-advice")]
        return sentences(*lines, self.notes)


def preview(
    store: Store, file: Path, scratch: Path, day_first: bool | None = None, encoding: str | None = None
) -> Preview:
    """Changes nothing. `scratch` is a path for a new file, which must last until `carry_out`."""
    reader = Reader(file, encoding)
    with staging.opened(store, scratch) as db:
        staging.add(db, reader)
        _read_waiting_times(db, day_first)
        if clash := staging.first_clash(db):
            row, id = clash
            raise refusal(row, msg("import.id-taken", id=id))
        tallies = staging.keep_only_the_new(db)
        matches = recognising.propose(db, reader.people, tallies)
    shares = [Share(place, person, tallies[place].new) for place, person in enumerate(reader.people)]
    shares = [share for share in shares if share.unknown]
    known, taken_back = sum(t.known for t in tallies.values()), sum(t.taken_back for t in tallies.values())
    source = Source(file, scratch, day_first, encoding)
    found = Preview(source, shares, [], known, taken_back, reader.notes, reader.is_a_guess)
    found = with_matches(store, found, [matches[share.place] for share in shares])
    # After a merge, a child who is certainly here may have nothing new after all.
    kept = [(share, match) for share, match in found.taken if share.answers or not match.is_certain]
    known += sum(share.unknown for share in found.shares) - sum(share.unknown for share, _ in kept)
    return replace(found, shares=[share for share, _ in kept], matches=[match for _, match in kept], known=known)


def with_matches(store: Store, planned: Preview, matches: Sequence[Match]) -> Preview:
    """The preview with these choices. It counts again, because which answers are new depends on who gets them."""
    planned = replace(planned, matches=list(matches))
    with store.reading() as db:
        owners = _owners(db, planned)
    surplus = staging.surplus(planned.source.scratch, owners)
    return replace(planned, shares=[share._replace(surplus=surplus.get(share.place, 0)) for share in planned.shares])


def _read_waiting_times(db: Db, day_first: bool | None) -> None:
    if day_first is None:
        day_first = times.day_comes_first(time for _, time in staging.waiting_times(db))

    def read(row: int, cell: str) -> tuple[float, int]:
        with in_row(row):
            return moment(row, cell, day_first)

    staging.set_times(db, read)


def carry_out(store: Store, planned: Preview) -> Merged:
    with store.writing() as db:
        return _merged(db, planned)


def carry_out_as_shown(store: Store, shown: Preview) -> Merged | Preview:
    """If it would no longer add what was shown, it adds nothing, and gives a new preview with the same choices."""
    with suppress(_Overtaken), store.writing() as db:
        if (merged := _merged(db, shown)).added != shown.coming:
            raise _Overtaken
        return merged
    before = {share.place: match for share, match in zip(shown.shares, shown.matches, strict=True)}
    fresh = preview(store, *shown.source)
    pairs = zip(fresh.shares, fresh.matches, strict=True)
    return with_matches(store, fresh, [_as_before(match, before.get(share.place, match)) for share, match in pairs])


def _as_before(match: Match, before: Match) -> Match:
    has_arrived = before.choice == Outcome.NEW and match.is_certain and not before.is_certain
    return match if has_arrived else replace(match, choice=before.choice)


def _merged(db: Db, planned: Preview) -> Merged:
    owners, added = _owners(db, planned), []
    in_file = Counter((share.person.name, share.person.room) for share in planned.shares)
    for (place, person, *_), match in planned.taken:
        child = matching.child_of(db, match) or children.with_id(db, owners[place])
        if not child:
            child = _add(db, owners[place], person, in_file)
            added.append(child)
        elif person.room and not child.class_name and not match.is_certain:
            classes.move(db, child, classes.find_or_add(db, person.room))
        if person.id and not children.with_id(db, person.id):
            children.add_alias(db, person.id, child.id)
    count = staging.move_into(db, planned.source.scratch, owners)
    already_there = planned.already_there + planned.coming - count
    names = [children.reload(db, child).name for child in added]
    return Merged(already_there, planned.taken_back, count, names, planned.notes)


def _owners(db: Db, planned: Preview) -> dict[int, str]:
    """For each person's place, the id of the child who gets their answers. A child who has yet to be added gets one."""
    owners, newcomers = {}, defaultdict[str, dict[str, str]](dict)  # each one's id, by name and then by class
    for (place, person, *_), match in planned.taken:
        namesakes, room = newcomers[name_key(person.written)], name_key(person.room)
        if child := children.with_id(db, match.choice) or _added_meanwhile(db, person, match):
            owners[place] = child.id
        elif not person.id and (id := _in_class(room, namesakes)):
            owners[place] = id
        else:
            owners[place] = new_id()
            namesakes.setdefault(room, owners[place])
    return owners


def _added_meanwhile(db: Db, person: Person, match: Match) -> Child | None:
    """The child whom another window added, by importing the same file while this preview was open."""
    return None if match.is_certain else children.with_id(db, person.id)


def _in_class(room: str, namesakes: dict[str, str]) -> str | None:
    """The id of the first namesake who could be in that class. Without ids, some rows may leave the class out."""
    if room and "" not in namesakes:
        return namesakes.get(room)
    return next((id for own, id in namesakes.items() if not room or own in (room, "")), None)


def _add(db: Db, id: str, person: Person, in_file: Counter[tuple[Name, str]]) -> Child:
    room = classes.find_or_add(db, person.room).id if person.room else None
    # Older exports numbered namesakes across a whole school.
    numbered = person.twin > 1 and in_file[person.name, person.room] > 1
    child = Child(id, person.name.given, person.name.family, twin=person.twin, numbered=numbered)
    return children.add(db, child, room, was=person.id)
