"""The tablets that have joined one share."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol, TypeVar

from numbersense.hosts.tablets.limits import MOST_REMEMBERED, Caller
from numbersense.records import documents, rounds, sharing
from numbersense.records.outbox import Outbox
from numbersense.records.sharing import Activity, Share
from numbersense.records.store import Db, Store
from numbersense.screens.child.tablet.joining import Tablet
from numbersense.screens.child.tablet.sign_in import WrongSecrets

T = TypeVar("T")
TICKS_A_TELLING = 4


class Connection(Protocol):
    tablet: Tablet

    async def push(self) -> None: ...
    def hang_up(self) -> None: ...


class Room:
    def __init__(self, store: Store, share: Share) -> None:
        self.store, self.share, self.outbox = store, share, Outbox.of(store)
        self.wrong_secrets = WrongSecrets()
        self.connections: list[Connection] = []
        self._callers: dict[str, Caller] = {}
        # One worker: taps take turns at the records anyway, and more threads would only make each one slower.
        self._worker = ThreadPoolExecutor(1, "numbersense-tablet")
        self._pushes: set[asyncio.Task[None]] = set()
        self._told: list[Activity] = []

    def caller(self, address: str) -> Caller:
        self._callers[address] = self._callers.pop(address, Caller())
        if len(self._callers) > MOST_REMEMBERED:
            del self._callers[next(iter(self._callers))]
        return self._callers[address]

    async def work(self, job: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._worker.submit(job))

    async def follow_the_records(self, tick_seconds: float) -> None:
        """The projector may be in another process, so it is by looking that a new question is found."""
        seen, ticks = None, 0
        while True:
            latest = await self.work(lambda: self.outbox.read(self._what_tablets_show)) or seen
            if latest != seen:
                seen = latest
                for connection in self.connections:
                    self._pushes.add(push := asyncio.create_task(connection.push()))  # one may be asleep
                    push.add_done_callback(self._pushes.discard)
            if (ticks := ticks + 1) % TICKS_A_TELLING == 0:
                await self.work(self._tell_the_teacher)
            await asyncio.sleep(tick_seconds)

    def _what_tablets_show(self, db: Db) -> tuple[object, ...]:
        class_id = self.share.class_id
        if sharing.is_gone(db, class_id) and sharing.last(self.store) == self.share:
            sharing.stop(self.store)
        projected = None if class_id is None else rounds.projected(db, class_id)
        return projected, sharing.audience(db, class_id), documents.settings(db).get(documents.LANGUAGE)

    def _tell_the_teacher(self) -> None:
        activities = [connection.tablet.screen.activity for connection in list(self.connections)]
        if activities != self._told and sharing.last(self.store) == self.share:
            self._told = activities
            sharing.tell(self.store, activities)

    def close(self) -> None:
        for connection in list(self.connections):
            connection.hang_up()
        self._worker.shutdown(wait=False)
