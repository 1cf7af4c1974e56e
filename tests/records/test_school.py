"""What one child or class costs does not grow with the school. SQLite's steps stand for the cost."""

import shutil
import sqlite3
from functools import partial

import pytest

import numbersense as ns
from numbersense.records import classes
from numbersense.records.store import FILE_NAME, Store
from tests import school
from tests.benchmarks import year
from tests.helpers import Viewer, play_out
from tests.school import CHILD, ROOM

SIZE = 4


def playing(open_table):
    Viewer(table := open_table())
    play_out(table, most=2)
    Viewer(table)


def with_a_few():
    return ns.classroom(ROOM, only=["Child 0", "Child 1"], game="quick", seed=1)


JOBS = {
    **{f"child's {what}": job for what, job in school.FOR_A_CHILD.items() if what != "report"},
    **{f"class's {what}": job for what, job in school.FOR_A_CLASS.items() if what != "report"},
    # On screen, a report also lists everybody who could be chosen instead.
    "child's report": partial(school.run, "report", f"{CHILD}, {ROOM}"),
    "class's report": partial(school.run, "report", ROOM),
    "today": partial(playing, partial(ns.today, CHILD, seed=1)),
    "lesson": partial(playing, partial(ns.lesson, 3, ROOM, seed=1)),
    "group": partial(playing, with_a_few),
    "cards": partial(playing, partial(ns.classroom, ROOM, game="quick", answering="cards", seed=1)),
    "everyone": partial(playing, partial(ns.classroom, ROOM, game="quick", answering="everyone", seed=1)),
}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("school")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NUMBERSENSE_HOME", str(folder))
        year.fill(Store(), 200, SIZE)
        school.teach(days=20, quizzes=5)
    school.multiply(folder / FILE_NAME, folder / "two", 2)
    school.multiply(folder / FILE_NAME, folder / "many", 12)
    return folder


@pytest.fixture
def steps(monkeypatch):
    """Gives a function that counts the steps of an action."""
    taken, connect = [], sqlite3.connect

    def counting(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_progress_handler(partial(taken.append, None), 1)
        return db

    def count(action):
        taken.clear()
        action()
        return len(taken)

    monkeypatch.setattr(sqlite3, "connect", counting)
    return count


@pytest.mark.parametrize("job", JOBS)
def test_more_classes_take_no_more_steps(job, files, home, steps):
    home.mkdir()
    counts = []
    for name in ("two", "many"):
        shutil.copy(files / name, home / FILE_NAME)
        counts.append(steps(JOBS[job]))
    assert counts[1] <= 1.02 * counts[0]  # a typed name is still compared with the name of each class


def test_a_childs_and_a_classs_answers_are_theirs_alone_and_in_the_order_of_everybodys(files, home):
    home.mkdir()
    shutil.copy(files / "two", home / FILE_NAME)
    everybodys = ns.answers()
    assert ns.answers(ROOM) == [row for row in everybodys if row["class"] == ROOM] != everybodys
    assert ns.answers(CHILD) == [row for row in everybodys if row["child"] == CHILD] != []


def test_a_game_can_save_while_an_export_is_being_written(files, home, monkeypatch):
    def saving_first(rows, to):
        next(rows), next(rows)
        with Store(patience=0).writing() as db:
            classes.find_or_add(db, "Room 5")
        written.append(1 + len(list(rows)))

    home.mkdir()
    shutil.copy(files / "two", home / FILE_NAME)
    monkeypatch.setattr("numbersense.exchange.xlsx_writer.write", saving_first)
    written = []
    school.writing("xlsx", "export", "--class", ROOM)
    assert written == [len(ns.answers(ROOM))]
