"""The static site's records, when storage fails and when an old backup is restored. tests/web/site has more cases."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

import numbersense as ns
from numbersense.records import backup
from numbersense.records.store import Store
from tests.helpers import command
from tests.journeys.player import play_by_clicks
from tests.site.visitor import Visitor, backup_of_the_tests_records

FORMAT_1 = Path(__file__).parents[1] / "records/format-1.sqlite"
QUOTA_DELAY_MS = 31_000  # Chromium takes this long to act on a new quota
# Fails the worker's saves as a full disk would, with no such delay.
FILL_STORAGE = """() => {
    const { put } = IDBObjectStore.prototype;
    self.makeRoom = () => void (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""

pytestmark = pytest.mark.sweep


def answer(visitor, count):
    assert play_by_clicks(visitor.screen, most=count)[0].total() == count


def test_no_answer_is_lost_to_full_storage_a_second_tab_a_clearing_or_a_restore(page, web_host, capsys):
    web_host.refuses = "voice-"
    first = Visitor(page, web_host)
    first.new_child("Mia", "practice")
    answer(first, 1)
    worker = page.workers[0]
    worker.evaluate(FILL_STORAGE)
    answer(first, 1)
    expect(first.notice).to_contain_text("storage is full")
    worker.evaluate("makeRoom()")
    expect(first.notice).to_be_empty()

    clearing = {"origin": web_host.origin, "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", clearing)
    answer(first, 1)

    # The first tab cannot save an answer, and the second then saves one. The first tab's goes over in an export.
    worker.evaluate(FILL_STORAGE)
    answer(first, 1)
    second = first.in_another_tab()
    second.tap("new-child")
    second.screen.locator("input").fill("Ben")
    second.tap("add-name")
    answer(second, 1)
    worker.evaluate("makeRoom()")
    expect(first.notice).to_contain_text("Export this tab’s answers")
    first.move_records_here()
    assert len(ns.answers("Mia")) == 4
    first.tap("progress", "records")
    export = first.save("export=csv")
    with page.expect_event("dialog") as warning:
        page.close(run_before_unload=True)
    warning.value.accept()
    second.go_home()
    second.tap("progress", "records")
    second.choose("import", export)
    second.tap("confirm")

    second.go_home()
    second.keep_picture("home")
    second.start_with(FORMAT_1)
    second.reload()
    second.move_records_here()
    reports = command(capsys, "report", "Room 4", "--json")["children"]
    counts = {r["child"]: {name: [s["right"], s["asked"]] for name, s in r["skills"].items()} for r in reports}
    assert counts == json.loads(FORMAT_1.with_suffix(".json").read_text("utf-8"))["counts"]
    second.tap("progress", "records")
    second.keep_picture("records")
    backup.restore(Store(), second.save("set-aside"))
    assert (len(ns.answers("Mia")), len(ns.answers("Ben"))) == (4, 1)

    with closing(sqlite3.connect(newer := backup_of_the_tests_records())) as db:
        db.execute("PRAGMA user_version = 99")
    second.choose("choose-backup", newer)
    expect(second.notice).to_contain_text("That backup was written by a newer Number Sense than this site has")


def test_over_a_real_quota_the_adult_is_told_and_nothing_saved_is_lost(page, web_host):
    visitor = Visitor(page, web_host)
    visitor.new_child("Mia", "practice")
    answer(visitor, 2)
    visitor.wait_until_cached("compiled-", 2)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": web_host.origin, "quotaSize": 1})
    page.wait_for_timeout(QUOTA_DELAY_MS)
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
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": web_host.origin})
    expect(visitor.notice).to_be_empty()
    visitor.reload()
    visitor.move_records_here()
    assert len(ns.answers("Mia")) == 3
