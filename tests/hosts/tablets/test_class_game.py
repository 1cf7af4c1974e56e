"""The projector rolls, and each tablet asks its own child."""

import json
from operator import itemgetter

import pytest

import numbersense as ns
from numbersense.playing.manner import Manner
from numbersense.records import children, editing, languages, rounds, sharing
from numbersense.records.sharing import Activity
from numbersense.records.store import Store
from tests.helpers import Viewer, command, play_out, to_question
from tests.hosts.tablets.pupils import Pupil, class_id, dealt_to, id_of


@pytest.fixture
def table(room):
    table = ns.classroom("Room 4", answering="tablets", seed=1)
    to_question(table)
    return table


def rows():
    return sorted((row["child"], row["right"]) for row in ns.answers())


def child(name):
    with Store().reading() as db:
        return children.find(db, name)


def test_the_projector_counts_answers_and_names_nobody(table, room):
    projector, ada, ben, _silent = Viewer(table), Pupil("Ada"), Pupil("Ben"), Pupil("Cy")
    assert "0 of 7" in projector.text
    ada.answer()
    after_a_right_one = json.dumps(projector.look().scene["frames"])
    ben.answer(is_right=False)
    assert ben.having("data-verdict")[0][1]["data-verdict"] == "wrong"
    assert "2 of 7" in projector.look().text
    assert not [name for name in room if name.split()[0] in json.dumps(projector.scene, ensure_ascii=False)]
    assert "verdict" not in after_a_right_one + json.dumps(projector.scene)
    ben.answer()
    assert "Look at the big screen" in ben.text
    projector.move("move-on")
    assert rows() == [("Ada Ash", True), ("Ben Birch", False)]
    assert len({row["id"] for row in ns.answers()}) == 2


def test_each_question_is_at_the_childs_level_and_in_their_language(room):
    editing.set_level(Store(), child("Ada"), "add", 1, pinned=True)
    editing.set_level(Store(), child("Ben"), "add", 14, pinned=True)
    languages.save_childs(Store(), child("Ben"), "es")
    table = ns.classroom("Room 4", answering="tablets", focus="add", seed=1)
    ada, ben, sums = Pupil("Ada"), Pupil("Ben"), []
    while table.phase != "over":
        if table.question:
            assert [pupil.look().scene["frames"][-1]["language"] for pupil in (ada, ben)] == ["en", "es"]
            if ada.question.skill == ben.question.skill == "add":
                sums.append((ada.question.answer, ben.question.answer))
        table.do(table.moves[-1] if table.question else table.moves[0])
    assert sums
    assert max(small for small, _ in sums) < min(large for _, large in sums)


def test_a_question_that_suits_is_about_the_roll(table):
    (face,) = table._table.session.position.pending.split()[1:]
    own = [dealt_to(id_of(name)) for name in ("Ada", "Ben", "Cy")]
    assert all(int(face) in question.numbers for question in own)


@pytest.mark.parametrize(
    "opened", [ns.classroom, lambda room: ns.lesson(3, room), lambda r: ns.quiz(r, [("add", 7, 8)] * 3)]
)
def test_every_child_answers_every_question_to_the_end(opened, room):
    table, heard = opened("Room 4"), []
    table.on_answer(heard.append)
    Viewer(table).tap("answering", "tablets")
    pupils, asked = [Pupil(name) for name in room], 0
    while table.phase != "over":
        if table.question:
            asked += 1
            for pupil in pupils:
                assert pupil.answer()["problem"] == ""
        table.do("move-on" if table.question else table.moves[0])
    assert rows() == sorted([(name, True) for name in room] * asked)
    assert sorted(row["id"] for row in heard) == sorted(row["id"] for row in ns.answers())
    assert "Today" in pupils[0].look().text


def test_a_program_that_answers_for_the_class_plays_to_the_end_and_records_nothing(table):
    assert play_out(table, first_try=lambda question: question.choices[0])
    assert (table.phase, rows()) == ("over", [])


def test_a_double_tap_a_second_tablet_and_a_late_tap_add_nothing(table):
    one, other, late = Pupil("Ada"), Pupil("Ada"), Pupil("Ben")
    tap = {"act": "move", "value": f"answer {one.question.answer}", "revision": one.scene["revision"]}
    too_late = f"answer {late.question.answer}"
    one.send(**tap), one.send(**tap), other.send(**tap)
    table.do("move-on")
    to_question(table)
    late.move(too_late)
    assert rows() == [("Ada Ash", True)]


def test_undoing_a_move_on_keeps_the_answers_and_undoing_the_roll_takes_them_back(table):
    ada, ben = Pupil("Ada"), Pupil("Ben")
    ada.answer()
    table.do("move-on")
    table.undo()
    assert (ada.look().moves, rows()) == ([], [("Ada Ash", True)])
    ben.answer(is_right=False)
    assert len(rows()) == 2
    table.undo()
    assert (ben.look().moves, rows()) == ([], [])


