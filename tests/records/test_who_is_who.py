"""A child is an id, never a name or a seat."""

import pytest

import numbersense as ns
from tests.helpers import Viewer, command, exported, failure, play_out
from tests.paper.pdf import texts
from tests.steps import (
    add_class,
    asked,
    delete,
    figures,
)


@pytest.fixture
def computer(tmp_path, monkeypatch):
    """Moves to another computer's records."""
    return lambda name: monkeypatch.setenv("NUMBERSENSE_HOME", str(tmp_path / name))


def records_page():
    viewer = Viewer(ns.classroom())
    viewer.tap("records")
    return viewer


def test_an_id_that_differs_is_another_child(tmp_path, capsys):
    add_class(capsys, tmp_path, "Room 4", "Sam Lee", "Sam Lee")
    play_out(ns.practice("Sam Lee"), most=3)
    play_out(ns.practice("Sam Lee (2)"), most=5)
    command(capsys, "export", tmp_path / "all.csv")
    delete("Sam Lee")
    command(capsys, "import", tmp_path / "all.csv")
    assert figures(capsys) == {"Sam Lee": (3, 3), "Sam Lee (2)": (5, 5)}


@pytest.mark.parametrize("written", ["Oliver Smith", "Oliver Smith (2)"], ids=["export", "older export"])
def test_a_namesake_in_another_class_is_matched_and_never_numbered(written, computer, tmp_path, capsys):
    for room in ("Oak", "Elm"):
        add_class(capsys, tmp_path, room, "Oliver Smith")
    play_out(ns.classroom("Elm"), most=2)
    command(capsys, "print", "report", tmp_path / "elm.pdf", "--name", "Elm")
    command(capsys, "export", file := tmp_path / "elm.csv", "--class", "Elm")
    shown = [texts(tmp_path / "elm.pdf")[0], file.read_text(), Viewer(ns.report("Elm")).text]
    assert ["(2)" in text for text in shown] == [False] * 3
    file.write_text(file.read_text().replace("Oliver Smith", written))
    computer("another")
    add_class(capsys, tmp_path, "Elm", "Oliver Smith")
    command(capsys, "import", file)
    assert command(capsys, "roster", "list", "Elm") == "Oliver Smith\n"
    assert figures(capsys, "Elm") == {"Oliver Smith": (2, 2)}


def test_namesakes_in_two_classes_can_each_be_named(tmp_path, capsys):
    for room in ("Oak", "Elm"):
        add_class(capsys, tmp_path, room, "Oliver Smith", f"Only {room}")
    assert {q.child for q, _ in play_out(ns.classroom("Elm", absent=["Oliver Smith"]), most=3)} == {"Only Elm"}
    play_out(ns.practice("Oliver Smith, Elm"), most=2)
    assert [asked(capsys, f"Oliver Smith{which}") for which in ("", ", Oak", ", Elm", " (2)")] == [0, 0, 2, 2]
    assert "Oliver Smith, Oak" in command(capsys, "report", "Oliver Smith")


@pytest.fixture
def two_theos(computer, tmp_path, capsys):
    for family, answers in (("one", 3), ("two", 5)):
        computer(family)
        play_out(ns.practice("Theo"), most=answers)
        command(capsys, "export", tmp_path / f"{family}.csv")
    computer("school")
    return tmp_path / "one.csv", tmp_path / "two.csv"


def test_three_theos_stay_three_unless_the_adult_says(two_theos, tmp_path, capsys):
    command(capsys, "import", two_theos[0])
    assert "Not taken to be the same child" in command(capsys, "import", two_theos[1])
    preview = add_class(capsys, tmp_path, "Room 4", "Theo", flags=["--preview"])
    assert all(words in preview for words in ("not decided", "with 3 answers", "with 5 answers"))
    add_class(capsys, tmp_path, "Room 4", "Theo", flags=["--who", "1=Theo (2)"])
    assert (figures(capsys), asked(capsys, "Theo, no class")) == ({"Theo (2)": (5, 5)}, 3)


