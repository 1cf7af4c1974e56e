import os
import re
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.journeys import family, jupyter
from tests.site.hosting import hosted


@pytest.fixture(scope="session")
def browser():
    if not jupyter.CHROMIUM:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("The browser tests need Chromium: install it, or set CHROMIUM to its path.")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield jupyter.launch_thriftily(playwright)


@pytest.fixture(scope="session")
def _lab(browser, tmp_path_factory):
    with jupyter.lab(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture
def lab(_lab, monkeypatch):
    """JupyterLab with empty records, which the test's own process shares."""
    (_lab.folder / "records" / "records.sqlite").unlink(missing_ok=True)
    monkeypatch.setenv("NUMBERSENSE_HOME", str(_lab.folder / "records"))
    return _lab


@pytest.fixture
def page(browser, request):
    """Fails the test on an error in our scripts, or a request to another host."""
    context = browser.new_context(viewport={"width": 1280, "height": 720}, has_touch=True)
    context.set_default_timeout(60_000)
    page, faults = context.new_page(), []

    def note_error(source):
        if (
            "blob:" in source
            or "/numbersense/" in source
            or re.search(r"/files/\S+\.js", source)
            or "anywidget]" in source
        ):
            faults.append(source)

    def note_request(sent):
        address = urlsplit(sent.url)
        if address.scheme.startswith("http") and address.hostname != "127.0.0.1":
            faults.append(sent.url)

    page.on("pageerror", lambda error: note_error(error.stack or ""))
    page.on("console", lambda line: line.type == "error" and note_error(f"{line.text} {line.location['url']}"))
    context.on("request", note_request)
    yield page
    if folder := os.environ.get("SCREENSHOTS"):
        with suppress(Error):  # the test may have closed it
            page.screenshot(path=f"{folder}/end-of-{request.node.name}.png")
    context.close()
    assert faults == []


@pytest.fixture
def web_host(built_site):
    with hosted(built_site) as host:
        yield host


@pytest.fixture
def alarms(page):
    return family.watch_for_alarms(page)


@pytest.fixture
def app(browser, tmp_path):
    """The app, sharing the test's own records."""
    with jupyter.app(tmp_path) as server:
        yield server
