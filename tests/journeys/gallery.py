"""Shows any scene at any size with the app's own page, script and styles, and no taps in between."""

import json
import os
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from urllib.parse import quote

from numbersense.hosts import bundle
from tests.journeys.engines import keep_picture, started

OUTSIDE = (Path(__file__).parent / "boxes.js").read_text("utf-8")
# A frame stands for the window, because no desktop browser's window gets as narrow as a phone.
FRAME = '<!doctype html><body style="margin:0"><iframe src="app.html" style="border:0;display:block"></iframe>'
UNPAINTED = "<style>iframe { opacity: 0 }</style>"
IMPORTS_THE_VIEW = f'import View from "data:text/javascript,{quote(bundle.script("shared.js"))}";'
OPENS_A_VIEW = 'window.view = new View(document.querySelector("main"), () => {}, { offline: "", tooOld: "" });'
PAGE = 'const frame = document.querySelector("iframe"), page = frame.contentDocument;'


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


class Gallery:
    def __init__(self, driver, engine):
        self.driver, self.engine, self._revisions = driver, engine, count(1)

    def run(self, script, *arguments):
        """`page` is the document."""
        return self.driver.execute_script(PAGE + script, *arguments)

    def show(self, scene, size, is_full_screen=False, then=""):
        """Gives what the script `then` returns."""
        self._size = size
        return self.run(
            """[frame.width, frame.height] = arguments[1];
            frame.getBoundingClientRect();
            page.querySelector(".numbersense").classList.toggle("as-full-screen", arguments[2]);
            frame.contentWindow.view.receive(arguments[0]);"""
            + then,
            json.dumps({**scene, "revision": next(self._revisions)}),
            size,
            is_full_screen,
        )

    def outside(self):
        return self.run(OUTSIDE)

    def keep_picture(self, name):
        keep_picture(self.driver, f"{self.engine}-{name}", self._size)


@contextmanager
def opened(engine, folder, label=None):
    """In a browser of its own. Its pictures are named after `label`, or else the engine."""
    no_motion = "* { animation: none !important; transition: none !important; }"
    # Painting costs far more than laying out, and only a picture needs it.
    (folder / "index.html").write_text(FRAME + ("" if os.environ.get("SCREENSHOTS") else UNPAINTED))
    page = bundle.app_page(title="Gallery", language="en", direction="ltr", offline="", too_old="")
    (folder / "app.html").write_text(page, "utf-8")
    (folder / "app.js").write_text(IMPORTS_THE_VIEW + OPENS_A_VIEW, "utf-8")
    # A browser goes to full screen only on a real tap, and then at its own size.
    (folder / "app.css").write_text(bundle.styles().replace(":fullscreen", ".as-full-screen") + no_motion, "utf-8")
    files = partial(Quiet, directory=folder)
    with started(engine, folder) as driver, ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            driver.get(f"http://127.0.0.1:{server.server_port}/")
            driver.execute_async_script(
                PAGE + "Promise.all([...page.fonts].map((font) => font.load())).then(() => arguments[0]());"
            )
            yield Gallery(driver, label or engine)
        finally:
            server.shutdown()
