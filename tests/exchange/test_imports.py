"""An import takes nothing that is wrong, and outsized files cost little."""

import json
import sqlite3
import tracemalloc
from contextlib import contextmanager
from datetime import datetime

import chardet
import pytest

import numbersense as ns
from numbersense.cli import main
from numbersense.exchange.export import COLUMNS
from numbersense.records import children
from numbersense.records.store import Store
from tests.helpers import Viewer, command, exported, failure, play_out, to_question
from tests.steps import add_class, asked, figures

HEADINGS = ",".join(COLUMNS)


def row(skill="add", numbers="3 4", time="2026-03-25T09:30:00+01:00", id="a1"):
    return f"{id},{time},Mia,,hearts,{skill},9,{numbers},,,0,2.5\n"


@contextmanager
def peak_under(megabytes):
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < megabytes * 2**20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("skill", "numbers"),
    [("subtract", "1 4"), ("bond", "2 9"), ("number-line", "5 0"), ("number-line", "1 2"), ("count", "0")],
)
def test_an_impossible_question_is_refused(skill, numbers, tmp_path, capsys):
    (tmp_path / "in.csv").write_text(f"{HEADINGS}\n{row(skill, numbers)}")
    assert "Row 2" in failure(capsys, "import", tmp_path / "in.csv")


def test_nor_is_one_asked_that_an_earlier_import_let_in():
    play_out(ns.practice("Mia", "subtract"))
    with Store().writing() as db:
        db.execute("UPDATE answers SET numbers = '9 12', right = 0, given = '' WHERE rowid = 3")
    questions = [to_question(ns.practice("Mia", "subtract", seed=seed)) for seed in range(30)]
    assert [question.numbers for question in questions if question.answer < 0] == []


@pytest.mark.parametrize("zone", ["GMT+1", "UTC+01:00", "GMT+0100 (Central European Time)", "+01:00"])
def test_a_named_offset_is_ahead_of_utc(zone, tmp_path, capsys):
    (tmp_path / "in.csv").write_text(f"{HEADINGS}\n{row(time=f'25 Mar 2026 09:30 {zone}')}")
    command(capsys, "import", tmp_path / "in.csv")
    (saved,) = exported(capsys, tmp_path / "out.csv")
    assert datetime.fromisoformat(saved["time"]) == datetime.fromisoformat("2026-03-25T09:30+01:00")


def test_a_zone_that_could_mean_several_is_refused(tmp_path, capsys):
    (tmp_path / "in.csv").write_text(f"{HEADINGS}\n{row(time='25 Mar 2026 09:30 NST')}")
    assert "time zone" in failure(capsys, "import", tmp_path / "in.csv")


def test_a_namesake_with_the_longest_name_imports(tmp_path, monkeypatch, capsys):
    name = f"Sam {'e' * 75}"
    add_class(capsys, tmp_path, "Room 4", name, name)
    play_out(ns.classroom("Room 4"), most=2)
    before = figures(capsys)
    command(capsys, "export", tmp_path / "all.csv")
    assert asked(capsys, f"{name} (2)") == 1
    monkeypatch.setenv("NUMBERSENSE_HOME", str(tmp_path / "elsewhere"))
    command(capsys, "import", tmp_path / "all.csv")
    assert figures(capsys) == before


def test_a_huge_file_that_is_no_backup_is_refused_unread(tmp_path, capsys):
    with (tmp_path / "film.sqlite").open("wb") as file:
        file.truncate(3 * 2**30)
    with peak_under(20):
        assert "not a whole numbersense backup" in failure(capsys, "restore", tmp_path / "film.sqlite")


@pytest.mark.sweep
def test_an_import_holds_no_more_than_a_few_rows_at_a_time(tmp_path, capsys):
    (tmp_path / "in.csv").write_text(HEADINGS + "\n" + "".join(row(id=f"a{n}") for n in range(20_000)))
    chardet.detect(b"Its models are loaded before memory is measured.")
    with peak_under(8):
        assert main(["import", str(tmp_path / "in.csv")]) == 0
    assert asked(capsys, "Mia") == 20_000


def test_too_many_rows_are_refused_before_any_is_read(tmp_path, capsys):
    (tmp_path / "in.csv").write_text(HEADINGS + "\n" + "not an answer,,Mia\n" * 1_000_001)
    assert "over 1,000,000 rows" in failure(capsys, "import", tmp_path / "in.csv")


@pytest.mark.parametrize(
    ("page", "tool"),
    [
        ("records", "export"),
        pytest.param("records", "backup", marks=pytest.mark.sweep),
        pytest.param("print", "pdf", marks=pytest.mark.sweep),
    ],
)
def test_slow_work_leaves_the_process_free_for_a_game(page, tool, room, capsys):
    table, viewer = ns.classroom("Room 4"), Viewer(ns.classroom())
    viewer.tap(page)
    button = next(node[1] for node in viewer.having("data-tool") if node[1]["data-tool"] == tool)
    message = {"act": tool, "value": button.get("data-value", ""), "fields": {"paper": "a4"}}
    assert "download" not in json.loads(viewer.navigator.receive(message))
    play_out(table, most=2)
    assert sum(count for _, count in figures(capsys).values()) == 2
    assert len(viewer.look().scene["data"]) > 100


def test_a_backup_needs_no_serialize(tmp_path, monkeypatch, capsys):
    class Plain(sqlite3.Connection):
        serialize = deserialize = None

    play_out(ns.practice("Mia"), most=2)
    monkeypatch.setattr(sqlite3, "connect", lambda *a, connect=sqlite3.connect, **k: connect(*a, factory=Plain, **k))
    command(capsys, "backup", tmp_path / "backup")
    play_out(ns.practice("Mia"), most=2)
    command(capsys, "restore", tmp_path / "backup")
    assert asked(capsys, "Mia") == 2


def test_a_classmates_namesake_is_not_taken_for_the_child_at_home(tmp_path, capsys):
    add_class(capsys, tmp_path, "Room 4", "Mia")
    with Store().writing() as db:
        children.add(db, children.Child(given="Mia"), None)
    play_out(ns.practice("Mia, no class", "add"), most=2)
    play_out(ns.practice("Mia, Room 4", "add"), most=1)
    (own,) = [row for row in exported(capsys, tmp_path / "all.csv") if row["class"]]
    another = own | {"id": "n1", "child_id": "n2"}
    (tmp_path / "in.csv").write_text("\n".join(",".join(cells) for cells in (own, own.values(), another.values())))
    command(capsys, "import", tmp_path / "in.csv")
    assert asked(capsys, "Mia, no class") == 2


def test_a_backup_that_is_given_as_an_export_is_named_as_one(room, tmp_path, capsys):
    command(capsys, "backup", tmp_path / "backup.sqlite")
    assert "looks like a backup" in failure(capsys, "import", tmp_path / "backup.sqlite")
