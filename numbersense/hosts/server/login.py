"""Logs the adult's own browser in to the server, and nobody else's.

Jupyter opens a file that redirects, which snap browsers, Chromebooks and WSL cannot read. An address with the token
would work there, but would show in the process list. So the browser gets a ticket, which is good for one visit.
"""

import html
import os
import secrets
import threading
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado.web import RequestHandler

from numbersense import language
from numbersense.language import msg

TICKET_SECONDS = 300
CONNECTION_TABLES = (Path("/proc/net/tcp"), Path("/proc/net/tcp6"))


def _refusal() -> str:
    title, advice = (html.escape(str(text)) for text in (msg("home.title"), msg("launcher.needs-token")))
    spoken = language.current()
    return (
        f'<!doctype html><html lang="{html.escape(spoken.tag)}" dir="{spoken.direction}">'
        f"<title>{title}</title><h1>{title}</h1><p>{advice}</p>"
    )


class NeedsToken(RequestHandler):
    """Replaces Jupyter's login page, which would mean nothing to a parent."""

    @allow_unauthenticated
    def get(self) -> None:
        self.set_status(403)
        self.finish(_refusal())


class Ticket:
    def __init__(self) -> None:
        self.secret = secrets.token_hex(24)
        self._expires = time.monotonic() + TICKET_SECONDS
        self._used = False

    def use(self, secret: str) -> bool:
        if self._used or time.monotonic() > self._expires or not secrets.compare_digest(secret, self.secret):
            return False
        self._used = True
        return True


class TicketLogin(JupyterHandler):
    def initialize(self, ticket: Ticket, page: str) -> None:
        self.ticket, self.page = ticket, page

    @allow_unauthenticated
    def get(self, secret: str) -> None:
        _, their_port = self.request.connection.context.address  # type: ignore[union-attr]
        if not is_another_account(their_port, self.settings["serverapp"].port) and self.ticket.use(secret):
            self.identity_provider.set_login_cookie(self, self.identity_provider.generate_anonymous_user(self))
        elif not self.current_user:
            self.set_status(403)
            self.finish(_refusal())
            return
        self.redirect(self.page)


def is_another_account(their_port: int, our_port: int) -> bool:
    """Whether another user is connecting. On Linux they could read the ticket in the process list and use it first."""
    rows = []
    for table in CONNECTION_TABLES:
        with suppress(OSError):
            rows += [line.split() for line in table.read_text().splitlines()[1:]]
    ports = (f"{their_port:04X}", f"{our_port:04X}")
    owners = {int(row[7]) for row in rows if (row[1][-4:], row[2][-4:]) == ports}
    # Root is allowed, because it may be forwarding the connection from outside a virtual machine.
    return any(owner not in (os.getuid(), 0) for owner in owners)


def open_browser(server: ServerApp, page: str) -> None:
    ticket, path = Ticket(), url_path_join(server.base_url, "numbersense/open")
    route = (f"{path}/([0-9a-f]+)", TicketLogin, {"ticket": ticket, "page": url_path_join(server.base_url, page)})
    server.web_app.add_handlers(".*$", [route])
    address = f"http://{server.ip}:{server.port}{path}/{ticket.secret}"
    with suppress(webbrowser.Error):  # with no browser, the terminal still shows the address
        browser = webbrowser.get(server.browser or None)
        # Some browsers do not return until they are closed.
        threading.Thread(target=browser.open_new_tab, args=[address], daemon=True).start()
