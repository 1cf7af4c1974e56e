"""Records with guided answers and every way of answering, and what format 6 can tell of older ones."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

import numbersense as ns
from numbersense.records import log
from numbersense.records.store import Store
from tests.hosts.tablets.pupils import id_of


@pytest.fixture
def saved(home):
    home.mkdir()
    return lambda name: shutil.copy(Path(__file__).with_name(name), home / "records.sqlite")


def column(name, child):
    with Store().reading() as db:
        return [getattr(answer, name) for answer in log.everything(db) if answer.child == id_of(child)]


def test_its_answers_open_whole(saved):
    saved("format-6.sqlite")
    assert column("way", "Child G") == ["keypad", "hands", "line", "choice", "choice"]
    assert column("guided", "Child G") == [False, False, False, True, True]
    assert [column(name, "Child G")[2] for name in ("expected", "given", "right")] == ["70", "74", True]
    assert column("way", "Ivy Larch") == ["marked", "card"]
    assert (column("strategy", "Child H"), column("offset", "Child H")) == (["make-ten"], [-480])


def test_its_unfinished_games_carry_on(saved):
    saved("format-6.sqlite")
    lesson, practice = ns.lesson(6, "Child G"), ns.practice("Child G", "place-value")
    for table in (lesson, practice):
        table.do("resume")
    assert (lesson.question.skill, lesson.question.guided) == ("double", True)
    assert [result.guided for result in lesson._table.session.position.results] == [True, True]
    assert (practice.question.numbers, practice.question.way) == ((44,), "hands")


def test_an_older_lessons_try_is_found_and_nothing_else_is_guessed(saved):
    saved("format-5-lessons.sqlite")
    assert column("guided", "Child A") == [*[True] * 3, *[None] * 13, *[True] * 3, *[None] * 9]
    assert column("guided", "Child B") == [True, True, True, None]
    assert {way for child in ("Child A", "Child B") for way in column("way", child)} == {""}
    assert column("guided", "Ivy Larch") == [True, None, True, None]
    assert Counter(column("way", "Ivy Larch")) == {"marked": 3, "card": 1}


def test_older_games_keep_their_try_and_their_keypad(saved):
    saved("format-5-lessons.sqlite")
    lesson, practice = ns.lesson(3, "Child B"), ns.practice("Child B", "add")
    for table in (lesson, practice):
        table.do("resume")
    assert [result.guided for result in lesson._table.session.position.results] == [True, True, True, False]
    assert (practice.question.numbers, practice.question.way) == ((8, 7), "keypad")
