"""Somebody at the site, in Chromium."""

import os
from pathlib import Path

from playwright.sync_api import expect

from numbersense.records import backup
from numbersense.records.store import Store
from tests.helpers import answer_to_the_sum
from tests.journeys.player import press

PATIENCE_MS = 90_000
IS_READY_FOR_OFFLINE = "navigator.serviceWorker.controller?.state === 'activated'"
KEPT = """caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())
    .then((requests) => requests.map(({ url }) => url.split("/").at(-1)))"""


class Visitor:
    def __init__(self, page, host):
        self.page, self.host = page, host
        self.screen, self.notice = page.locator(".numbersense"), page.locator(".notice")
        page.goto(host.address)
        self.wait_for_home()

    def wait_for_home(self):
        expect(self.screen.locator(".home")).to_be_visible(timeout=PATIENCE_MS)

    def in_another_tab(self):
        return Visitor(self.page.context.new_page(), self.host)

    def reload(self):
        self.page.reload()
        self.wait_for_home()

    def wait_until_kept(self, called="", count=0):
        """Until it works offline, with so many files that are called so."""
        self.page.wait_for_function(IS_READY_FOR_OFFLINE)
        for _ in range(PATIENCE_MS // 200):
            if sum(name.startswith(called) for name in self.page.evaluate(KEPT)) >= count:
                return
            self.page.wait_for_timeout(200)
        raise AssertionError(f"{called} is not kept")

    def button(self, step):
        name, _, value = step.partition("=")
        return self.screen.locator(f'[data-tool="{name}"]' + f'[data-value="{value}"]' * bool(value)).first

    def tap(self, *steps):
        for step in steps:
            press(self.screen, self.button(step))

    def move(self, move):
        press(self.screen, self.screen.locator(f'[data-move="{move}"]'))

    def go_home(self):
        while not self.screen.locator(".home").count():
            self.tap("back")

    def new_child(self, name, door="play"):
        self.tap(door)
        self.screen.locator("input").fill(name)
        self.tap("add-name")

    def choose(self, tool, path):
        self.page.wait_for_timeout(550)  # or it would be half of a double tap
        self.screen.locator(f'[data-upload="{tool}"]').set_input_files(path)

    def save(self, step):
        """The file that a button gives."""
        self.page.wait_for_timeout(550)
        with self.page.expect_download(timeout=PATIENCE_MS) as saved:
            self.button(step).click()
        return Path(saved.value.path())

    def restore(self, path):
        """From the Records page."""
        self.choose("choose-backup", path)
        box = self.screen.locator("[inputmode]")
        box.wait_for(timeout=PATIENCE_MS)
        box.fill(answer_to_the_sum(" ".join(self.screen.inner_text().split())))
        self.tap("restore")

    def start_with(self, path):
        self.tap("records")
        self.restore(path)
        expect(self.notice).to_have_text("Restored.")
        self.go_home()

    def move_records_here(self):
        """By a backup, into the test's own installed records."""
        self.go_home()
        self.tap("progress", "records")
        backup.restore(Store(), self.save("backup"))
        self.go_home()

    def keep_picture(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=f"{folder}/site-{name}.png", full_page=True)


def backup_of_the_tests_records():
    path = Store().path.with_name("backup.sqlite")
    path.unlink(missing_ok=True)
    backup.make(Store(), path)
    return path