def test_an_answer_on_its_way_when_the_roll_is_undone_is_not_kept(table):
    ada = Pupil("Ada")
    own = ada.navigator.screen._top.open
    table.undo()
    own.answer(table._table.outbox, f"answer {own.question.answer}", Manner())
    assert rows() == []


def test_the_class_game_interrupts_a_childs_own_and_gives_it_back(room):
    ada = Pupil("Ada")
    ada.tap("practice"), ada.move("start")
    before = ada.text
    table = ns.classroom("Room 4", answering="tablets", seed=1)
    to_question(table)
    ada.move(ada.moves[0])  # meant for her own question
    assert rows() == []
    ada.answer()
    Viewer(table).tap("leave")
    assert ada.look().text == before
    table.do("resume")
    assert "Look at the big screen" in ada.look().text


def test_a_projector_that_was_closed_lets_the_tablets_go_and_one_that_is_watched_does_not(table, monkeypatch):
    ada, now = Pupil("Ada"), rounds.time.time()
    monkeypatch.setattr(rounds.time, "time", lambda: now + rounds.LIVE_SECONDS + 1)
    assert "Today" in ada.look().text
    Viewer(table)
    assert ada.look().moves


def test_a_late_comer_may_answer(room):
    table = ns.classroom("Room 4", answering="tablets", absent=["Ada", "Ben"], seed=1)
    to_question(table)
    Pupil("Ada").answer()
    assert "1 of 6" in Viewer(table).text


@pytest.mark.parametrize("way", ["one", "everyone", "together", "cards"])
def test_a_game_carries_on_in_another_way_when_the_wifi_fails(way, table):
    ada = Pupil("Ada")
    ada.answer()
    other = ns.classroom("Room 4", answering=way)
    other.do("resume")
    assert other.question == table.question  # asked afresh, Ada would answer it twice
    other.do("move-on")
    assert to_question(other).gathered == ("cards" if way == "cards" else "")
    assert ("Today" in ada.look().text, rows()) == (True, [("Ada Ash", True)])
    play_out(other)


def test_a_merge_in_mid_question_leaves_one_answer(table):
    ada, ben = Pupil("Ada"), Pupil("Ben")
    ada.answer(is_right=False)
    editing.merge_child(Store(), child("Ada"), child("Ben"))
    assert (ada.look().moves, ben.look().moves) == ([], [])
    assert rows() == [("Ben Birch", False)]


def test_a_rounds_answers_travel_in_an_export(table, capsys, tmp_path, monkeypatch):
    Pupil("Ada").answer(), Pupil("Ben").answer(is_right=False)
    here = sorted(ns.answers(), key=lambda row: row["id"])
    command(capsys, "export", tmp_path / "answers.csv")
    monkeypatch.setenv("NUMBERSENSE_HOME", str(tmp_path / "elsewhere"))
    command(capsys, "import", tmp_path / "answers.csv")
    there = sorted(ns.answers(), key=lambda row: row["id"])
    kept = itemgetter("id", "child", "numbers", "given", "right", "question")
    assert list(map(kept, there)) == list(map(kept, here))


def test_a_question_that_nobody_could_answer_is_asked_again_in_the_new_way(table):
    other = ns.classroom("Room 4", answering="cards")
    other.do("resume")
    assert other.question.gathered == "cards"


@pytest.fixture
def two_tablets(table, monkeypatch):
    """As a listener would tell of them."""
    monkeypatch.setattr(sharing, "SILENCE_SECONDS", 3600)
    sharing.save(Store(), sharing.new(class_id()))
    sharing.tell(Store(), [Activity("", "choosing")] * 2)


def test_undo_on_screen_asks_before_it_takes_answers_back(table):
    Pupil("Ada").answer()
    projector = Viewer(table)
    projector.tap("undo")
    assert "One child has answered" in projector.text
    projector.tap("back")
    assert (table.phase, len(rows())) == ("question", 1)
    projector.tap("undo"), projector.tap("take-back")
    assert (table.phase, rows()) == ("move", [])


def test_a_projector_says_when_another_window_has_let_the_tablets_go(table, two_tablets):
    ada, other = Pupil("Ada"), ns.classroom("Room 4")
    other.do("resume")
    Viewer(other).tap("leave")
    assert "Today" in ada.look().text
    Viewer(table).tap("call-tablets")
    assert ada.answer()["problem"] == ""
    assert "Another window" not in Viewer(table).text


def test_with_few_tablets_a_child_is_told_to_pass_it_on_until_all_have_answered(table, two_tablets, room):
    tablet = Pupil()
    for answered, name in enumerate(room):
        assert len([node for node in tablet.having("class") if node[1]["class"] == "ticked"]) == answered
        tablet.tap("pupil", id_of(name))
        tablet.answer()
        assert ("Pass the tablet on" in tablet.text) == (name != room[-1])
        tablet.tap("hand-on")
    assert len(rows()) == len(room)
