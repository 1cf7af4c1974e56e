"""One tablet's websocket: it proves that it has the code, and then its taps come in and its scenes go out, sealed."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from tornado import web, websocket

from numbersense.hosts.tablets import limits, passes
from numbersense.hosts.tablets.room import Room
from numbersense.hosts.tablets.sealing import Channel, Handshake

GOING_AWAY, AGAINST_THE_RULES, TRY_LATER, WRONG_CODE = 1001, 1008, 1013, 4001  # websocket close codes


class Socket(websocket.WebSocketHandler):
    def initialize(self) -> None:
        self._room: Room = self.settings["room"]
        self._caller = self._room.caller(str(self.request.remote_ip))
        self._channel: Channel | None = None
        self._send_lock = asyncio.Lock()
        self._rate_limit = limits.TokenBucket(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND)
        self._has_asked = self._has_ended = False

    def prepare(self) -> None:
        if not self._caller.joins.take():
            raise web.HTTPError(429)

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self._handshake = Handshake(self._room.share.code)
        self.write_message(self._handshake.public_key, binary=True)
        asyncio.get_running_loop().call_later(limits.PROOF_SECONDS, self._end_if_unproved)

    def _end_if_unproved(self) -> None:
        if not self._channel:
            self.hang_up(TRY_LATER)

    def on_close(self) -> None:
        self._has_ended = True
        self._room.leave(self)

    def hang_up(self, why: int = GOING_AWAY) -> None:
        self.on_close()
        self.close(why)

    async def on_message(self, message: str | bytes) -> None:
        if self._has_ended:
            return
        if not isinstance(message, bytes):
            return self.hang_up(AGAINST_THE_RULES)
        if not self._channel:
            return await self._admit(message)
        if (request := limits.request_in(self._channel.unseal(message))) is None:
            return self.hang_up(AGAINST_THE_RULES)
        await asyncio.sleep(self._rate_limit.wait())
        self._rate_limit.spend()
        self._has_asked = True
        await self._send(partial(self.tablet.receive, request))
        self._room.note_child(self)

    async def _admit(self, first: bytes) -> None:
        accepted, wait = self._caller.tries(partial(self._handshake.accept, first))
        if wait > limits.LONGEST_WAIT:
            return self.hang_up(TRY_LATER)
        await asyncio.sleep(wait)
        if not accepted:
            return self.hang_up(WRONG_CODE)
        self._channel, greeting = accepted
        if not (request := limits.request_in(greeting)) or not request.get("page"):
            return self.hang_up(AGAINST_THE_RULES)
        self.page = str(request["page"])
        self.tablet = await self._room.tablet_for(self.page, str(request.get("pass", "")))
        if self._has_ended or not self._room.join(self):
            return self.hang_up(TRY_LATER)
        await self._write("{}")  # proves to the tablet that this end has the code too

    async def push(self) -> None:
        if self._has_asked:
            await self._send(self.tablet.unasked)

    async def _send(self, reply: Callable[[], str]) -> None:
        async with self._send_lock:
            if self._has_ended:
                return
            text, place = await self._room.work(lambda: (reply(), self.tablet.place))
            # The pass is the reply's first field, so that neither can arrive without the other.
            await self._write(f'{{"pass":"{passes.made(self._room.share, place)}",{text.removeprefix("{")}')

    async def _write(self, text: str) -> None:
        assert self._channel
        with suppress(websocket.WebSocketClosedError):
            await self.write_message(self._channel.seal(text), binary=True)
