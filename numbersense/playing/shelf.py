"""The games that a table's players have left, and which of them the table offers to carry on."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from numbersense.playing import saving, seats
from numbersense.playing.rules import Rules
from numbersense.playing.seats import Seat
from numbersense.records import games
from numbersense.records.games import Stored
from numbersense.records.store import Db


@dataclass(frozen=True)
class Shelved:
    stored: Stored
    rules: Rules
    people: Mapping[int, Seat]

    @property
    def is_over(self) -> bool:
        return bool(self.stored.game["over"])

    def has_exactly(self, people: Iterable[Seat]) -> bool:
        return _players(self.people.values()) == _players(people)

    def includes(self, people: Iterable[Seat]) -> bool:
        return {seat.id for seat in people if seat.id} <= {seat.id for seat in self.people.values()}

    def is_replaced_by(self, rules: Rules, people: Iterable[Seat]) -> bool:
        """The same players keep one game of each kind in each lesson."""
        return (self.rules.title, self.rules.lesson) == (rules.title, rules.lesson) and self.has_exactly(people)

    def belongs_at(self, rules: Rules) -> bool:
        """A table that was opened with settings of its own, or for one game, keeps to the games begun there."""
        in_lesson = not rules.keeps_to_lesson or self.rules.lesson == rules.lesson
        return in_lesson and (rules.opened_as in ("", self.rules.opened_as) or self.rules.title == rules.title)


def _players(people: Iterable[Seat]) -> list[str]:
    return sorted(seat.id or seat.kind for seat in people)


def shelved(db: Db, rules: Rules, class_id: int | None, people: Sequence[Seat]) -> list[Shelved]:
    """The latest first, finished or not."""
    stored = games.belonging_to(db, class_id, [seat.id for seat in people if seat.id])
    return [load(db, one, rules) for one in stored if one.game["rules"]["game"] in rules.known_games]


def load(db: Db, stored: Stored, rules: Rules) -> Shelved:
    return Shelved(stored, saving.load_rules(stored.game, rules), seats.as_now(db, saving.load_people(stored.game)))
