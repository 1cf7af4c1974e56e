"""The app, as a Jupyter server extension: the same screens as the widgets, over a websocket, with no kernel."""

import asyncio
import json
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from jupyter_server.auth.decorator import allow_unauthenticated, authorized, ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.base.websocket import WebSocketMixin
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado import web, websocket

from numbersense.hosts import bundle
from numbersense.hosts.server.originals import Originals
from numbersense.hosts.server.windows import Windows
from numbersense.words import Words

if TYPE_CHECKING:
    from numbersense.ui.navigator import Stage

RELOAD_SECONDS = 0.5  # for a reloaded page's old connection to close
# Each tab's taps keep their order, and one that waits for the disk holds up neither the others nor the server.
_workers = ThreadPoolExecutor(8, "numbersense")


def _home() -> "Stage":
    from numbersense.records.store import Store
    from numbersense.screens.child.home import HomeScreen
    from numbersense.ui.navigator import Stage

    return Stage(HomeScreen(Store()))


_windows = Windows(_home)


class Page(JupyterHandler):
    auth_resource = "contents"

    @web.authenticated
    @authorized
    def get(self) -> None:
        page = (bundle.STATIC / "app.html").read_text(encoding="utf-8")
        self.finish(page.replace("{offline}", Words()("trouble.offline.app")))


class Asset(JupyterHandler):
    @allow_unauthenticated  # the product's own script and styles, which hold nothing of anybody's
    def get(self, kind: str) -> None:
        self.set_header("Content-Type", f"text/{'javascript' if kind == 'js' else 'css'}; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        self.finish(bundle.script("app.js") if kind == "js" else bundle.styles())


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
        if _windows.is_open_elsewhere(tab, page):
            await asyncio.sleep(RELOAD_SECONDS)
        if self.ws_connection is None:
            return
        self._tab = secrets.token_hex(16) if _windows.is_open_elsewhere(tab, page) else tab
        self._stage = _windows.open(self._tab, page, self)
        if self._tab != tab:
            await self._reply(json.dumps({"tab": self._tab}))

    def on_close(self) -> None:
        _windows.close(self._tab, self)

    async def on_message(self, message: str | bytes) -> None:
        self.settings["numbersense_last_activity"] = datetime.now(UTC)  # or JupyterHub would stop the server as idle
        await self._reply(await asyncio.wrap_future(_workers.submit(self._stage.receive, json.loads(message))))

    async def _reply(self, text: str) -> None:
        with suppress(websocket.WebSocketClosedError):
            await self.write_message(text)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    root = url_path_join(server.base_url, "numbersense")
    routes = [
        (root, web.RedirectHandler, {"url": f"{root}/", "permanent": False}),
        (f"{root}/", Page),
        (rf"{root}/app\.(js|css)", Asset),
        (f"{root}/socket", Socket),
        (f"{root}/lessons", Originals),
    ]
    server.web_app.add_handlers(".*$", routes)
