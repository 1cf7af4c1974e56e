import json
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

import numbersense as ns
from numbersense.records.formats import MIGRATIONS
from tests.helpers import Viewer, command, failure, play_out
from tests.records.crashes import killed_while_playing, saved_ids
from tests.steps import whole_report


def test_eight_processes_write_at_once_and_are_killed_one_by_one(home):
    names = [f"Child {number}" for number in range(8)]
    told = killed_while_playing(home, names, Random(0))
    for name, count in zip(names, told, strict=True):
        assert 0 < count <= len(saved_ids(home, name)) <= count + 1


def test_only_the_owner_can_read_the_records(home):
    play_out(ns.play("Mia"), most=1)
    assert [stat.S_IMODE(path.stat().st_mode) for path in (home, home / "records.sqlite")] == [0o700, 0o600]


def newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")


def another_programs(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_bytes(b"scribble" * 99), "numbersense restore"),
        (lambda path: path.write_bytes(b"x"), "numbersense restore"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "numbersense restore"),
        (another_programs, "not a numbersense file"),
        (newer, "newer numbersense"),
    ],
)
def test_a_file_that_cannot_be_used_is_kept_and_play_goes_on(spoil, message, home, tmp_path, capsys):
    play_out(ns.play("Mia"), most=1)
    command(capsys, "backup", tmp_path / "backup")
    spoil(path := home / "records.sqlite")
    spoilt = path.read_bytes()
    table = ns.play("Mia")
    play_out(table, most=2)
    assert message in Viewer(table).scene["warning"]
    assert message in failure(capsys, "report", "Mia")
    assert path.read_bytes() == spoilt

    command(capsys, "restore", tmp_path / "backup")
    assert Viewer(table).scene["warning"] == ""
    assert command(capsys, "report", "Mia", "--json")["asked"] == 3


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_the_records_of_every_release_open_whole(version, home, capsys):
    fixture = Path(__file__).with_name(f"format-{version}.sqlite")
    expected = json.loads(fixture.with_suffix(".json").read_text(encoding="utf-8"))
    home.mkdir()
    shutil.copy(fixture, home / "records.sqlite")

    reports = command(capsys, "report", "Room 4", "--json")["children"]
    counts = {r["child"]: {name: [s["right"], s["asked"]] for name, s in r["skills"].items()} for r in reports}
    assert counts == expected["counts"]
    assert "3 of 22, pinned" in whole_report("Child A")
    for game, left in expected["games"].items():
        table = ns.play("Child A", game=game)
        table.do("resume")
        assert [list(table.state.standing(seat)) for seat in (0, 1)] == left["standing"]
        assert [table.question.skill, list(table.question.numbers)] == left["question"]
    viewer = Viewer(ns.play("Child A"))
    (design,) = viewer.scene["assets"].values()
    assert (design["name"], design["parts"], len(design["strokes"]), design["photo"][:10]) == (
        "Zap",
        ["sword"],
        1,
        "data:image",
    )
    assert "Balloon Pop" in viewer.text
    viewer = Viewer(ns.classroom())
    viewer.tap("mark", "Room 4")
    assert "2 waiting" in viewer.text
