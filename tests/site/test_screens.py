"""Where the site's screens differ from an installed copy's."""

import base64
import time

import pytest

import numbersense as ns
from numbersense.hosts.site.window import Window
from numbersense.records import backup
from numbersense.records.store import Store
from numbersense.screens.adult.classes import ClassesScreen
from numbersense.screens.adult.home import HomeScreen
from numbersense.screens.adult.records import RecordsScreen
from numbersense.screens.child import opening
from tests.helpers import Viewer, host, play_out, site_host, to_question

DAY = 24 * 3600


def home_says():
    return Viewer(HomeScreen(site_host())).text


def test_an_installed_copy_has_no_reminder():
    play_out(ns.practice("Mia"), most=1)
    assert "browser" not in Viewer(HomeScreen(host())).text + Viewer(RecordsScreen(host())).text


def test_the_reminder_comes_back_when_an_answer_has_gone_a_week_in_no_backup(monkeypatch):
    def wait(days):
        monkeypatch.setattr(time, "time", lambda now=time.time: now() + days * DAY)

    assert "Restore a backup" in home_says()
    play_out(ns.practice("Mia"), most=1)
    assert "records stay in this browser" in home_says()
    wait(8)
    assert "in no backup" in home_says()
    viewer = Viewer(RecordsScreen(site_host()))
    viewer.send(act="delivered", value=viewer.tap("backup")["download"])
    wait(30)
    assert "browser" not in home_says()
    play_out(ns.practice("Ben"), most=1)
    wait(6)
    assert "browser" not in home_says()
    wait(2)
    assert "in no backup" in home_says()


def test_a_backup_counts_only_once_the_browser_has_handed_it_over():
    play_out(ns.practice("Mia"), most=1)
    viewer = Viewer(RecordsScreen(site_host()))
    backup = viewer.tap("backup")["download"]
    viewer.send(act="delivered", value=viewer.tap("export", "csv")["download"])
    assert "No backup has been saved" in viewer.text
    viewer.send(act="delivered", value=backup)
    assert "The last backup was on" in viewer.text


def test_any_file_can_be_chosen_as_a_backup():
    (chooser,) = (
        n[1] for n in Viewer(RecordsScreen(site_host())).having("type") if n[1].get("data-upload") == "choose-backup"
    )
    assert not chooser.get("accept")


def opened_on(device):
    (window := Window()).note_device(device)
    return Viewer(window)


@pytest.mark.parametrize(("device", "place"), [("iphone", "Home Screen"), ("ipad", "Home Screen"), ("mac", "Dock")])
def test_safari_leads_to_installing_before_the_first_game_but_locks_nobody_out(device, place):
    viewer = opened_on(device)
    assert f"Add to {place}" in viewer.text
    assert [node[1]["step"] for node in viewer.having("device")] == ["share", "add", "open"]
    assert "backup" not in viewer.text
    viewer.tap("back")
    viewer.tap("practice")
    viewer.tap("add-name", name="Mia")
    assert viewer.moves


def test_records_that_are_in_safari_already_are_carried_over():
    play_out(ns.practice("Mia"), most=1)
    backup.note_backup(Store())
    viewer = opened_on("ipad")
    assert "Safari deletes the records" in viewer.text
    viewer.tap("install")
    assert viewer.text.index("first save a backup") < viewer.text.index("Share") < viewer.text.index("Restore a backup")
    viewer.tap("records")
    assert viewer.tap("backup")["download"]


def test_the_installed_app_offers_to_take_them_in_until_it_has_its_own():
    viewer = opened_on("app")
    assert "if you played in Safari" in viewer.text
    viewer.tap("records")
    assert viewer.having("data-upload")
    play_out(ns.practice("Mia"), most=1)
    assert "Safari" not in opened_on("app").text


def test_the_last_three_records_that_were_replaced_are_kept():
    play_out(ns.practice("Mia"), most=1)
    viewer, newest = Viewer(RecordsScreen(site_host())), []
    saved = base64.b64decode(viewer.tap("backup")["data"])
    for _ in range(5):
        viewer.upload("choose-backup", saved)
        viewer.confirm("restore")
        newest.insert(0, next(iter(backup.set_aside(Store()))))
    assert list(backup.set_aside(Store())) == newest[:3]
    assert base64.b64decode(viewer.tap("set-aside")["data"]) == newest[0].read_bytes()
    assert "data" not in viewer.tap("set-aside", "../records/records.sqlite")


def test_a_game_on_tablets_from_a_backup_carries_on_one_at_a_time(room):
    table = ns.classroom("Room 4", answering="tablets", seed=1)
    table.do("start")
    to_question(table)
    viewer = Viewer(ClassesScreen(site_host()))
    viewer.tap("play")
    assert "Tablets" not in viewer.text
    viewer.move("resume")
    assert "Answer on your tablet" not in viewer.text
    assert not viewer.move(viewer.moves[0])["problem"]


def test_damaged_records_do_not_send_the_adult_to_a_terminal(home):
    home.mkdir()
    Store().path.write_bytes(b"scribble" * 99)
    viewer = Viewer(opening.play(site_host(), ["Mia"]))
    assert "The records in this browser are damaged" in viewer.move("start")["warning"]


def test_nor_does_a_backup_from_a_newer_release():
    play_out(ns.practice("Mia"), most=1)
    viewer = Viewer(RecordsScreen(site_host()))
    newer = bytearray(base64.b64decode(viewer.tap("backup")["data"]))
    newer[60:64] = (999).to_bytes(4)  # SQLite's user_version
    assert "Ask whoever runs the site" in viewer.upload("choose-backup", bytes(newer))["problem"]
