"""What waits to be saved belongs to the process, and the log's order does not rest on the clock."""

import sqlite3
import threading
import time
from contextlib import closing

import pytest

import numbersense as ns
from numbersense.records.store import Store
from tests.faults.steps import answer_on_screen, asked, home_screen
from tests.helpers import Viewer, command, failure, full_disk, play_out, to_question, wrong

YEAR = 365 * 86_400


def rows(home):
    with closing(sqlite3.connect(home / "records.sqlite")) as db:
        return db.execute("SELECT count(*) FROM answers").fetchone()[0]


def test_a_restore_without_the_child_stops_the_game_and_says_why(tmp_path, capsys):
    play_out(ns.practice("Leo"), most=1)
    command(capsys, "backup", tmp_path / "backup")
    table = ns.practice("Mia")
    play_out(table, most=2)
    viewer = Viewer(table)
    command(capsys, "restore", tmp_path / "backup")
    viewer.move(viewer.moves[0])
    assert ("Mia is no longer in the records" in viewer.notices, table.phase) == (True, "setup")


def test_answers_that_were_waiting_then_are_still_saved(home, tmp_path, capsys):
    play_out(ns.practice("Leo"), most=1)
    command(capsys, "backup", tmp_path / "backup")
    table = ns.practice("Mia")
    play_out(table, most=1)
    (home / "records.sqlite").write_bytes(b"scribble" * 99)
    play_out(table, most=2)
    command(capsys, "restore", tmp_path / "backup")
    assert (Viewer(table).scene["warning"], asked(capsys, "Mia")) == ("", 2)


def test_a_game_that_the_backup_lacks_goes_on_and_is_saved_again(tmp_path, capsys):
    play_out(ns.practice("Mia"))
    command(capsys, "backup", tmp_path / "backup")
    play_out(table := ns.practice("Mia"), most=2)
    command(capsys, "restore", tmp_path / "backup")
    play_out(table, most=1)
    (later := ns.practice("Mia")).do("resume")
    assert (asked(capsys, "Mia"), later.state.steps) == (11, 3)


def test_answers_are_saved_with_no_tap_once_there_is_room(home):
    play_out(ns.practice("Mia"))
    viewer = home_screen()
    viewer.tap("practice")
    with full_disk():
        answer_on_screen(viewer, 3)
        assert "not being saved" in viewer.tap("back")["warning"]
        assert rows(home) == 10
    for _ in range(600):
        if rows(home) == 13:
            break
        threading.Event().wait(0.1)
    assert rows(home) == 13


def test_meanwhile_carry_on_has_the_latest_position(capsys):
    play_out(ns.practice("Mia"), most=1)
    with full_disk():
        for _ in range(3):
            (table := ns.practice("Mia")).do("resume")
            play_out(table, most=1)
    assert (Viewer(table).scene["warning"], table.state.steps, asked(capsys, "Mia")) == ("", 4, 4)


def level(capsys):
    return command(capsys, "report", "Mia", "--json")["skills"]["add"]["level"]


def test_the_level_follows_the_latest_answers_whatever_the_clock_said(tmp_path, monkeypatch, capsys):
    # A session may have taken the clock as a default argument, so the saved times are moved instead.
    for _ in range(6):
        play_out(ns.practice("Mia", "add"), wrong)
    with Store().writing() as db:
        columns = {row[1] for row in db.execute("PRAGMA table_info(answers)")} & {"at", "rank"}
        db.execute(f"UPDATE answers SET {', '.join(f'{column} = {column} + {YEAR}' for column in columns)}")
    assert level(capsys) == 1
    for _ in range(20):
        play_out(ns.practice("Mia", "add"))
    reached = level(capsys)
    assert reached > 10
    assert command(capsys, "report", "Mia", "--json", "--to", time.strftime("%Y-%m-%d"))["asked"] == 200
    command(capsys, "export", tmp_path / "all.csv")
    monkeypatch.setenv("NUMBERSENSE_HOME", str(tmp_path / "elsewhere"))
    command(capsys, "import", tmp_path / "all.csv")
    assert level(capsys) == reached


def test_so_does_a_level_that_an_adult_sets(monkeypatch):
    with monkeypatch.context() as ahead:
        ahead.setattr(time, "time", lambda now=time.time: now() + YEAR)
        play_out(ns.practice("Mia", "add"), wrong)
    report = Viewer(ns.report("Mia"))
    report.tap("levels")
    report.tap("place", "add start 12")
    levels = [question.level for question, _ in play_out(ns.practice("Mia", "add"), wrong)]
    assert (levels[0], levels[-1] < 12) == (12, True)


def garble(path, text, into):
    data = path.read_bytes()
    assert text in data
    path.write_bytes(data.replace(text, into))


def test_no_backup_is_made_that_a_restore_would_refuse(home, tmp_path, capsys):
    play_out(ns.practice("Mia", "parity"))
    path = home / "records.sqlite"
    path.write_bytes(path.read_bytes().replace(b"practiceparity", b"practiceparitz", 1))  # its index now disagrees
    assert "damaged" in failure(capsys, "backup", tmp_path / "backup")
    assert not (tmp_path / "backup").exists()
    assert "not a whole" in failure(capsys, "restore", path)


def test_a_locked_file_is_called_locked(home, monkeypatch):
    monkeypatch.setattr("numbersense.records.outbox.PATIENCE", 0.1)
    to_question(table := ns.play("Mia"))
    with closing(sqlite3.connect(home / "records.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        play_out(table, most=1)
        warning = Viewer(table).scene["warning"]
    assert ("another program" in warning, "room" in warning) == (True, False)


@pytest.mark.parametrize("action", [["report", "Mia"], ["backup", "backup"]])
def test_garbled_text_is_called_damage(action, home, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    play_out(ns.practice("Mia"), most=1)
    garble(home / "records.sqlite", b"Mia", b"M\xff\xfe")
    message = failure(capsys, *action)
    assert ("is damaged" in message, "room" in message) == (True, False)


@pytest.mark.parametrize("steps", [["done"], []], ids=["Done", "closed"])
def test_a_new_page_never_leaves_a_child_invisible(steps):
    viewer = Viewer(ns.play("Mia"))
    viewer.tap("studio")
    viewer.tap("body", "owl")
    viewer.tap("tab", "draw")
    for tool in ("blank", *steps):
        viewer.tap(tool)
    body = Viewer(ns.play("Mia")).having("design")[0][1]["design"].get("body")
    assert body == "owl" if steps else body
