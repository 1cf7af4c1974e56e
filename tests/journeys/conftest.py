import os
import re
import shutil
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error

from tests.journeys import engines, family, jupyter
from tests.journeys.player import HURRY
from tests.site.hosting import hosted

OUR_SCRIPTS = re.compile(r"blob:|/numbersense/|/app\.js|/files/\S+\.js|anywidget]")
PAGE_SETTINGS = {"viewport": {"width": 1280, "height": 720}, "has_touch": True, "reduced_motion": "reduce"}


@pytest.fixture(scope="session")
def browser():
    return engines.chromium()


@pytest.fixture(scope="session")
def _app(browser, tmp_path_factory):
    with jupyter.app(tmp_path_factory.mktemp("app")) as server:
        yield server


@pytest.fixture(scope="session")
def _lab(browser, tmp_path_factory):
    with jupyter.lab(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture(autouse=True)
def home(home, request, monkeypatch):
    """A test that uses the worker's app or JupyterLab shares that server's records folder, which starts empty."""
    for name in {"_app", "_lab"}.intersection(request.fixturenames):
        home = request.getfixturevalue(name).folder / "records"
        if home.exists():
            shutil.rmtree(home)
        monkeypatch.setenv("NUMBERSENSE_HOME", str(home))
    return home


@pytest.fixture
def app(_app):
    """The worker's app, with empty records."""
    return _app


@pytest.fixture
def lab(_lab):
    """The worker's JupyterLab, with empty records, no kernels, and its notebooks as they were installed."""
    lessons = _lab.folder / "numbersense-lessons"
    installed = {path: path.read_bytes() for path in lessons.glob("*.ipynb")}
    yield _lab
    for session in _lab.ask("GET", "api/sessions"):
        _lab.ask("DELETE", f"api/sessions/{session['id']}")
    for path in set(lessons.glob("*.ipynb")) - set(installed):
        path.unlink()
    for path, content in installed.items():
        path.write_bytes(content)
    for remembered in ("workspaces", "user-settings"):
        shutil.rmtree(_lab.folder / ".jupyter/lab" / remembered, ignore_errors=True)


@pytest.fixture
def new_device(browser):
    """Opens a page with cookies of its own. An error in our scripts, or a request to another host, fails the test."""
    faults = []

    def note_error(source):
        if OUR_SCRIPTS.search(source):
            faults.append(source)

    def note_request(sent):
        address = urlsplit(sent.url)
        if address.scheme.startswith("http") and address.hostname != "127.0.0.1":
            faults.append(sent.url)

    def opened(**settings):
        context = contexts.enter_context(browser.new_context(**PAGE_SETTINGS | settings))
        context.set_default_timeout(60_000)
        context.add_init_script(HURRY)
        context.on("request", note_request)
        context.on("weberror", lambda fault: note_error(fault.error.stack or ""))
        page = context.new_page()
        page.on("console", lambda line: line.type == "error" and note_error(f"{line.text} {line.location['url']}"))
        return page

    with ExitStack() as contexts:
        yield opened
    assert faults == []


@pytest.fixture
def page(new_device, request):
    """It prefers reduced motion, because painting animations with no graphics card doubles a test's cost."""
    if "lab" in request.fixturenames:
        request.getfixturevalue("lab")  # so that the page closes before its kernels are stopped
    page = new_device()
    yield page
    if folder := os.environ.get("SCREENSHOTS"):
        with suppress(Error):  # the test may have closed it
            page.screenshot(path=f"{folder}/end-of-{request.node.name}.png")
    page.context.close()


@pytest.fixture
def web_host(built_site):
    with hosted(built_site) as host:
        yield host


@pytest.fixture
def alarms(page):
    return family.watch_for_alarms(page)
