"""A browser tab's websocket. It receives taps, and sends scenes in reply or after another tab's change."""

import asyncio
import json
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING, Any

from jupyter_server.auth.decorator import authorized, ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.base.websocket import WebSocketMixin
from tornado import ioloop, websocket

from numbersense.hosts.server.tabs import Tabs

if TYPE_CHECKING:
    from numbersense.ui.navigator import Navigator

RELOAD_SECONDS = 0.5  # how long a reloaded page's old connection gets to close
# Taps run on worker threads, so that one that waits for the disk blocks neither other tabs nor the server.
_workers = ThreadPoolExecutor(8, "numbersense")


def _adults_home() -> "Navigator":
    """Whoever has passed Jupyter's login is the adult."""
    from numbersense.hosts.tablets import on_this_computer
    from numbersense.records.store import Store
    from numbersense.screens.adult.home import HomeScreen
    from numbersense.ui.navigator import Navigator

    host = on_this_computer(Store())
    return Navigator(HomeScreen(host), host)


_tabs: "Tabs[Navigator, Socket]" = Tabs(_adults_home)


class Socket(WebSocketMixin, websocket.WebSocketHandler, JupyterHandler):
    auth_resource = "contents"
    _tab = ""

    @ws_authenticated
    @authorized(action="write")  # type: ignore[untyped-decorator]
    async def get(self, *args: Any, **kwargs: Any) -> None:  # type: ignore[override]
        await super().get(*args, **kwargs)

    async def open(self, *args: Any, **kwargs: Any) -> None:
        super().open(*args, **kwargs)
        tab, page = self.get_argument("tab"), self.get_argument("page", "")
        if _tabs.is_open_elsewhere(tab, page):
            await asyncio.sleep(RELOAD_SECONDS)
        if self.ws_connection is None:
            return
        self._tab = secrets.token_hex(16) if _tabs.is_open_elsewhere(tab, page) else tab
        self._send_lock = asyncio.Lock()
        self._navigator = _tabs.open(self._tab, page, self)
        if self._tab != tab:
            await self._write(json.dumps({"tab": self._tab}))

    def on_close(self) -> None:
        _tabs.close(self._tab, self)

    async def on_message(self, message: str | bytes) -> None:
        self.settings["numbersense_last_activity"] = datetime.now(UTC)  # or JupyterHub would stop the server as idle
        changes = self._navigator.changes
        await self._send(partial(self._navigator.receive, json.loads(message)))
        if self._navigator.changes != changes:
            for other in _tabs.connections:
                if other is not self and other._navigator.screens[-1].follows_others:
                    ioloop.IOLoop.current().add_callback(other.push)

    async def push(self) -> None:
        """Sends the tab its scene as it is now."""
        await self._send(self._navigator.unasked)

    async def _send(self, scene: Callable[[], str]) -> None:
        async with self._send_lock:
            await self._write(await asyncio.wrap_future(_workers.submit(scene)))

    async def _write(self, text: str) -> None:
        with suppress(websocket.WebSocketClosedError):
            await self.write_message(text)
