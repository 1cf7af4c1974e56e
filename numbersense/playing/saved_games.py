"""Saved games: reading those that some players have left, and writing the one that is in play."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any, Generic, Self, TypeVar

from numbersense.core.answers import new_id
from numbersense.playing import saving
from numbersense.playing.activities.base import Activity
from numbersense.playing.players import Players
from numbersense.playing.position import Clock, Position
from numbersense.playing.seats import Seat, updated
from numbersense.records import games
from numbersense.records.games import Stamp, Stored
from numbersense.records.store import Db

A = TypeVar("A", bound=Activity)
REPLACED_REMEMBERED = FINISHED_KEPT = 10
# Maps the id of each game that a new one replaced to its last stamp, so that windows still on it can follow.
Replaced = dict[str, Sequence[object]]


@dataclass(frozen=True)
class SavedGame(Generic[A]):
    stored: Stored
    activity: A
    people: Mapping[int, Seat]

    @classmethod
    def load(cls, db: Db, stored: Stored, like: A, players: Players) -> Self:
        """`like` supplies the kind of activity, and the options that are not saved."""
        people = updated(db, saving.load_people(stored.game), players.host.viewer)
        return cls(stored, like.load(stored.game["rules"]), people)

    @property
    def is_over(self) -> bool:
        return bool(self.stored.game["over"])

    @property
    def was_played_today(self) -> bool:
        """A game in which no move has been made yet belongs to any day."""
        last_move = Clock(*self.stored.game.get("clock", ())).at
        return not last_move or date.fromtimestamp(last_move) == date.fromtimestamp(time.time())

    @property
    def can_be_resumed(self) -> bool:
        return not self.is_over and (self.was_played_today or not self.activity.ends_with_the_day)

    def position(self) -> Position:
        return saving.load_position(self.stored.game, self.activity)

    def has_exactly(self, people: Iterable[Seat]) -> bool:
        return _identities(self.people.values()) == _identities(people)

    def includes(self, people: Iterable[Seat]) -> bool:
        return {seat.id for seat in people if seat.id} <= {seat.id for seat in self.people.values()}


def _identities(people: Iterable[Seat]) -> list[str]:
    return sorted(seat.id or seat.kind for seat in people if not seat.is_robot)


def _stored_for(db: Db, players: Players, is_wanted: Callable[[str], bool] = bool) -> list[Stored]:
    child_ids = [seat.id for seat in players.people if seat.id]
    return games.belonging_to(db, players.room and players.room.id, child_ids, is_wanted)


def left_by(db: Db, players: Players, like: A) -> list[SavedGame[A]]:
    """The players' games of that kind of activity, finished or not, the latest first."""
    stored = _stored_for(db, players, lambda name: like.can_load({"game": name}))
    return [SavedGame.load(db, each, like, players) for each in stored if players.may_carry_on(db, each.game["rules"])]


def _remove_long_finished(db: Db, new: Stored, class_id: int | None, child_ids: Sequence[str]) -> None:
    """A new game replaces only one with the same key, so finished quizzes and meetings would pile up.

    The latest few are kept, since another window may be behind on one, and a new game asks who has played before.
    """

    def whose(stored: Stored) -> object:
        return _identities(saving.load_people(stored.game).values()), "only" in stored.game["rules"]

    alike = games.belonging_to(db, class_id, child_ids, lambda name: name == new.game["rules"]["game"])
    finished = [each.id for each in alike if each.game["over"] and whose(each) == whose(new)]
    games.remove(db, finished[FINISHED_KEPT:])


class SaveSlot:
    """Where one window saves its game. A window that has fallen behind another cannot overwrite it."""

    def __init__(self, players: Players, id: str, stamp: Stamp, replaces: Replaced, is_stored: bool) -> None:
        self.id, self.stamp, self.is_stored = id, stamp, is_stored
        self._players, self._replaces = players, replaces
        self._loaded, self._writer = stamp, new_id()
        self._is_detached = False

    @classmethod
    def of(cls, stored: Stored, players: Players) -> Self:
        return cls(players, stored.id, stored.stamp, _replaced_by(stored), is_stored=True)

    @classmethod
    def replacing(cls, earlier: Sequence[Stored], players: Players) -> Self:
        """Deletes the earlier games, and returns a slot for the new one."""
        chain = [pair for stored in earlier for pair in ((stored.id, stored.stamp), *_replaced_by(stored).items())]
        players.host.outbox.put(partial(games.remove, ids=[stored.id for stored in earlier]))
        return cls(players, new_id(), Stamp(0, ""), dict(chain[:REPLACED_REMEMBERED]), is_stored=False)

    def newer(self, db: Db, follow_new_game: bool) -> Stored | None:
        """Returns the stored game if another window has played on, or the new game that replaced it.

        Without `follow_new_game`, a replaced game may go on here unsaved, but only from its last saved position.
        From an earlier one, it would ask and undo things a second time.
        """
        if stamp := games.stamp_of(db, self.id):
            self.is_stored = True
            return None if stamp == self.stamp else games.with_id(db, self.id)
        successor = next((each for each in _stored_for(db, self._players) if self.id in _replaced_by(each)), None)
        self.is_stored = bool(successor)  # a game that is simply missing, as after a restore, is saved again
        if successor and not follow_new_game:
            self._is_detached |= tuple(_replaced_by(successor)[self.id]) == self.stamp
            return None if self._is_detached else successor
        return successor

    def save(self, game: dict[str, Any]) -> None:
        outbox, room = self._players.host.outbox, self._players.room
        self.stamp = Stamp(self.stamp.revision + 1, self._writer)
        stored = Stored(self.id, self.stamp, game | {"replaces": list(self._replaces), "last_stamps": self._replaces})
        if self.is_stored:
            outbox.put(partial(games.update, stored=stored, loaded=self._loaded), key=self)
        else:
            class_id, child_ids = room.id if room else None, [id for _, _, id in game["seats"] if id]
            outbox.put(partial(games.add, stored=stored, class_id=class_id, child_ids=child_ids))
            outbox.put(partial(_remove_long_finished, new=stored, class_id=class_id, child_ids=child_ids))
            self.is_stored = True


def _replaced_by(stored: Stored) -> Replaced:
    return {id: stored.game.get("last_stamps", {}).get(id, ()) for id in stored.game.get("replaces", [])}
