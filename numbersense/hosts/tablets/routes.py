"""All that the pupils' listener serves: a page and a socket behind the code, and the script and styles."""

import asyncio
import html
import json
import re
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import partial
from typing import Any

from tornado import web, websocket

from numbersense.hosts import bundle
from numbersense.hosts.tablets import limits, passes
from numbersense.hosts.tablets.room import Room
from numbersense.hosts.wording import in_adults_language
from numbersense.language import current, msg
from numbersense.screens.child.tablet.joining import Tablet

PING_SECONDS = 15
GOING_AWAY, AGAINST_THE_RULES, TRY_LATER = 1001, 1008, 1013  # why a websocket closes
_CODE = r"([\w%-]{1,40})"  # as it may be typed
_HEADERS = {
    "Content-Security-Policy": "default-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
    "connect-src 'self' ws: data: blob:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Refusing(web.RequestHandler):
    """It answers whatever has no route."""

    @property
    def room(self) -> Room:
        room: Room = self.settings["room"]
        return room

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        for name, value in _HEADERS.items():
            self.set_header(name, value)

    async def prepare(self) -> None:
        raise web.HTTPError(404)

    def _worded(self) -> AbstractContextManager[None]:
        return in_adults_language(self, self.room.store)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        with self._worded():
            title, advice = html.escape(str(msg("home.title"))), html.escape(str(msg("tablet.wrong-address")))
            self.finish(
                f'<!doctype html><html lang="{html.escape(current().tag)}" dir="{current().direction}">'
                f'<meta name="viewport" content="width=device-width"><title>{title}</title>'
                f'<body style="font:1.4em sans-serif;background:#fdf5e2;padding:1em"><h1>{title}</h1><p>{advice}</p>'
            )


class BehindTheCode(Refusing):
    async def prepare(self) -> None:
        caller = self.room.caller(str(self.request.remote_ip))
        is_right, wait = caller.tries(re.sub(r"[ -]", "", self.path_args[0].lower()), self.room.share.code)
        if wait > limits.LONGEST_WAIT:
            raise web.HTTPError(429)
        await asyncio.sleep(wait)
        if not is_right:
            raise web.HTTPError(404)
        if not caller.joins.take():
            raise web.HTTPError(429)


class Page(BehindTheCode):
    def get(self, code: str) -> None:
        if self.request.path.endswith("/"):
            return self.redirect(f"/{self.room.share.code}")
        with self._worded():
            page = bundle.app_page(
                title=str(msg("home.title")),
                language=current().tag,
                direction=current().direction,
                offline=str(msg("tablet.offline")),
                too_old=str(msg("browser.too-old")),
            )
        self.finish(page)


class Asset(Refusing):
    async def prepare(self) -> None:
        """They are the product's own, and hold nothing of anybody's."""

    def get(self, kind: str) -> None:
        self.set_header("Content-Type", f"text/{'javascript' if kind == 'js' else 'css'}; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        self.finish(bundle.script("tablet.js") if kind == "js" else bundle.styles())


class Socket(BehindTheCode, websocket.WebSocketHandler):
    async def open(self, *args: str, **kwargs: str) -> None:
        room = self.room
        self.set_nodelay(True)
        self._turn = asyncio.Lock()
        self._allowance = limits.Allowance(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND)
        self._pass, self._has_asked = self.get_argument("pass", ""), False
        self.tablet = Tablet(room.outbox, room.share.class_id, room.wrong_secrets)
        if len(room.connections) >= limits.MOST_TABLETS:
            return self.close(TRY_LATER)
        room.connections.append(self)
        if held := passes.read(room.share, self._pass):
            await room.work(partial(self.tablet.carry_on, *held))

    def on_close(self) -> None:
        with suppress(ValueError):
            self.room.connections.remove(self)

    def hang_up(self, why: int = GOING_AWAY) -> None:
        self.on_close()
        self.close(why)

    async def on_message(self, message: str | bytes) -> None:
        if self not in self.room.connections:
            return
        request = limits.request_in(message)
        if request is None or not self._allowance.take():
            return self.hang_up(AGAINST_THE_RULES)
        self._has_asked = True
        await self._send(partial(self.tablet.receive, request))

    async def push(self) -> None:
        if self._has_asked:
            await self._send(self.tablet.unasked)

    async def _send(self, scene: Callable[[], str]) -> None:
        async with self._turn:
            if self not in self.room.connections:
                return
            text, own = await self.room.work(lambda: (scene(), self._pass_now()))
            with suppress(websocket.WebSocketClosedError):
                if own != self._pass:
                    self._pass = own
                    await self.write_message(json.dumps({"pass": own}))
                await self.write_message(text)

    def _pass_now(self) -> str:
        screen = self.tablet.screen
        return passes.made(self.room.share, screen.child.id, screen.own_game) if screen.child else ""


def application(room: Room) -> web.Application:
    return web.Application(
        [(r"/app\.(js|css)", Asset), (f"/{_CODE}/?", Page), (f"/{_CODE}/socket", Socket)],
        room=room,
        default_handler_class=Refusing,
        websocket_max_message_size=limits.MOST_MESSAGE_BYTES,
        websocket_ping_interval=PING_SECONDS,
        log_function=lambda handler: None,  # the usual log would hold the code
    )
