import sqlite3
import threading
from contextlib import closing

import numbersense as ns
from numbersense.records import documents
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from tests.helpers import Viewer, command, full_disk, play_out, to_question, wrong
from tests.steps import answer_on_screen, asked, home_screen


def test_every_try_is_saved_as_it_is_given(home):
    table = ns.play("Mia")
    question = to_question(table)
    with closing(sqlite3.connect(home / "records.sqlite")) as db:
        query = "SELECT numbers, given, right, retries FROM answers"
        table.do(f"answer {wrong(question)}")
        assert db.execute(query).fetchall() == [(str(question.answer), str(wrong(question)), 0, "")]
        table.do(f"answer {question.answer}")
        assert db.execute(query).fetchone()[3] == str(question.answer)


def test_answers_wait_out_a_full_disk(home, capsys):
    table = ns.play("Mia", seed=1)
    play_out(table, most=2)
    with full_disk():
        play_out(table, most=3)
        viewer = Viewer(table)
        with closing(sqlite3.connect(home / "records.sqlite")) as db:
            assert db.execute("SELECT count(*) FROM answers").fetchone() == (2,)
    assert "not being saved" in viewer.scene["warning"]
    assert viewer.send(act="refresh")["warning"] == ""
    assert command(capsys, "report", "Mia", "--json")["asked"] == 5


def test_a_folder_that_cannot_be_made_loses_nothing(home, capsys):
    home.write_text("a file in the way")
    asked = [*play_out(ns.play("Mia", hearts=1)), *play_out(ns.play("mia", hearts=1))]
    home.unlink()
    ns.play("Leo").do("start")
    assert command(capsys, "report", "Mia", "--json")["asked"] == len(asked)


def test_answers_wait_for_a_program_that_holds_the_file(home, capsys, monkeypatch):
    monkeypatch.setattr("numbersense.records.outbox.PATIENCE", 0.1)
    table = ns.play("Mia")
    table.do("start")
    with closing(sqlite3.connect(home / "records.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        play_out(table, most=1)
        assert "locked" in Viewer(table).scene["warning"]
    play_out(table, most=1)
    assert command(capsys, "report", "Mia", "--json")["asked"] == 2


def test_a_write_that_is_refused_halfway_leaves_nothing_and_holds_nothing_up():
    def refused(db):
        documents.save_setting(db, "half", 1)
        db.execute("INSERT INTO aliases VALUES ('an id', 'nobody')")

    outbox = Outbox.of(Store())
    with outbox.together():
        outbox.put(refused)
        outbox.put(lambda db: documents.save_setting(db, "whole", 1))
    assert outbox.read(documents.settings) == {"whole": 1}


def test_a_request_opens_one_connection_and_leaves_no_lock(monkeypatch):
    viewer = Viewer(ns.practice("Mia", seed=1))
    viewer.move("start")
    opened, connect = [], sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *given, **named: opened.append(given) or connect(*given, **named))
    assert "verdict" in viewer.navigator.receive({"act": "move", "value": viewer.moves[0]})
    assert len(opened) == 1
    viewer.look()
    assert len(opened) == 2
    with (outbox := Outbox.of(Store())).visit():
        assert outbox.read(lambda db: db.execute("SELECT count(*) FROM answers").fetchone()) == (1,)
        with closing(connect(Store().path, timeout=0)) as other:
            other.execute("BEGIN EXCLUSIVE")


def rows(home):
    with closing(sqlite3.connect(home / "records.sqlite")) as db:
        return db.execute("SELECT count(*) FROM answers").fetchone()[0]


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
