"""What a child can and cannot do on a tablet."""

import json
import re
import time

import pytest

import numbersense as ns
from numbersense.records import children, editing, picture_secrets
from numbersense.records.store import Store
from numbersense.screens.child.tablet import activity, sign_in
from numbersense.screens.child.tablet.sign_in import WrongSecrets
from tests.helpers import full_disk, play_out, wrong
from tests.hosts.tablets.pupils import Pupil, id_of, set_secret
from tests.journeys.entry_scenes import asking
from tests.steps import add_class
from tests.tutor.solving import TASKS, solved
from tests.tutor.test_tasks import send


def tools(viewer):
    return {node[1]["data-tool"] for node in viewer.having("data-tool")}


def table_of(pupil):
    return pupil.navigator.screen._stack[-1].table


def to_a_question(pupil, door="practice"):
    pupil.tap(door)
    pupil.move("start")
    while not table_of(pupil).session.question:
        pupil.move(pupil.moves[0])
    return table_of(pupil).session.question


def answer(pupil, is_right=True):
    while not (question := table_of(pupil).session.question):
        pupil.move(pupil.moves[0])
    return pupil.move(f"answer {question.answer if is_right else wrong(question)}")


def test_a_shared_tablet_is_handed_on_with_one_tap_and_each_answer_is_its_childs(room):
    pupil = Pupil("Ada")
    to_a_question(pupil)
    answer(pupil)
    pupil.tap("hand-on")
    assert len(pupil.having("data-child")) == len(room)
    pupil.tap("pupil", id_of("Ben"))
    to_a_question(pupil, "today")
    answer(pupil, is_right=False)
    assert [(row["child"], row["right"]) for row in ns.answers()] == [("Ada Ash", True), ("Ben Birch", False)]
    pupil.tap("hand-on")
    pupil.tap("pupil", id_of("Ada"))
    pupil.tap("practice")
    assert "resume" in pupil.moves


def test_no_scene_of_a_whole_day_has_a_family_name_or_an_adults_button(room):
    pupil, sent, shown = Pupil(), [], set()

    def note():
        assert pupil.notices == ""
        sent.append(json.dumps(pupil.scene))
        shown.update(tools(pupil))

    note()
    pupil.tap("pupil", id_of("Ben"))
    for door in ("play", "practice", "today"):
        note()
        pupil.tap(door)
        note()
        pupil.move("start")
        while pupil.scene["phase"] != "over":
            answer(pupil) if table_of(pupil).session.question else pupil.move(pupil.moves[0])
            note()
        pupil.tap("back")
    pupil.tap("studio")
    note()
    assert "photo" not in [node[1].get("data-value") for node in pupil.having("data-tool")]
    assert [re.findall("Ash|Birch|Cedar|Elm|Fir\\b", scene) for scene in sent if "Ben" in scene] == [[]] * len(sent)
    assert shown & {"seat", "theme", "die", "armies"} == set()
    assert {row["child"] for row in ns.answers()} == {"Ben Birch"}


def test_the_family_is_shared_without_any_class_and_without_a_surname_that_was_typed(room):
    play_out(ns.practice("Mia Moor"), most=1)
    assert Pupil(room=None).text.split()[-1:] == ["Mia"]
    assert "Mia" not in Pupil().text
    assert Pupil("Mia Moor", room=None).text.count("Moor") == 0


def test_a_game_with_another_child_in_it_is_not_offered(room):
    play_out(ns.play("Ada Ash", "Ben Birch", seed=1), most=1)
    pupil = Pupil("Ada")
    pupil.tap("play")
    assert pupil.moves == ["start"]
    assert pupil.send(act="move", value="resume")["problem"]


def test_a_secret_is_two_pictures_in_order_and_is_never_sent(room):
    picture_secrets.give(Store(), [id_of("Ada")])
    with Store().reading() as db:
        first, second = picture_secrets.of(db, id_of("Ada"))
    pupil = Pupil("Ada")
    asked = json.dumps(pupil.scene["frames"])
    for picture in (second, first):
        pupil.tap("picture", picture)
    assert pupil.child is None
    assert "Not those" in pupil.text
    assert pupil.send(act="today")["problem"]
    for picture in (first, second):
        pupil.tap("picture", picture)
    assert pupil.child.given == "Ada"
    with Store().writing() as db:
        db.execute("UPDATE children SET secret = ? WHERE secret != ''", (f"{second} {first}",))
    assert json.dumps(Pupil("Ada").scene["frames"]) == asked


def test_a_tablet_that_is_signed_in_asks_for_a_secret_that_is_given_or_changed(room):
    pupil = Pupil("Ada")
    question = to_a_question(pupil)
    for secret in (("sun", "egg"), ("egg", "die")):
        set_secret("Ada", secret)
        pupil.send(act="move", value=f"answer {question.answer}", revision=pupil.scene["revision"])
        assert (pupil.child, "picture" in tools(pupil), ns.answers()) == (None, True, [])
        for picture in secret:
            pupil.tap("picture", picture)
        assert pupil.look().child.given == "Ada"
    picture_secrets.remove(Store(), [id_of("Ada")])
    assert pupil.look().child.given == "Ada"


