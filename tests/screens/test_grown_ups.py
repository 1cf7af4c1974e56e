"""Whatever deletes, merges or restores asks for a sum first."""

import base64
import json
import re
from collections.abc import Callable
from typing import NamedTuple

import pytest

import numbersense as ns
from numbersense.language import at_hand, speaking
from numbersense.records import classes, groups, plans
from numbersense.records.store import Store
from numbersense.screens.adult.grown_ups import FIELD
from numbersense.screens.adult.plan.groups import GroupScreen
from tests.helpers import Viewer, answer_to_the_sum, play_out
from tests.steps import details_of


def deleting_a_child():
    viewer = details_of("Ada Ash")
    viewer.tap("delete")
    return viewer


def merging():
    viewer = details_of("Ada Ash")
    viewer.tap("merge", into=viewer.option("Ben Birch, Room 4"))
    return viewer


def deleting_a_class():
    viewer = Viewer(ns.classroom())
    viewer.tap("children")
    viewer.tap("delete")
    return viewer


def deleting_a_group():
    with Store().reading() as db:
        room = classes.find(db, "Room 4")
        members = [child.id for child in classes.members(db, room)]
    plans.save_group(Store(), room, None, "Seals", members[:2])
    with Store().reading() as db:
        (group,) = groups.of_class(db, room.id)
    viewer = Viewer(GroupScreen(Store(), room, group))
    viewer.tap("delete")
    return viewer


def restoring():
    viewer = Viewer(ns.report())
    viewer.tap("records")
    backup = base64.b64decode(viewer.send(act="backup")["data"])
    play_out(ns.practice("Leo"), most=1)
    viewer.upload("choose-backup", backup, "mine.sqlite")
    return viewer


class Way(NamedTuple):
    reach: Callable[[], Viewer]
    yes: str = "confirm"
    no: str = "back"


WAYS = [*map(Way, (deleting_a_child, merging, deleting_a_class, deleting_a_group)), Way(restoring, "restore", "cancel")]
every_way = pytest.mark.parametrize("way", WAYS, ids=lambda way: way.reach.__name__)
pytestmark = pytest.mark.usefixtures("room")


def records():
    with Store().reading() as db:
        return list(db.iterdump())


def box_of(viewer):
    (box,) = viewer.having("inputmode")
    return box[1]


def second_window(viewer):
    """A duplicated tab, which has the very same screens."""
    other = Viewer(viewer.navigator.screens[0])
    other.navigator = viewer.navigator.fork()
    other.send(act="hello")
    return other


@every_way
def test_only_the_answer_changes_anything(way):
    viewer = way.reach()
    before = records()
    for fields in ({}, *({FIELD: typed} for typed in ("", " ", "7", "yes", "-96", "9" * 5000, "²", None, True, [96]))):
        answer, key = answer_to_the_sum(viewer.text), box_of(viewer)["key"]
        assert "nothing has changed" in viewer.tap(way.yes, **fields)["problem"].lower()
        assert records() == before
        assert answer_to_the_sum(viewer.text) != answer
        assert box_of(viewer)["key"] != key
    scene = viewer.confirm(way.yes)
    assert (bool(scene["news"]), scene["problem"]) == (True, "")
    assert records() != before


@every_way
def test_saying_no_needs_no_answer(way):
    viewer = way.reach()
    before = records()
    assert not viewer.tap(way.no)["problem"]
    assert not viewer.having("inputmode")
    assert records() == before


@every_way
def test_the_box_has_a_keypad_and_enter_and_the_answer_is_neither_sent_nor_said(way):
    viewer = way.reach()
    assert (box_of(viewer)["inputmode"], box_of(viewer)["data-enter"]) == ("numeric", way.yes)
    assert not any(frame["say"] for frame in viewer.scene["frames"])
    assert not re.search(rf"(?<![\w-]){answer_to_the_sum(viewer.text)}(?![\w/])", json.dumps(viewer.scene))


@every_way
def test_a_double_tap_acts_once(way):
    viewer = way.reach()
    tap = {"act": way.yes, "fields": viewer.as_a_grown_up(), "revision": viewer.scene["revision"]}
    assert viewer.send(**tap)["news"]
    after = records()
    assert viewer.send(**tap) == {"stale": True}
    assert records() == after


@every_way
def test_a_second_window_cannot_answer_a_sum_that_has_gone(way):
    viewer = way.reach()
    other, before = second_window(viewer), records()
    viewer.tap(way.yes)
    assert other.confirm(way.yes)["caught_up"]
    assert records() == before
    assert other.confirm(way.yes)["news"]
    assert viewer.confirm(way.yes)["caught_up"]


def test_passing_once_opens_nothing_else():
    passed, waiting = deleting_a_child(), deleting_a_class()
    passed.confirm()
    before = records()
    assert waiting.tap("confirm")["problem"]
    assert records() == before


def test_a_restore_without_a_chosen_backup_does_nothing():
    viewer = restoring()
    fields, before = viewer.as_a_grown_up(), records()
    viewer.tap("cancel")
    viewer.send(act="restore", fields=fields)
    assert records() == before


def test_the_sums_are_past_the_tables_and_one_number_sent_again_and_again_never_passes():
    viewer, seen = deleting_a_child(), set()
    viewer.tap("confirm")
    guess = next(number for number in ("126", "144") if number != answer_to_the_sum(viewer.text))
    for _ in range(300):
        assert viewer.tap("confirm", **{FIELD: guess})["problem"]
        seen.add(tuple(map(int, re.search(r"(\d+) × (\d+)", viewer.text).groups())))
    assert {teen for teen, _ in seen} == set(range(13, 20))
    assert {times for _, times in seen} == set(range(6, 10))


@pytest.mark.parametrize("zero", ["0", "\u0660", "\u06f0", "\u0966", "\uff10"])
def test_spaces_and_other_scripts_digits_are_taken(zero):
    viewer = deleting_a_child()
    digits = "".join(chr(ord(zero) + int(digit)) for digit in answer_to_the_sum(viewer.text))
    assert viewer.tap("confirm", **{FIELD: f" {digits}\u00a0\u3000"})["news"] == "Ada Ash has been deleted."


def test_in_spanish():
    with speaking(at_hand()["es"]):
        viewer = deleting_a_child()
    assert "Esto es para adultos" in viewer.text
    assert "no se cambió nada" in viewer.tap("confirm", **{FIELD: "7"})["problem"]
    assert viewer.confirm()["news"] == "Se eliminó el registro de Ada Ash."
