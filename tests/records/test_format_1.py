"""A school's format 1 file and export, both made by that release, with what it left half done."""

import shutil
from pathlib import Path

import pytest

import numbersense as ns
from tests.helpers import Viewer, command
from tests.steps import asked, figures, merge

HERE = Path(__file__).parent
OAK = {"Child C": (3, 3), "Child D": (0, 3), "Child Dee": (3, 3)}
ELM = {"Child C": (2, 2), "Child E": (2, 2)}  # that release called this one "Child C (2)"


@pytest.fixture
def school(home):
    home.mkdir()
    shutil.copy(HERE / "format-1-school.sqlite", home / "records.sqlite")


def everything(capsys):
    return figures(capsys, "Oak"), figures(capsys, "Elm"), asked(capsys, "Child F")


def test_it_opens_whole(school, capsys):
    assert everything(capsys) == (OAK, ELM, 93)
    assert asked(capsys, "Child C (2)") == 2


def test_it_restores_whole_as_a_backup(capsys):
    command(capsys, "restore", HERE / "format-1-school.sqlite")
    assert everything(capsys) == (OAK, ELM, 93)


def test_its_export_imports_whole_and_once(capsys):
    for _ in range(2):
        command(capsys, "import", HERE / "export-1.csv")
        assert everything(capsys) == (OAK, ELM, 93)


def test_its_export_adds_nothing_to_its_own_records(school, capsys):
    assert "Added 0" in command(capsys, "import", HERE / "export-1.csv")
    assert everything(capsys) == (OAK, ELM, 93)


def test_its_unmarked_question_and_paused_class_game_are_marked_once_each(school, capsys):
    table = ns.classroom("Oak", answering="everyone")  # format 1 did not keep the way of answering
    table.do("resume")
    assert table.question.numbers == (7, 2)
    table.do("answer 9")
    viewer = Viewer(ns.classroom())
    viewer.choose("class", "2 to mark")
    viewer.choose("mark", "Mark answers (2)")
    assert "2 waiting" in viewer.text
    viewer.tap("mark")
    viewer.tap("mark")
    assert figures(capsys, "Oak") == {name: (right + 2, count + 2) for name, (right, count) in OAK.items()}


def test_a_child_who_was_listed_twice_keeps_one_answer_to_each_question(school, capsys):
    merge("Child Dee", into="Child D, Oak")
    assert figures(capsys, "Oak")["Child D"] == (0, 3)


def test_a_half_answered_question_is_not_recorded_again(school, capsys):
    table = ns.practice("Child F", "double")
    table.do("resume")
    assert table.question.numbers == (4,)
    table.do("answer 8")
    report = command(capsys, "report", "Child F", "--json")
    assert (report["right"], report["asked"]) == (72, 93)


def test_answers_from_a_clock_that_was_ahead_no_longer_hold_the_level_down(school, capsys):
    assert command(capsys, "report", "Child F", "--json")["skills"]["add"]["level"] > 3
