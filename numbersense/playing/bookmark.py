"""One window's hold on a saved game."""

from collections.abc import Sequence
from functools import partial
from typing import Self

from numbersense.core.answers import new_id
from numbersense.playing.saving import Saved
from numbersense.records import games
from numbersense.records.games import Stamp, Stored
from numbersense.records.outbox import Outbox

REPLACED_REMEMBERED = 10
# The games that one took over from, each with its last stamp, so that a window still on one of them can follow.
Replaced = dict[str, Sequence[object]]


class Bookmark:
    def __init__(self, outbox: Outbox, class_id: int | None, id: str, stamp: Stamp, replaces: Replaced) -> None:
        self.id, self.stamp = id, stamp
        self._outbox, self._class_id, self._replaces = outbox, class_id, replaces
        self._loaded, self._writer = stamp, new_id()
        self._is_set_aside = False
        self.is_stored = True

    @classmethod
    def at(cls, stored: Stored, outbox: Outbox, class_id: int | None) -> Self:
        return cls(outbox, class_id, stored.id, stored.stamp, _replaced_by(stored))

    @classmethod
    def replacing(cls, earlier: Sequence[Stored], outbox: Outbox, class_id: int | None) -> Self:
        chain = [pair for stored in earlier for pair in ((stored.id, stored.stamp), *_replaced_by(stored).items())]
        outbox.put(partial(games.remove, ids=[stored.id for stored in earlier]))
        bookmark = cls(outbox, class_id, new_id(), Stamp(0, ""), dict(chain[:REPLACED_REMEMBERED]))
        bookmark.is_stored = False
        return bookmark

    def is_replaced_by(self, other: Stored) -> bool:
        return self.id in _replaced_by(other)

    def may_go_on_beside(self, successor: Stored) -> bool:
        """Only from where the game really stopped: from further back it would ask and undo things again."""
        self._is_set_aside |= tuple(_replaced_by(successor)[self.id]) == self.stamp
        return self._is_set_aside

    def save(self, game: Saved) -> None:
        self.stamp = Stamp(self.stamp.revision + 1, self._writer)
        replaced = {"replaces": list(self._replaces), "last_stamps": self._replaces}
        stored = Stored(self.id, self.stamp, game | replaced)
        if self.is_stored:
            self._outbox.put(partial(games.update, stored=stored, loaded=self._loaded), key=self)
        else:
            child_ids = [id for _, _, id in game["seats"] if id]
            self._outbox.put(partial(games.add, stored=stored, class_id=self._class_id, child_ids=child_ids))
            self.is_stored = True


def _replaced_by(stored: Stored) -> Replaced:
    return {id: stored.game.get("last_stamps", {}).get(id, ()) for id in stored.game.get("replaces", [])}
