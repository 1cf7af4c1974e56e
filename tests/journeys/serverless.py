"""The app's own page in Chromium, with a navigator in the test's process in place of a server."""

import json

from playwright.sync_api import expect

from numbersense.hosts import bundle
from tests.helpers import Viewer

NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Serverless:
    def __init__(self, page):
        self.page, self.requests = page, []
        files = {
            "": ("text/html", bundle.app_page(title="", language="en", direction="ltr", offline="", too_old="Old")),
            "app.js": ("text/javascript", bundle.script("app.js")),
            "app.css": ("text/css", bundle.styles()),
        }

        def serve(route):
            kind, body = files[route.request.url.rpartition("/")[2]]
            route.fulfill(content_type=kind, body=body)

        def connect(socket):
            self._socket = socket
            socket.on_message(lambda text: socket.send(self._reply(json.loads(text))))

        page.route("http://127.0.0.1/*", serve)
        page.route_web_socket("ws://127.0.0.1/*", connect)

    def _reply(self, request):
        self.requests.append(request)
        return self._navigator.receive(request)

    def show(self, shown):
        """Loads the page afresh, on a table, a screen or a viewer. Gives its root."""
        self._navigator = (shown if isinstance(shown, Viewer) else Viewer(shown)).navigator
        self.requests.clear()
        self.page.goto("http://127.0.0.1/")
        expect(root := self.page.locator(".numbersense[data-revision]")).to_be_attached()
        self.page.evaluate(f"document.fonts.ready.then(() => {NEXT_FRAME})")
        return root

    def push(self, scene):
        """Draws it in the page that is open."""
        self._socket.send(json.dumps(scene))
        expect(self.page.locator(".numbersense")).to_have_attribute("data-revision", str(scene["revision"]))
        self.page.evaluate(NEXT_FRAME)

    def taps(self):
        self.page.evaluate(NEXT_FRAME)
        return [request["act"] for request in self.requests if request["act"] not in ("hello", "refresh", "clips")]
