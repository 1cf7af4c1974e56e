"""Draws scenes at any size with the app's own page, script and styles, with no app behind it and no taps.

A script here is the body of a function, in which `frame` stands for the window and `page` is its document.
"""

import json
import os
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote

from numbersense.hosts import bundle
from tests.journeys import engines

# No desktop browser's window gets as narrow as a phone, so the app is in a frame.
FRAME = '<!doctype html><body style="margin:0"><iframe src="app.html" style="border:0;display:block"></iframe>'
UNPAINTED = "<style>iframe { opacity: 0 }</style>"
NO_MOTION = "* { animation: none !important; transition: none !important; }"
IMPORTS_THE_VIEW = f'import View from "data:text/javascript,{quote(bundle.script("shared.js"))}";'
OPENS_A_VIEW = """window.openView = () => {
    window.view?.close();
    window.view = new View(document.querySelector("main"), () => {}, { offline: "", tooOld: "" });
};"""
PAGE = 'const frame = document.querySelector("iframe"), page = frame.contentDocument;'
LOAD_FONTS = "return Promise.all([...page.fonts].map((font) => font.load())).then(() => true);"
DRAW = """const [scenes, size, isFullScreen] = arguments;
[frame.width, frame.height] = size;
frame.getBoundingClientRect();
page.querySelector(".numbersense").classList.toggle("as-full-screen", isFullScreen);
return JSON.parse(scenes).map((scene) => {
    window.revision = (window.revision ?? 0) + 1;
    frame.contentWindow.view.receive(JSON.stringify({ ...scene, revision: window.revision }));
    return measure();
});"""
BOXES = Path(__file__).with_name("boxes.js").read_text("utf-8")


def held_still(script):
    """A tilted or moving box measures wider than it is. Adding the rule restyles the page, so do it once a batch."""
    return f"""const still = page.head.appendChild(page.createElement("style"));
    still.textContent = "{NO_MOTION} * {{ rotate: none !important; }}";
    try {{ {script} }} finally {{ still.remove(); }}"""


OUTSIDE = held_still(BOXES)


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


class PlaywrightDriver:
    """The few calls of a Selenium driver that the gallery makes, so that Chromium needs no chromedriver."""

    def __init__(self, page):
        self.page = page

    def get(self, address):
        self.page.goto(address)

    def execute_script(self, script, *arguments):
        return self.page.evaluate(f"(values) => (function () {{ {script} }})(...values)", arguments)

    def get_screenshot_as_png(self):
        return self.page.screenshot()


class Gallery:
    def __init__(self, driver, engine, address):
        self.driver, self.engine = driver, engine
        driver.get(address)
        self.run(LOAD_FONTS)
        self.clear()

    def clear(self):
        """Starts a new view, which remembers no tap or entry."""
        self.run("frame.contentWindow.openView();")

    def run(self, script, *arguments):
        return self.driver.execute_script(PAGE + script, *arguments)

    def show(self, scene, size, is_full_screen=False):
        self._size = size
        self.run(f"const measure = () => null; {DRAW}", json.dumps([scene]), size, is_full_screen)

    def survey(self, named_scenes, size, script, is_full_screen=False):
        """Draws each scene, and gives its name with what the script returns. It takes one call to the browser."""
        self._size, found = size, []
        batch_script = held_still(f"const measure = () => {{ {script} }}; {DRAW}")
        for batch in [[each] for each in named_scenes] if os.environ.get("SCREENSHOTS") else [named_scenes]:
            names, scenes = zip(*batch, strict=True)
            found += zip(names, self.run(batch_script, json.dumps(scenes), size, is_full_screen), strict=True)
            self.keep_picture(names[-1])
        return found

    def outside(self):
        return self.run(OUTSIDE)

    def keep_picture(self, name):
        engines.keep_picture(self.driver, f"{self.engine}-{name}", self._size)


@contextmanager
def _driver(engine, folder):
    if engine == "chromium":
        with engines.chromium().new_context(viewport={"width": 1320, "height": 1100}) as context:
            yield PlaywrightDriver(context.new_page())
    else:
        with engines.started(engine, folder) as driver:
            yield driver


@contextmanager
def opened(engine, folder):
    # Painting costs far more than laying out, and only a picture needs it.
    (folder / "index.html").write_text(FRAME + ("" if os.environ.get("SCREENSHOTS") else UNPAINTED))
    page = bundle.app_page(title="Gallery", language="en", direction="ltr", offline="", too_old="")
    (folder / "app.html").write_text(page, "utf-8")
    (folder / "app.js").write_text(IMPORTS_THE_VIEW + OPENS_A_VIEW, "utf-8")
    # A browser goes to full screen only on a real tap, and then at its own size.
    (folder / "app.css").write_text(bundle.styles().replace(":fullscreen", ".as-full-screen") + NO_MOTION, "utf-8")
    files = partial(Quiet, directory=folder)
    with _driver(engine, folder) as driver, ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield Gallery(driver, engine, f"http://127.0.0.1:{server.server_port}/")
        finally:
            server.shutdown()
