"""Damaged and locked records are reported as what they are."""

import sqlite3
from contextlib import closing

import pytest

import numbersense as ns
from tests.helpers import Viewer, failure, play_out, to_question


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
