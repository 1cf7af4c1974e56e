"""All that the pupils' listener serves: a page, its script and styles, and a sealed socket."""

import html
from contextlib import AbstractContextManager
from typing import Any

from tornado import web

from numbersense.hosts import bundle
from numbersense.hosts.tablets import limits
from numbersense.hosts.tablets.room import Room
from numbersense.hosts.tablets.socket import Socket
from numbersense.hosts.wording import in_adults_language
from numbersense.language import current, msg

PING_SECONDS = 15
_HEADERS = {
    "Content-Security-Policy": "default-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
    "connect-src 'self' ws: data: blob:; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class BaseHandler(web.RequestHandler):
    """Answers 404 to any path that has no route."""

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

    def _in_adults_language(self) -> AbstractContextManager[None]:
        return in_adults_language(self, self.room.store)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        with self._in_adults_language():
            title, advice = html.escape(str(msg("home.title"))), html.escape(str(msg("tablet.wrong-address")))
            self.finish(
                f'<!doctype html><html lang="{html.escape(current().tag)}" dir="{current().direction}">'
                f'<meta name="viewport" content="width=device-width"><title>{title}</title>'
                f'<body style="font:1.4em sans-serif;background:#fdf5e2;padding:1em"><h1>{title}</h1><p>{advice}</p>'
            )


class Page(BaseHandler):
    async def prepare(self) -> None:
        """Anyone may fetch the page, since it holds no user's data."""

    def get(self) -> None:
        with self._in_adults_language():
            title, too_old = str(msg("home.title")), str(msg("browser.too-old"))
            code_form = bundle.page(
                "code-form.html",
                title=title,
                too_old=too_old,
                type_code=str(msg("tablet.type-code")),
                wrong_code=str(msg("tablet.wrong-code")),
                join=str(msg("tablet.join")),
            )
            page = bundle.app_page(
                title=title,
                language=current().tag,
                direction=current().direction,
                offline=str(msg("tablet.offline")),
                too_old=too_old,
                more_html=code_form,
            )
        self.finish(page)


class Asset(BaseHandler):
    async def prepare(self) -> None:
        """Anyone may fetch the script and styles, since they hold no user's data."""

    def get(self, kind: str) -> None:
        self.set_header("Content-Type", f"text/{'javascript' if kind == 'js' else 'css'}; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        self.finish(bundle.script("tablet.js") if kind == "js" else bundle.styles())


def application(room: Room) -> web.Application:
    return web.Application(
        [(r"/app\.(js|css)", Asset), ("/", Page), ("/socket", Socket)],
        room=room,
        default_handler_class=BaseHandler,
        websocket_max_message_size=limits.MOST_MESSAGE_BYTES,
        websocket_ping_interval=PING_SECONDS,
        log_function=lambda handler: None,  # or the adult's terminal would fill with requests
    )
