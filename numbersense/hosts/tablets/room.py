"""The tablets that have joined one share."""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Protocol, TypeVar

from numbersense.hosts.tablets import passes
from numbersense.hosts.tablets.limits import MOST_REMEMBERED, MOST_TABLETS, Caller
from numbersense.records import documents, picture_secrets, rounds, sharing
from numbersense.records.outbox import Outbox
from numbersense.records.sharing import Activity, Share
from numbersense.records.store import Db, Store
from numbersense.screens.child.tablet.activity import Stuck
from numbersense.screens.child.tablet.joining import Tablet
from numbersense.screens.child.tablet.sign_in import WrongSecrets

T = TypeVar("T")
TICKS_PER_REPORT = 4


class Connection(Protocol):
    page: str
    tablet: Tablet

    async def push(self) -> None: ...
    def hang_up(self) -> None: ...


class Room:
    def __init__(self, store: Store, share: Share) -> None:
        self.store, self.share, self.outbox = store, share, Outbox.of(store)
        self._wrong_secrets = WrongSecrets()
        self._connections: dict[Connection, str] = {}  # each has the id of its signed-in child, or ""
        self._tablets: dict[str, Tablet] = {}  # by page, so that they outlast a connection
        self._callers: dict[str, Caller] = {}
        # One worker: taps take turns at the records anyway, and more threads would only make each one slower.
        self._worker = ThreadPoolExecutor(1, "numbersense-tablet")
        self._pushes: set[asyncio.Task[None]] = set()
        self._saved_activities: list[Activity] = []

    def caller(self, address: str) -> Caller:
        self._callers[address] = self._callers.pop(address, Caller())
        if len(self._callers) > MOST_REMEMBERED:
            del self._callers[next(iter(self._callers))]
        return self._callers[address]

    def _new_tablet(self) -> Tablet:
        return Tablet(self.outbox, self.share.class_id, self._wrong_secrets)

    async def tablet_for(self, page: str, given_pass: str) -> Tablet:
        if not (tablet := self._tablets.pop(page, None)):
            tablet = self._new_tablet()
            if place := passes.read(self.share, given_pass):
                await self.work(partial(tablet.carry_on, place))
        self._tablets[page] = tablet
        if len(self._tablets) > MOST_TABLETS:
            del self._tablets[next(iter(self._tablets))]
        return tablet

    def join(self, connection: Connection) -> bool:
        """Returns False if the room is full. It first closes any earlier connection from the same page."""
        for dead in [other for other in self._connections if other.page == connection.page]:
            dead.hang_up()
        if has_room := len(self._connections) < MOST_TABLETS:
            self._connections[connection] = ""
        return has_room

    def leave(self, connection: Connection) -> None:
        self._connections.pop(connection, None)

    def note_child(self, connection: Connection) -> None:
        """Notes the connection's child. If they have just signed in on a second tablet, both tablets are told."""
        child_id = connection.tablet.screen.child_id
        if self._connections.get(connection, child_id) == child_id:
            return
        self._connections[connection] = child_id
        same = [each for each, held_by in self._connections.items() if held_by == child_id]
        if child_id and len(same) > 1:
            for each in same:
                each.tablet.screen.is_newly_doubled = True
                self._push(each)

    def _push(self, connection: Connection) -> None:
        """Pushes a scene in the background, since the tablet may be asleep."""
        self._pushes.add(push := asyncio.create_task(connection.push()))
        push.add_done_callback(self._pushes.discard)

    async def work(self, job: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._worker.submit(job))

    async def follow_the_records(self, tick_seconds: float) -> None:
        """Polls the records for a new question, since the projector may be in another process."""
        await self.work(self._new_tablet().screen.frame)  # fill the caches before the first tablet joins
        seen, ticks = None, 0
        while True:
            latest = await self.work(lambda: self.outbox.read(self._snapshot)) or seen
            if latest != seen:
                seen = latest
                for connection in self._connections:
                    self._push(connection)
            if (ticks := ticks + 1) % TICKS_PER_REPORT == 0:
                await self.work(self._save_activities)
            await asyncio.sleep(tick_seconds)

    def _snapshot(self, db: Db) -> tuple[object, ...]:
        class_id = self.share.class_id
        if sharing.is_gone(db, class_id) and sharing.last(self.store) == self.share:
            sharing.stop(self.store)
        projected = None if class_id is None else rounds.projected(db, class_id)
        members = sharing.audience(db, class_id)
        secrets = [picture_secrets.of(db, child.id) for child in members]
        return projected, members, secrets, documents.settings(db).get(documents.LANGUAGE)

    def _save_activities(self) -> None:
        screens = [connection.tablet.screen for connection in list(self._connections)]
        doubled = {id for id, count in Counter(screen.child_id for screen in screens).items() if id and count > 1}
        activities = [
            screen.activity._replace(stuck=Stuck.DOUBLED) if screen.child_id in doubled else screen.activity
            for screen in screens
        ]
        if activities != self._saved_activities and sharing.last(self.store) == self.share:
            self._saved_activities = activities
            sharing.tell(self.store, activities)

    def close(self) -> None:
        for connection in list(self._connections):
            connection.hang_up()
        self._worker.shutdown(wait=False)
