"""A restore beside other processes, and one that is killed."""

import sqlite3
from contextlib import closing
from itertools import count

import numbersense as ns
from numbersense.records import backup
from numbersense.records.store import Store
from tests.helpers import Viewer, command, play_out
from tests.records.crashes import answering_elsewhere, restore_is_killed
from tests.steps import asked


def answer_ids(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return {id for (id,) in db.execute("SELECT id FROM answers")}


def test_every_answer_is_in_the_records_or_a_safety_copy(home, tmp_path):
    for name in ("Mia", "Leo"):
        play_out(ns.practice(name), most=1)
    backup.make(Store(), tmp_path / "backup")
    with answering_elsewhere(home, "Mia") as mias, answering_elsewhere(home, "Leo") as leos:
        for _ in range(80):
            backup.restore(Store(), tmp_path / "backup")
    files = list(home.iterdir())
    assert len(files) == 81
    assert {answer.id for answer in (*mias, *leos)} <= set().union(*map(answer_ids, files))


def test_a_killed_restore_happens_or_leaves_nothing(home, tmp_path, capsys):
    play_out(ns.practice("Mia"), most=1)
    command(capsys, "backup", tmp_path / "backup")
    in_backup, outcomes = answer_ids(tmp_path / "backup"), set()
    for step in count():
        play_out(ns.practice("Mia"), most=1)
        before = answer_ids(home / "records.sqlite")
        is_killed = restore_is_killed(home, tmp_path / "backup", step)
        with Store().writing():
            pass
        others = [path for path in home.iterdir() if path.name != "records.sqlite" and path.stat().st_size]
        now = answer_ids(home / "records.sqlite")
        assert all(path.name.startswith("before-restore-") for path in others)
        assert (now, [answer_ids(path) for path in others]) in [(before, []), (in_backup, [before])]
        if not is_killed:
            break
        outcomes.add(now == in_backup)
        for path in others:
            path.unlink()
    assert outcomes == {False, True}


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
