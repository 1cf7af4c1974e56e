"""The order of the log does not depend on the computer's clock."""

import time

import numbersense as ns
from numbersense.records.store import Store
from tests.helpers import Viewer, command, play_out, wrong

YEAR = 365 * 86_400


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
