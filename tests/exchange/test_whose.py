"""An export holds only whom the adult meant."""

import base64
import csv
import io

import pytest
from openpyxl import load_workbook

import numbersense as ns
from numbersense.exchange.demo import add_demo
from numbersense.records.store import Store
from numbersense.screens.adult.records import RecordsScreen
from tests.helpers import Viewer, command, exported, failure, host, play_out
from tests.steps import add_class, delete


def answer(*names):
    for name in names:
        play_out(ns.quiz(name, [("add", 7, 8)]))


def names_in(scene):
    data = base64.b64decode(scene["data"])
    if scene["download"].endswith(".xlsx"):
        return {row[2] for row in load_workbook(io.BytesIO(data)).active.iter_rows(min_row=2, values_only=True)}
    return {row["child"] for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))}


def export_as_offered(viewer):
    (picker,) = [node for node in viewer.having("name") if node[0] == "select" and node[1]["name"] != "dates"]
    chosen = next((option for option in picker[2:] if option[1].get("selected")), picker[2])
    return viewer.tap("export", "csv", **{picker[1]["name"]: chosen[1]["value"]})


def records_from(report):
    viewer = Viewer(ns.report(report))
    viewer.tap("records")
    return viewer


@pytest.mark.parametrize(("report", "meant"), [(None, "Ben"), ("Mia", "Mia")])
def test_a_family_exports_one_child(report, meant):
    answer("Mia", "Ben")
    scene = export_as_offered(records_from(report))
    assert names_in(scene) == {meant}
    assert scene["download"].startswith(f"numbersense-{meant.lower()}-")


def test_the_offer_stays_when_a_sibling_answers_in_another_window():
    answer("Mia", "Ben")
    viewer = Viewer(RecordsScreen(host()))
    answer("Mia")
    assert names_in(export_as_offered(viewer.look())) == {"Ben"}


def test_a_childs_report_exports_that_child_and_no_namesake(tmp_path, capsys):
    for room in ("Oak", "Elm"):
        add_class(capsys, tmp_path, room, "Sam Lee")
    answer("Sam Lee, Oak", "Sam Lee, Elm", "Mia")
    scene = Viewer(ns.report("Sam Lee, Elm")).tap("export")
    rows = load_workbook(io.BytesIO(base64.b64decode(scene["data"]))).active.iter_rows(min_row=2, values_only=True)
    assert [row[3] for row in rows] == ["Elm"]
    assert scene["download"].startswith("numbersense-sam-lee-elm-")


def test_a_teacher_of_one_class_exports_it(room):
    answer("Ada Ash", "Ben Birch")
    add_demo(Store())
    scene = export_as_offered(Viewer(RecordsScreen(host())))
    assert names_in(scene) == {"Ada Ash", "Ben Birch"}
    assert scene["download"].startswith("numbersense-room-4-")


@pytest.mark.parametrize("other_class", [True, False], ids=["two classes", "a family beside a class"])
def test_where_several_could_be_meant_the_adult_is_asked(other_class, room, tmp_path, capsys):
    if other_class:
        add_class(capsys, tmp_path, "Room 5", "Mia")
    answer("Ada Ash", "Mia")
    viewer = Viewer(RecordsScreen(host()))
    assert "download" not in export_as_offered(viewer)
    assert "Choose whose" in viewer.notices
    assert names_in(viewer.tap("export", whose=viewer.option("Everyone"))) == {"Ada Ash", "Mia"}
    assert names_in(export_as_offered(records_from("Room 4"))) == {"Ada Ash"}


def test_a_child_who_has_just_been_deleted_does_not_become_everyone():
    answer("Mia", "Ben", "Cy")
    viewer = records_from("Mia")
    mia = viewer.option("Mia")
    delete("Mia")
    assert "download" not in viewer.tap("export", whose=mia)


def test_the_made_up_class_is_left_out_unless_it_is_named(tmp_path, capsys):
    answer("Mia")
    demo = add_demo(Store())
    assert {row["child"] for row in exported(capsys, tmp_path / "all.csv")} == {"Mia"}
    assert {row["child"] for row in ns.answers()} == {"Mia"}
    viewer = records_from(demo.name)
    assert names_in(export_as_offered(viewer)) == {"Mia"}
    assert names_in(viewer.tap("export", "csv", whose=viewer.option("Everyone"))) == {"Mia"}
    named = names_in(viewer.tap("export", "csv", whose=viewer.option(demo.name)))
    assert named == {row["child"] for row in ns.answers(demo.name)} > set()


def test_the_command_exports_one_child(tmp_path, capsys):
    answer("Mia", "Ben")
    assert "1 answer, of Mia." in command(capsys, "export", file := tmp_path / "mia.csv", "--child", "mia")
    assert ("Mia" in file.read_text(), "Ben" in file.read_text()) == (True, False)
    assert 'Did you mean "Mia"' in failure(capsys, "export", file, "--child", "Mya")
    assert "empty" in failure(capsys, "export", file, "--child", "")


def test_the_command_says_whose_answers_it_wrote(room, tmp_path, capsys):
    answer("Mia", "Ben", "Ada Ash", "Cy Cedar")
    assert "4 answers, of Ben, Mia, Room 4." in command(capsys, "export", tmp_path / "all.csv")
