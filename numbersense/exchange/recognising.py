"""Proposing a child here for each person in an export.

An id decides. Without one that is known here, a name counts only where it is very likely the same child, because
two children can be merged later, and one cannot be taken apart.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from numbersense.core.checks import name_key
from numbersense.exchange.export_reader import Person
from numbersense.exchange.matching import Lookalikes, Match, Outcome
from numbersense.language import Text, listed, msg
from numbersense.records import children, log
from numbersense.records.children import Child
from numbersense.records.staging import Tally
from numbersense.records.store import Db


def propose(db: Db, people: Sequence[Person], tallies: Mapping[int, Tally]) -> list[Match]:
    known = [_by_id(db, person, tallies[place]) for place, person in enumerate(people)]
    claimed = {child.id for child, person in zip(known, people, strict=True) if child and person.id}
    rivals = Counter(_plain(person) for person, child in zip(people, known, strict=True) if not child)
    matches = []
    choice: Outcome | str
    note: Text
    for person, child in zip(people, known, strict=True):
        title = f"{person.written}, {person.room}" if person.room else person.written
        if child:
            matches.append(Match(title, child.id, is_certain=True))
            continue
        namesakes = tuple(children.namesakes(db, str(person.name)))
        from_elsewhere = set(children.aliases(db, (each.id for each in namesakes)).values())
        if person.id and children.was_deleted(db, person.id):
            choice, note = Outcome.NEW, msg("list-match.was-deleted")
        else:
            free = [child for child in namesakes if not person.id or child.id not in claimed]
            if any(person.room and name_key(c.class_name) == name_key(person.room) for c in set(namesakes) - set(free)):
                # A namesake with no class could as well be this person's classmate, so the name proves nothing.
                free = [child for child in free if child.class_name]
            possible = [child for child in free if _could_be(db, person, child, from_elsewhere)]
            choice, note = _by_name(person, possible, rivals[_plain(person)] > 1)
            claimed.add(choice)
        if choice == Outcome.NEW and namesakes and not note:
            others = listed((child.placed_name for child in namesakes[:5]), msg("list-match.not-the-same-between"))
            note = msg("list-match.not-the-same", children=others)
        matches.append(Match(title, choice, note, namesakes))
    similar = Lookalikes(child for child in children.everyone(db) if child.id not in claimed)
    return [_if_alike(similar, match, person) for match, person in zip(matches, people, strict=True)]


def _if_alike(similar: Lookalikes, match: Match, person: Person) -> Match:
    """Notes any lookalikes, and asks if there are several: a parent's "Maya" is probably one of a class's two."""
    noted = similar.pointed_out(match, person.name)
    return replace(noted, choice=Outcome.UNDECIDED) if noted != match and len(noted.namesakes) > 1 else noted


def _plain(person: Person) -> tuple[str, str]:
    return name_key(str(person.name)), name_key(person.room)


def _by_id(db: Db, person: Person, tally: Tally) -> Child | None:
    if child := children.with_id(db, person.id):
        return child
    return None if children.was_deleted(db, person.id) else children.with_id(db, tally.mostly_with)


def _could_be(db: Db, person: Person, child: Child, from_elsewhere: set[str]) -> bool:
    if person.room and child.class_name:
        return name_key(person.room) == name_key(child.class_name)
    if not person.id:
        return True
    # A child can have one id at home and another at school. Then one record has a class, or has no answers yet.
    return child.id not in from_elsewhere and bool(person.room or child.class_name or not log.count(db, child.id))


def _by_name(person: Person, possible: Sequence[Child], has_rivals: bool) -> tuple[Outcome | str, Text]:
    exact = [child for child in possible if name_key(person.written) in (name_key(child.name), name_key(child.handle))]
    if person.twin > 1 and exact:
        return exact[0].id, msg("list-match.by-name-and-number")
    if len(possible) > 1 and person.room and len(exact) == 1:
        return exact[0].id, msg("list-match.one-of-two")
    if len(possible) > 1:
        return Outcome.UNDECIDED, msg("list-match.one-of-several")
    # A lone "(2)" was numbered across a whole school, and so is this class's only child of that name.
    if possible and (exact or (person.room and not has_rivals)):
        return possible[0].id, msg("list-match.by-name")
    return Outcome.NEW, ""
