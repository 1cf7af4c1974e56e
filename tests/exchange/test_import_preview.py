"""What the preview counts is what is added."""

import pytest

import numbersense as ns
from numbersense.screens.adult.records import RecordsScreen
from tests.helpers import Viewer, command, failure, host
from tests.steps import merge

# Three children answer two of a class's questions, and Ann one of her own.
FILE = "id,time,child,child_id,skill,numbers,given,right,question\n" + "".join(
    f"a{n},2026-03-25 09:3{n},{name},c{name},add,3 4,{7 if right else 6},{right},{question}\n"
    for n, (name, right, question) in enumerate(
        [
            *(("Ann", 1, "q1"), ("Anna", 0, "q1"), ("Bo", 1, "q1")),
            *(("Ann", 1, "q2"), ("Anna", 1, "q2"), ("Bo", 1, "q2")),
            ("Ann", 1, ""),
        ]
    )
)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "in.csv").write_text(FILE)
    return tmp_path / "in.csv"


def previewed():
    viewer = Viewer(RecordsScreen(host()))
    viewer.upload("import", FILE.encode())
    return viewer


def test_answers_that_a_merge_dropped_are_not_new(file, capsys):
    command(capsys, "import", file)
    merge("Anna", "Ann, no class")
    assert "Would add 0 answers; 7 are already there" in command(capsys, "import", file, "--preview")
    assert "nothing new" in previewed().text
    assert "Added 0 answers; 7 were already there" in command(capsys, "import", file)


def test_the_count_follows_who_is_chosen(file, capsys):
    ns.quiz("Ann", [("add", 1, 1)]).do("start")
    assert "Would add 5 answers; 2 are" in command(capsys, "import", file, "--preview", "--who", "2=Ann")
    viewer = previewed()
    viewer.tap("who", **{"who 1": viewer.option("Ann, no class")})
    assert "Import 5 answers" in viewer.text
    viewer.tap("confirm")
    assert "Added 5 answers; 2 were" in viewer.notices
    assert [row["right"] for row in ns.answers("Ann")] == [False, True, True]


def test_a_preview_that_another_window_has_overtaken_is_shown_again(file, capsys):
    viewer = previewed()
    viewer.tap("who", **{"who 2": "nobody"})
    assert "Import 5 answers" in viewer.text
    command(capsys, "import", file, "--who", "2=nobody", "--who", "3=nobody")
    viewer.tap("confirm")
    assert ("Import 2 answers" in viewer.text, "have changed" in viewer.notices, len(ns.answers())) == (True, True, 3)
    viewer.tap("confirm")
    assert "Added 2 answers" in viewer.notices
    assert {row["child"] for row in ns.answers()} == {"Ann", "Anna"}


def test_a_first_name_that_two_children_have_waits_for_a_choice(tmp_path, capsys):
    (tmp_path / "class.txt").write_text("Maya Okafor\nMaya Rosen")
    command(capsys, "roster", "import", tmp_path / "class.txt", "--class", "Oak")
    (tmp_path / "home.csv").write_text("time,child,skill,numbers,given,right\n2026-03-25 09:30,Maya,add,3 4,7,1")
    assert '"Maya Okafor" or "Maya Rosen"' in failure(capsys, "import", tmp_path / "home.csv")
