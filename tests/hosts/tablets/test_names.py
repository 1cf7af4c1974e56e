"""A tablet is sent no family name."""

import json
import re

import pytest

import numbersense as ns
from numbersense.records import editing, sharing
from numbersense.records.children import Child
from numbersense.records.store import Store
from numbersense.screens.child.tablet.sign_in import first_names
from tests.helpers import command, play_out, to_question
from tests.hosts.tablets.pupils import Pupil, class_id
from tests.hosts.tablets.test_own_device import answer, table_of


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Sam/Lee", "Sam/Orr", "Bo Ek/"], ["Sam L", "Sam O", "Bo"]),
        (["Al/Lee", "Al/Lopez", "Al/Li"], ["Al Le", "Al Lo", "Al 3"]),
        (["Jo Ng Lee/", "Jo/Nash", "Jo/O-Ruiz"], ["Jo 1", "Jo Na", "Jo 3"]),
        (["王小明/", "李小明/", "小明/欧阳"], ["小明 1", "小明 2", "小明 3"]),
        (
            ["김민준/", "민준/남궁", "山田 太郎/", "Min/佐々木", "Min/Ek"],
            ["민준 1", "민준 2", "太郎", "Min 1", "Min E"],
        ),
    ],
)
def test_children_with_one_first_name_are_told_apart_without_a_family_name(names, shown):
    members = [Child(given=given, family=family) for given, family in (name.split("/") for name in names)]
    assert list(first_names(members).values()) == shown


def test_a_namesake_has_the_number_that_the_teacher_sees():
    newcomer, resident = Child(given="Sam", family="Lee", numbered=True), Child(given="Sam", family="Lee", twin=2)
    assert list(first_names([newcomer, resident]).values()) == ["Sam (1)", "Sam"]


@pytest.mark.parametrize(
    ("names", "first", "families"),
    [
        (["王小明", "李小明", "欧阳娜娜"], "小明", "[王李欧阳]"),
        pytest.param(["김민준", "박민준", "남궁서연"], "민준", "[김박남궁]", marks=pytest.mark.sweep),
        pytest.param(["山田 太郎", "佐藤 太郎", "鈴木さくら"], "太郎", "[山田佐藤鈴木]", marks=pytest.mark.sweep),
        (["Sam Oyelaran", "Sam Oyama", "Ben Oyster"], "Sam", "Oy[eas]"),
    ],
)
def test_no_scene_or_spoken_line_of_a_day_has_one(names, first, families, capsys, tmp_path):
    (tmp_path / "list.txt").write_text("\n".join(names), encoding="utf-8")
    command(capsys, "roster", "import", tmp_path / "list.txt", "--class", "Room 4", "--heading-row", 0)
    with Store().reading() as db:
        child, classmate = (each for each in sharing.audience(db, class_id()) if each.first_name == first)
    play_out(ns.play(child.handle, classmate.handle, seed=1), most=1)  # a game of two, which a new one would replace
    pupil, sent = Pupil(), []
    receive = pupil.navigator.receive
    pupil.navigator.receive = lambda request: sent.append(receive(request)) or sent[-1]
    pupil.look().tap("pupil", child.id)
    assert first in pupil.scene["frames"][-1]["say"]
    for door in ("play", "practice", "today"):
        pupil.tap(door)
        pupil.move("start")
        while pupil.scene["phase"] != "over":
            session = table_of(pupil).session
            answer(pupil) if session and session.question else pupil.move(pupil.moves[0])
        pupil.tap("back")
    pupil.tap("studio")
    to_question(ns.classroom("Room 4", answering="tablets", seed=1))
    pupil.answer(is_right=False), pupil.answer()
    editing.delete_child(Store(), child)
    pupil.look().tap("pupil", child.id)
    pupil.tap("pupil", classmate.id)
    assert re.findall(families, json.dumps(list(map(json.loads, sent)), ensure_ascii=False)) == []