def test_guessing_a_secret_is_slowed_on_every_tablet_at_once(room, monkeypatch):
    picture_secrets.give(Store(), [id_of("Ada")])
    with Store().reading() as db:
        secret = picture_secrets.of(db, id_of("Ada"))
    tried = WrongSecrets()
    for _ in range(sign_in.FREE_TRIES):
        guesser = Pupil("Ada", wrong_secrets=tried)
        guesser.tap("picture", "sun"), guesser.tap("picture", "sun")
    pupil = Pupil("Ada", wrong_secrets=tried)
    for picture in secret:
        pupil.tap("picture", picture)
    assert (pupil.child, "Ask your grown-up" in pupil.text) == (None, True)
    assert pupil.navigator.screen.activity == (id_of("Ada"), "choosing", "", "secret")
    monkeypatch.setattr(sign_in, "WAIT_SECONDS", 0)
    pupil.look()
    for picture in secret:
        pupil.tap("picture", picture)
    assert pupil.child.given == "Ada"


@pytest.mark.parametrize("how", ["deleted", "moved", "merged"])
def test_a_child_who_leaves_the_class_in_mid_question_is_signed_out(how, room, capsys, tmp_path):
    add_class(capsys, tmp_path, "Room 5", "Olli Oja")
    pupil = Pupil("Ada")
    question = to_a_question(pupil)
    with Store().reading() as db:
        ada, olli = children.find(db, "Ada"), children.find(db, "Olli")
    if how == "deleted":
        editing.delete_child(Store(), ada)
    elif how == "moved":
        editing.change_child(Store(), ada, "Ada", "Ash", "Room 5")
    else:
        editing.merge_child(Store(), ada, olli)
    pupil.move(f"answer {question.answer}")
    assert len(pupil.having("data-child")) == len(room) - 1
    assert not re.search("Ada|Olli", json.dumps(pupil.scene))
    assert ns.answers() == []


@pytest.mark.parametrize("door", ["today", "play", "practice", "check"])
def test_a_tablet_that_comes_back_is_at_the_same_question(door, room):
    pupil = Pupil("Ada")
    if door == "check":
        pupil.tap("today"), pupil.tap("check")
    else:
        to_a_question(pupil, door)
    while not (question := table_of(pupil).session.question):
        pupil.move(pupil.moves[0])
    again = Pupil()
    again.navigator.carry_on(pupil.navigator.place)
    assert again.look().scene["phase"] == "question"
    assert table_of(again).session.question.id == question.id
    answer(again)
    pupil.move(f"answer {question.answer}")
    assert len(ns.answers()) == 1


@pytest.mark.parametrize("moves", [[[0, 1, 0, 99]], [[0, 0, 0, 0]] * 1001, {"frame": 7}, [[1.5]], [[]]], ids=len)
def test_an_impossible_arrangement_is_refused_and_the_game_goes_on(moves, room):
    asking(*TASKS["count-counters"], ns.practice("Ada Ash", "count", seed=1))
    pupil = Pupil("Ada")
    pupil.tap("practice")
    pupil.move("resume")
    question = table_of(pupil).session.question
    assert "cannot lie that way" in send(pupil, 7, moves)["problem"]
    assert (table_of(pupil).session.question, ns.answers()) == (question, [])
    send(pupil, 7, solved(question).moves)
    assert [(row["right"], row["way"]) for row in ns.answers()] == [(True, "hands")]


def test_the_news_that_a_game_went_on_elsewhere_goes_by_itself(room, monkeypatch):
    here, there = Pupil("Ada"), Pupil("Ada")
    to_a_question(here)
    there.tap("practice"), there.move("resume"), answer(there)
    assert "another window" in here.look().notices
    later = time.monotonic() + 60
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert (here.look().notices, here.scene["caught_up"]) == ("", True)  # the buttons shift, so they pause


def test_a_full_disk_names_no_file_and_loses_nothing(room, home):
    pupil = Pupil("Ada")
    to_a_question(pupil)
    with full_disk():
        scene = answer(pupil)
    assert "not being saved yet" in scene["warning"]
    assert home.name not in json.dumps(scene)
    assert pupil.look().notices == ""
    assert len(ns.answers()) == 1


def test_the_teacher_is_told_who_is_stuck_and_why(room, monkeypatch):
    pupil = Pupil("Ada")
    screen = pupil.navigator.screen
    assert screen.activity[1:] == ("choosing", "", "")
    question = to_a_question(pupil)
    assert screen.activity == (id_of("Ada"), "practice", question.skill, "")
    told = []
    for is_right in (False, False, True, False, True, False, True, True):
        answer(pupil, is_right)
        told.append(screen.activity.stuck)
    assert told == ["", "tries", "", "", "", "run", "run", ""]
    monkeypatch.setattr(activity, "QUIET_SECONDS", 0)
    assert screen.activity.stuck == "quiet"
