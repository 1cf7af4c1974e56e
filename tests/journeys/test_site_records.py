"""The static site's records: older backups, a second tab, and storage that is full, refused or cleared."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from numbersense.records import backup
from numbersense.records.store import Store
from tests.helpers import command
from tests.journeys.player import play_by_clicks, wait_until_ready
from tests.site.visitor import Visitor, backup_of_the_tests_records

FORMAT_1 = Path(__file__).parents[1] / "records/format-1.sqlite"
ROOM_IS_REMEMBERED_MS = 31_000  # for so long, Chromium goes by the room that it last found
# Runs before the worker's own script, as a browser that is set to block a site's data would.
REFUSING = """const open = indexedDB.open.bind(indexedDB);
self.isRefusing = true;
indexedDB.open = (...names) => {
    if (self.isRefusing) throw new DOMException("The user denied permission.", "SecurityError");
    return open(...names);
};
"""


def asked(capsys, name):
    return command(capsys, "report", name, "--json")["asked"]


def practising(visitor, name):
    if visitor.screen.locator(".tile").count():
        visitor.tap("practice")
    else:
        visitor.new_child(name, "practice")


def answer(visitor, count):
    assert play_by_clicks(visitor.screen, most=count)[0].total() == count


class Storage:
    """Chromium's own switches."""

    def __init__(self, visitor):
        self._session, self._origin = visitor.page.context.new_cdp_session(visitor.page), visitor.host.origin

    def limit(self, size=None):
        self._session.send(
            "Storage.overrideQuotaForOrigin", {"origin": self._origin} | ({"quotaSize": size} if size else {})
        )

    def clear(self):
        self._session.send("Storage.clearDataForOrigin", {"origin": self._origin, "storageTypes": "indexeddb"})


def test_a_format_1_backup_restores_and_what_it_replaced_can_be_had_back(page, web_host, capsys):
    visitor = Visitor(page, web_host)
    practising(visitor, "Mia")
    answer(visitor, 2)
    visitor.go_home()
    visitor.keep_picture("home")
    visitor.start_with(FORMAT_1)
    visitor.reload()
    visitor.move_records_here()
    reports = command(capsys, "report", "Room 4", "--json")["children"]
    counts = {r["child"]: {name: [s["right"], s["asked"]] for name, s in r["skills"].items()} for r in reports}
    assert counts == json.loads(FORMAT_1.with_suffix(".json").read_text("utf-8"))["counts"]

    visitor.tap("progress", "records")
    visitor.keep_picture("records")
    backup.restore(Store(), visitor.save("set-aside"))
    assert asked(capsys, "Mia") == 2

    with closing(sqlite3.connect(newer := backup_of_the_tests_records())) as db:
        db.execute("PRAGMA user_version = 99")
    visitor.choose("choose-backup", newer)
    expect(visitor.notice).to_contain_text("That backup was written by a newer Number Sense than this site has")


def test_two_tabs_play_at_once_and_share_one_game(page, web_host, capsys):
    first = Visitor(page, web_host)
    practising(first, "Mia")
    answer(first, 1)
    second = first.in_another_tab()
    second.tap("new-child")
    second.screen.locator("input").fill("Ben")
    second.tap("add-name")
    for _ in range(2):
        answer(second, 1)
        answer(first, 1)

    second.go_home()
    second.screen.get_by_role("button", name="Mia").click()
    second.tap("practice")
    second.move("resume")
    answer(second, 1)
    wait_until_ready(first.screen)
    first.screen.locator("[data-move]:not(.tried)").first.click(force=True)
    expect(first.notice).to_contain_text("went on in another window")
    second.page.close()
    first.reload()
    first.move_records_here()
    assert (asked(capsys, "Mia"), asked(capsys, "Ben")) == (4, 2)


def test_with_storage_full_the_adult_is_told_and_nothing_saved_is_lost(page, web_host, capsys):
    visitor = Visitor(page, web_host)
    practising(visitor, "Mia")
    answer(visitor, 2)
    visitor.wait_until_kept("compiled-", 2)
    storage = Storage(visitor)
    storage.limit(1)
    page.wait_for_timeout(ROOM_IS_REMEMBERED_MS)
    visitor.go_home()
    visitor.tap("records")
    visitor.restore(FORMAT_1)
    expect(visitor.notice).to_contain_text("storage is full")
    page.once("dialog", lambda leaving: leaving.accept())
    visitor.reload()

    visitor.tap("practice")
    visitor.move("resume")
    answer(visitor, 1)
    expect(visitor.notice).to_contain_text("storage is full")
    storage.limit()
    expect(visitor.notice).to_be_empty()
    visitor.reload()
    visitor.move_records_here()
    assert asked(capsys, "Mia") == 3


def test_with_storage_refused_play_goes_on_and_a_backup_has_it(page, web_host, capsys):
    def refusing(route):
        route.fulfill(response=(response := route.fetch()), body=REFUSING + response.text())

    saved = Visitor(page, web_host)
    practising(saved, "Mia")
    answer(saved, 2)
    saved.wait_until_kept()
    page.evaluate("navigator.serviceWorker.getRegistration().then((registration) => registration.unregister())")
    page.goto("about:blank")
    page.context.route("**/files/worker.*.js", refusing)
    visitor = Visitor(page, web_host)
    expect(visitor.notice).to_contain_text("will not store records")
    practising(visitor, "Ben")
    answer(visitor, 1)
    visitor.keep_picture("refused")
    visitor.move_records_here()
    assert asked(capsys, "Ben") == 1

    page.workers[-1].evaluate("self.isRefusing = false")
    expect(visitor.notice).to_contain_text("Export this tab’s answers")
    visitor.tap("progress", "records")
    export = visitor.save("export=csv")
    page.context.unroute("**/files/worker.*.js")
    page.on("dialog", lambda leaving: leaving.accept())
    visitor.reload()
    visitor.tap("progress", "records")
    visitor.choose("import", export)
    visitor.tap("confirm")
    visitor.move_records_here()
    assert (asked(capsys, "Mia"), asked(capsys, "Ben")) == (2, 1)


def test_records_that_are_cleared_under_an_open_tab_are_saved_again(page, web_host, capsys):
    page.add_init_script("StorageManager.prototype.persist = async () => (window.wasAskedToKeep = true)")
    visitor = Visitor(page, web_host)
    practising(visitor, "Mia")
    answer(visitor, 2)
    assert page.evaluate("wasAskedToKeep")
    Storage(visitor).clear()
    answer(visitor, 1)
    visitor.go_home()
    visitor.tap("records")
    expect(visitor.screen).to_contain_text("has agreed not to clear them")
    visitor.reload()
    visitor.move_records_here()
    assert asked(capsys, "Mia") == 3
