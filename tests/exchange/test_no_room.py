"""A file that is too large for a spreadsheet, a page or the disk."""

import gc
import os
import resource
from contextlib import ExitStack

import pytest

import numbersense as ns
from numbersense.exchange import export
from numbersense.records import log
from numbersense.records.store import Store
from numbersense.screens.adult.records import RecordsScreen
from tests.helpers import Viewer, command, failure, full_disk, host, play_out


@pytest.fixture
def three_answers():
    play_out(ns.quiz("Mia", [("add", 7, 8)] * 3))


def test_more_rows_than_a_spreadsheet_holds_are_refused(three_answers, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(export, "SPREADSHEET_ROWS", 4)
    command(capsys, "export", tmp_path / "all.xlsx")
    play_out(ns.quiz("Ben", [("add", 7, 8)]))
    assert "one class at a time" in failure(capsys, "export", tmp_path / "all.xlsx")
    command(capsys, "export", tmp_path / "mia.xlsx", "--child", "Mia")
    assert "4 answers" in command(capsys, "export", tmp_path / "all.csv")
    viewer = Viewer(RecordsScreen(host()))
    assert "download" not in viewer.tap("export", "csv", whose=viewer.option("Everyone"))
    assert "one class at a time" in viewer.notices


def test_a_backup_that_is_too_large_for_a_page_is_refused_before_it_is_made(three_answers):
    os.truncate(Store().path, 401 * 2**20)
    viewer = Viewer(RecordsScreen(host()))
    assert "download" not in viewer.tap("backup")
    assert "numbersense backup FILE" in viewer.notices


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")  # a traceback as an object is freed
@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_disk_that_fills_is_named_and_the_earlier_export_is_kept(kind, tmp_path, monkeypatch, capsys):
    rows = "".join(f"a{n},2026-03-25 09:30,Mia,add,3 4,7,1\n" for n in range(500))
    (tmp_path / "in.csv").write_text(f"id,time,child,skill,numbers,given,right\n{rows}")
    command(capsys, "import", tmp_path / "in.csv")
    (folder := tmp_path / "out").mkdir()
    (file := folder / f"all.{kind}").write_text("earlier")
    with ExitStack() as disk:

        def filling_the_disk(db, everything=log.everything):
            disk.enter_context(full_disk())
            return everything(db)

        monkeypatch.setattr(log, "everything", filling_the_disk)
        assert "disk has room" in failure(capsys, "export", file)
        gc.collect()
    assert [(path, path.read_text()) for path in folder.iterdir()] == [(file, "earlier")]


def test_a_page_says_that_the_disk_is_full(three_answers):
    viewer = Viewer(RecordsScreen(host()))
    with full_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, resource.getrlimit(resource.RLIMIT_FSIZE)[1]))
        viewer.tap("export")
    assert "disk has room" in viewer.notices
