"""One share's listener, on a thread of its own, so that it is the same in a server and in a kernel."""

import asyncio
import atexit
import socket
import threading
from contextlib import suppress

from tornado.httpserver import HTTPServer

from numbersense.hosts.tablets import routes
from numbersense.hosts.tablets.room import Room
from numbersense.records import sharing
from numbersense.records.sharing import Share
from numbersense.records.store import Store

TICK_SECONDS = 0.25
MOST_HEADER_BYTES, IDLE_SECONDS, CLOSING_SECONDS = 32 * 1024, 30, 5


class Listener:
    def __init__(self, store: Store, share: Share, listening: socket.socket) -> None:
        self._store, self._share, self._socket = store, share, listening
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="numbersense-tablets", daemon=True)
        self._thread.start()
        atexit.register(self.close)

    def close(self) -> None:
        """Stops listening. The code stays valid until it expires, so the next listener can use it."""
        self._closing.set()
        self._thread.join(CLOSING_SECONDS)

    def _run(self) -> None:
        # On Windows, only a selector loop can serve a socket that is already listening.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._serve())
        atexit.unregister(self.close)

    def _is_wanted(self) -> bool:
        return sharing.last(self._store) == self._share

    async def _serve(self) -> None:
        room = Room(self._store, self._share)
        server = HTTPServer(
            routes.application(room),
            max_header_size=MOST_HEADER_BYTES,
            max_body_size=1,
            idle_connection_timeout=IDLE_SECONDS,
            body_timeout=IDLE_SECONDS,
        )
        self._socket.setblocking(False)
        server.add_socket(self._socket)
        following = asyncio.create_task(room.follow_the_records(TICK_SECONDS))
        try:
            while not self._closing.is_set() and not following.done() and self._is_wanted():
                sharing.note_listening(self._store)
                await asyncio.sleep(TICK_SECONDS)
        finally:
            server.stop()
            following.cancel()
            room.close()
            if self._is_wanted():
                sharing.note_listening(self._store, False)
            with suppress(TimeoutError):
                await asyncio.wait_for(server.close_all_connections(), 1)
            await asyncio.sleep(0.1)  # lets the sockets' close frames go out
