"""The browsers: Chromium through Playwright, and all three engines through Selenium, which can drive Debian's."""

import atexit
import io
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from selenium import webdriver

from tests.journeys import jupyter

OTHER_ENGINES = ("webkit", "firefox")
ENGINES = (*OTHER_ENGINES, "chromium")
PATIENCE_SECONDS = 180  # only to end a hang: beside three busy workers, WebKit can take 90 to start the site
BLOCK_ALL = 2  # cookies and site data, in both Firefox's settings and Chromium's
GECKODRIVER_FROM_CI = Path(__file__).parents[2] / ".venv/geckodriver/bin/geckodriver"


def program(*names):
    if found := next(filter(None, map(shutil.which, filter(None, names))), None):
        return found
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    give_up(f"This test needs {names[-1]} on the PATH. `.ci/run` installs it.")


@cache
def chromium():
    """One for the whole process, since a thread can run only one Playwright."""
    path = program(os.environ.get("CHROMIUM"), "chromium-headless-shell", "chromium-browser", "chromium")
    playwright = sync_playwright().start()
    atexit.register(playwright.stop)
    expect.set_options(timeout=30_000)
    # A test's pages are too brief to repay the optimising compilers.
    return playwright.chromium.launch(executable_path=path, args=[*jupyter.QUIET, "--js-flags=--max-opt=1"])


@contextmanager
def virtual_screen():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def _webkit(stack, environment):
    driver = program("WebKitWebDriver")
    environment |= {"DISPLAY": stack.enter_context(virtual_screen())}
    if not os.environ.get("SCREENSHOTS"):  # much quicker with no graphics card, but then a screenshot never returns
        environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(driver, env=environment))


def _firefox(stack, environment, blocks_site_data=False):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    if blocks_site_data:
        options.set_preference("network.cookie.cookieBehavior", BLOCK_ALL)
    return webdriver.Firefox(
        options, webdriver.FirefoxService(program(GECKODRIVER_FROM_CI, "geckodriver"), env=environment)
    )


def _chromium(stack, environment, blocks_site_data=False):
    options = webdriver.ChromeOptions()
    options.binary_location = program(jupyter.CHROMIUM, "chromium")
    for flag in ("--headless", "--disable-dev-shm-usage", *jupyter.QUIET, *["--no-sandbox"] * (os.geteuid() == 0)):
        options.add_argument(flag)
    if blocks_site_data:
        options.add_experimental_option("prefs", {"profile.default_content_setting_values.cookies": BLOCK_ALL})
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver"), env=environment))


@contextmanager
def started(engine, home, **settings):
    """With a home folder of its own, so that it leaves nothing behind."""
    start = {"webkit": _webkit, "firefox": _firefox, "chromium": _chromium}[engine]
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND"))}
    with ExitStack() as stack:
        driver = stack.enter_context(start(stack, inherited | {"HOME": str(home)}, **settings))
        driver.set_script_timeout(PATIENCE_SECONDS)
        driver.set_window_size(1320, 1160)
        yield driver


def keep_picture(driver, name, size=None):
    """SCREENSHOTS=folder keeps a picture of each screen, to look through."""
    if folder := os.environ.get("SCREENSHOTS"):
        Path(folder).mkdir(parents=True, exist_ok=True)
        picture = Image.open(io.BytesIO(driver.get_screenshot_as_png()))
        picture.crop((0, 0, *(size or picture.size))).save(f"{folder}/{name}.png")