def test_an_import_shows_who_gets_what_and_can_be_changed(two_theos, tmp_path, capsys):
    add_class(capsys, tmp_path, "Room 4", "Theo", "Theodore Ash")
    viewer = records_page()
    viewer.upload("import", two_theos[0].read_bytes())
    assert ("3 new answers" in viewer.text, figures(capsys)) == (True, {})
    assert [node[2] for node in viewer.having("selected")] == ["Theo, Room 4"]
    viewer.tap("confirm", **{"who 0": viewer.option("Theodore Ash, Room 4")})
    viewer.upload("import", two_theos[1].read_bytes())
    viewer.tap("confirm")
    assert figures(capsys) == {"Theo": (5, 5), "Theodore Ash": (3, 3)}


def test_the_command_previews_an_import_and_takes_a_choice(two_theos, tmp_path, capsys):
    add_class(capsys, tmp_path, "Room 4", "Theo")
    assert "1. Theo (3 new answers): Theo, Room 4" in command(capsys, "import", two_theos[0], "--preview")
    assert "from the preview" in failure(capsys, "import", two_theos[0], "--who", "2=new")
    assert "Added 0" in command(capsys, "import", two_theos[0], "--who", "1=nobody")
    for file in two_theos:
        command(capsys, "import", file)
    assert (figures(capsys), asked(capsys, "Theo, no class")) == ({"Theo": (3, 3)}, 5)


def test_a_new_school_year_moves_children_with_their_answers(room, tmp_path, capsys):
    play_out(ns.classroom("Room 4"), most=7)
    before = figures(capsys)
    (file := tmp_path / "next.txt").write_text("\n".join([*room, "New Pupil"]), encoding="utf-8")
    assert "--move" in failure(capsys, "roster", "import", file, "--class", "Room 5")
    command(capsys, "roster", "import", file, "--class", "Room 5", "--move")
    assert (figures(capsys, "Room 5"), command(capsys, "roster", "list", "Room 4", "--json")) == (before, [])


@pytest.mark.parametrize("moves", [True, False])
def test_the_screen_offers_the_move(moves, room, capsys):
    play_out(ns.classroom("Room 4"), most=7)
    before, viewer = figures(capsys), Viewer(ns.classroom())
    viewer.tap("add-class")
    viewer.tap("paste", names="\n".join(room), **{"class": "Room 5"})
    assert "Move 7 children" in viewer.text
    if not moves:
        viewer.tap("year", "new", **{"class": "Room 5"})
    viewer.tap("add", **{"class": "Room 5"})
    assert [figures(capsys, name) for name in ("Room 4", "Room 5")] == ([{}, before] if moves else [before, {}])


def test_an_import_says_that_it_brings_back_a_deleted_child(tmp_path, capsys):
    play_out(ns.practice("Mia"), most=2)
    command(capsys, "export", file := tmp_path / "all.csv")
    delete("Mia")
    viewer = records_page()
    viewer.upload("import", file.read_bytes())
    assert "was deleted here" in viewer.text
    viewer.tap("who", **{"who 0": "nobody"})
    assert ("Import 2" in viewer.text, exported(capsys, tmp_path / "now.csv")) == (False, [])
    assert "was deleted here" in command(capsys, "import", file)
    assert asked(capsys, "Mia") == 2


def test_a_likely_child_is_pointed_out_and_not_assumed(two_theos, tmp_path, capsys):
    add_class(capsys, tmp_path, "Room 4", "Theo Ash", "Zoë O'Dell")
    preview = command(capsys, "import", two_theos[0], "--preview")
    assert "a new child. Could this be Theo Ash, Room 4?" in preview
    preview = add_class(capsys, tmp_path, "Room 5", "Zoe ODell", "Theo Birch", flags=["--preview"])
    assert "Zoe ODell: a new child. Could this be Zoë O'Dell, Room 4?\n  Theo Birch\n" in preview


def test_a_name_that_is_listed_twice_is_pointed_out():
    viewer = Viewer(ns.classroom())
    viewer.tap("add-class")
    viewer.tap("paste", names="Sam Lee\nAda Ash\nSam LEE", **{"class": "Room 5"})
    assert "Listed more than once: Sam Lee." in viewer.text
