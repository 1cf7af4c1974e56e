"""The app, as a Jupyter server extension: the same screens as the widgets, over a websocket, with no kernel."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from jupyter_server.auth.decorator import allow_unauthenticated, authorized, ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.base.websocket import WebSocketMixin
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado import web, websocket

from numbersense import bundle
from numbersense.words import Words

if TYPE_CHECKING:
    from numbersense.screens.stage import Stage

TABS_REMEMBERED = 16
# One thread, so that taps keep their order and a long export does not hold up the rest of the server.
_worker = ThreadPoolExecutor(1, "numbersense")


@lru_cache(TABS_REMEMBERED)
def _stage(tab: str) -> "Stage":
    """Each browser tab has its own, which outlives a reload."""
    from numbersense.records.store import Store
    from numbersense.screens.home import HomeScreen
    from numbersense.screens.stage import Stage

    return Stage(HomeScreen(Store()))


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

    @ws_authenticated
    @authorized(action="write")  # type: ignore[untyped-decorator]
    async def get(self, *args: Any, **kwargs: Any) -> None:  # type: ignore[override]
        await super().get(*args, **kwargs)

    async def on_message(self, message: str | bytes) -> None:
        self.settings["numbersense_last_activity"] = datetime.now(UTC)  # or JupyterHub would stop the server as idle
        tab = self.get_argument("tab")
        scene = await asyncio.wrap_future(_worker.submit(lambda: _stage(tab).receive(json.loads(message))))
        with suppress(websocket.WebSocketClosedError):
            await self.write_message(scene)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    root = url_path_join(server.base_url, "numbersense")
    routes = [
        (root, web.RedirectHandler, {"url": f"{root}/", "permanent": False}),
        (f"{root}/", Page),
        (rf"{root}/app\.(js|css)", Asset),
        (f"{root}/socket", Socket),
    ]
    server.web_app.add_handlers(".*$", routes)
