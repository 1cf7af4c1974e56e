"""One window's hold on a saved game."""

from collections.abc import Sequence
from functools import partial
from typing import Self

from numbersense.answers import new_id
from numbersense.playing.saving import Saved
from numbersense.records import games
from numbersense.records.games import Stamp, Stored
from numbersense.records.outbox import Outbox

REPLACED_REMEMBERED = 10


class Bookmark:
    def __init__(self, outbox: Outbox, class_id: int | None, id: str, stamp: Stamp, replaces: Sequence[str]) -> None:
        """`replaces` has the games that this one took over from, so that a window still on one of them can follow."""
        self.id, self.stamp = id, stamp
        self._outbox, self._class_id, self._replaces = outbox, class_id, replaces
        self._loaded, self._writer = stamp, new_id()
        self.is_stored = True

    @classmethod
    def at(cls, stored: Stored, outbox: Outbox, class_id: int | None) -> Self:
        return cls(outbox, class_id, stored.id, stored.stamp, stored.game.get("replaces", []))

    @classmethod
    def replacing(cls, earlier: Sequence[Stored], outbox: Outbox, class_id: int | None) -> Self:
        ids = [id for stored in earlier for id in (stored.id, *stored.game.get("replaces", []))]
        outbox.put(partial(games.remove, ids=[stored.id for stored in earlier]))
        bookmark = cls(outbox, class_id, new_id(), Stamp(0, ""), ids[:REPLACED_REMEMBERED])
        bookmark.is_stored = False
        return bookmark

    def save(self, game: Saved) -> None:
        self.stamp = Stamp(self.stamp.revision + 1, self._writer)
        stored = Stored(self.id, self.stamp, game | {"replaces": self._replaces})
        if self.is_stored:
            self._outbox.put(partial(games.update, stored=stored, loaded=self._loaded), key=self)
        else:
            child_ids = [id for _, _, id in game["seats"] if id]
            self._outbox.put(partial(games.add, stored=stored, class_id=self._class_id, child_ids=child_ids))
            self.is_stored = True
