"""Records saved in mid-question, in a game on tablets and in one with cards."""

import shutil
from pathlib import Path

import pytest

import numbersense as ns
from numbersense.records import cards, picture_secrets
from numbersense.records.store import Store
from tests.helpers import Viewer
from tests.hosts.tablets.pupils import Pupil, class_id, id_of


@pytest.fixture(autouse=True)
def _saved(home):
    home.mkdir()
    shutil.copy(Path(__file__).with_name("format-5.sqlite"), home / "records.sqlite")


def marks(name):
    return [row["right"] for row in ns.answers(name)]


def test_printed_cards_and_secrets_still_hold():
    with Store().reading() as db:
        assert cards.holders(db, class_id("Room 5")) == {0xE574: id_of("Ada Ash"), 0xE93A: id_of("Ben Birch")}
        assert list(picture_secrets.of(db, id_of("Child B"))) == ["sun", "egg"]


def test_a_card_that_was_read_is_collected():
    table = ns.classroom("Room 5", game="coin", answering="cards")
    table.do("resume")
    Viewer(table).tap("collect")
    assert (marks("Ada Ash"), marks("Ben Birch")) == ([False], [True])  # hers is from the game on tablets


def test_the_tablets_carry_on_with_the_open_question():
    ns.classroom("Room 5", game="hearts", answering="tablets").do("resume")
    for name in ("Ada Ash", "Ben Birch"):
        Pupil(name, room="Room 5").answer()
    assert (marks("Ada Ash"), marks("Ben Birch")) == ([False], [True])
