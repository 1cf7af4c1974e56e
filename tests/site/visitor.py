"""Drives the static site in Chromium."""

import os
from pathlib import Path

from playwright.sync_api import expect

from numbersense.records import backup
from numbersense.records.store import Store
from tests.helpers import answer_to_the_sum
from tests.journeys.player import press

PATIENCE_MS = 90_000
IS_READY_FOR_OFFLINE = "navigator.serviceWorker.controller?.state === 'activated'"
COUNT_CACHED = """async (start) => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.filter(({ url }) => url.includes(`/files/${start}`)).length;
}"""


class Visitor:
    def __init__(self, page, host, is_open=False):
        self.page, self.host = page, host
        self.screen, self.notice = page.locator(".numbersense"), page.locator(".notice")
        if not is_open:
            page.goto(host.address)
        self.wait_for_home()

    def wait_for_home(self):
        expect(self.screen.locator(".home")).to_be_visible(timeout=PATIENCE_MS)

    def in_another_tab(self):
        return Visitor(self.page.context.new_page(), self.host)

    def reload(self):
        self.page.reload()
        self.wait_for_home()

    def wait_until_cached(self, start="", count=0):
        """Waits until the site works offline, and has cached `count` files whose names have this start."""
        self.page.wait_for_function(IS_READY_FOR_OFFLINE)
        for _ in range(PATIENCE_MS // 500):
            if self.page.evaluate(COUNT_CACHED, start) >= count:
                return
            self.page.wait_for_timeout(500)
        raise AssertionError(f"{start} is not cached")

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

    def new_child(self, name, activity="play"):
        self.tap(activity)
        self.screen.locator("input").fill(name)
        self.tap("add-name")

    def choose(self, tool, path):
        self.page.wait_for_timeout(550)  # Any sooner, it would be ignored as the second half of a double tap.
        self.screen.locator(f'[data-upload="{tool}"]').set_input_files(path)

    def save(self, step):
        """Presses a button, and returns the file that it downloads."""
        self.page.wait_for_timeout(550)
        with self.page.expect_download(timeout=PATIENCE_MS) as saved:
            self.button(step).click()
        return Path(saved.value.path())

    def restore(self, path):
        """Restores a backup. The Records page must be showing."""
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
        """Restores a backup of the site's records into the test's own."""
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
