"""A class answers with cards. The camera's readings are sent here as the page would send them."""

import json

import pytest

import numbersense as ns
from numbersense.core.cards import OLD_PATTERNS
from numbersense.paper import printing
from numbersense.records import cards, children, editing
from numbersense.records.store import Store
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, command, to_question, wrong
from tests.hosts.tablets.pupils import class_id, id_of
from tests.steps import add_class, marking_page


def printed(room="Room 4"):
    """Patterns by child."""
    printing.pdf(Store(), "cards", room)
    with Store().reading() as db:
        return cards.to_print(db, class_id(room))


def give_old_cards(*names):
    """As a class that was added before each child had a pattern of their own."""
    with Store().writing() as db:
        for number, name in enumerate(names, 1):
            db.execute("UPDATE children SET card = ? WHERE id = ?", (number, children.find(db, name).id))


def child(name):
    with Store().reading() as db:
        return children.find(db, name)


class Projector(Viewer):
    def __init__(self, room="Room 4", **options):
        self.table = ns.classroom(room, answering="cards", seed=1, **options)
        self.table.do(self.table.moves[-1])
        while "focus" in options and to_question(self.table).skill != options["focus"]:
            self.table.do(f"answer {self.table.question.answer}")
        self.question = to_question(self.table)
        self.right, self.wrong = map(self.question.choices.index, (self.question.answer, wrong(self.question)))
        super().__init__(self.table)

    def sees(self, **sides):
        with Store().reading() as db:
            patterns = cards.to_print(db, class_id())
        return self.sees_patterns({patterns[id_of(name)]: side for name, side in sides.items()})

    def sees_patterns(self, sides):
        fields = {str(pattern): side for pattern, side in sides.items()}
        return self.send(act="seen", value=self.question.id, fields=fields, revision=self.scene["revision"])

    @property
    def unread(self):
        (names,) = (each for each in self.having("class") if "unread" in each[1]["class"])
        return [node[-1] for node in names[2:] if node[0] == "bdi"]

    def enters(self, name, side):
        self.tap("correct")
        self.tap("whose", id_of(name))
        self.tap("side", side)
        self.tap("back")

    def goes_on(self):
        self.tap("collect")
        self.question = to_question(self.table)
        return self.look()


def who_answers(sides, room="Room 4"):
    """Whom the camera takes these cards for."""
    projector = Projector(room)
    before = set(projector.unread)
    projector.sees_patterns(dict.fromkeys(sides, 0))
    read = before - set(projector.unread)
    projector.tap("collect")
    return read


def rows():
    return sorted((row["child"], row["right"]) for row in ns.answers())


def test_a_card_is_logged_as_one_and_has_no_time(room):
    projector = Projector()
    projector.sees(**{"Ada Ash": projector.right})
    projector.tap("collect")
    assert [(row["way"], row["seconds"], row["guided"]) for row in ns.answers()] == [("card", None, False)]


def test_what_is_read_is_saved_once_and_an_unread_card_is_no_record(room):
    projector, heard = Projector(), []
    projector.table.on_answer(heard.append)
    projector.sees(Ada=projector.wrong, Ben=projector.wrong)
    projector.sees(Ada=projector.right, Cy=projector.right)
    assert (sorted(projector.unread), rows()) == (sorted(["Dov", "Zoë", "李明", "=1+1"]), [])
    collect = {"act": "collect", "value": projector.question.id}
    projector.table._receive(None, collect, None)
    to_question(projector.table)
    assert projector.look().send(**collect)["problem"]
    assert rows() == [("Ada Ash", True), ("Ben Birch", False), ("Cy Cedar", True)]
    assert len(heard) == 3
    assert ns.answers("Ben Birch")[0]["given"] == wrong(projector.question)
    assert "Save" not in marking_page().text


def test_the_projector_looks_the_same_whatever_was_shown(room):
    projector, seen = Projector(), set()
    for side in (projector.right, projector.wrong):
        projector.sees(Ada=side)
        game = json.dumps(projector.scene["frames"])
        projector.tap("correct")
        seen.add((game, json.dumps(projector.scene["frames"])))
        projector.tap("back")
    assert len(seen) == 1


def test_the_teachers_correction_stands_against_the_camera(room):
    projector = Projector()
    projector.sees(Ada=projector.wrong, Ben=projector.wrong)
    projector.tap("correct")
    for name, side in (("Ada", projector.right), ("Ben", ""), ("Cy", projector.wrong)):
        projector.tap("whose", id_of(name))
        projector.tap("side", side)
    projector.tap("back")
    projector.sees(Ada=projector.wrong, Ben=projector.wrong, Cy=projector.right)
    projector.tap("collect")
    assert rows() == [("Ada Ash", True), ("Cy Cedar", False)]


def test_readings_outlast_a_restart_and_an_undo(room):
    first = Projector()
    first.sees(Ada=first.right)
    projector = Projector()
    projector.tap("collect")
    projector.tap("undo")
    assert (rows(), len(projector.unread)) == ([], 6)
    projector.sees(Ben=projector.wrong)
    projector.tap("collect")
    assert rows() == [("Ada Ash", True), ("Ben Birch", False)]


def test_an_edge_with_no_choice_an_absent_childs_card_and_nonsense_are_not_read(room):
    projector = Projector(absent=["Ben"], focus="compare")
    assert len(projector.question.choices) < 4
    projector.sees(Ada=3, Ben=0, Cy=-1, Dov="A")
    assert (len(projector.unread), projector.notices) == (6, "")


@pytest.mark.parametrize("camera", ["none", "refused"])
def test_with_no_camera_the_question_is_marked_by_hand(camera, room):
    projector = Projector()
    projector.send(act="camera", value=camera)
    assert "tick sheet (Question 1)" in projector.text
    projector.tap("collect")
    marking = marking_page()
    ada = marking.box("Ada Ash")
    marking.tap("mark", **{ada: True, f"{ada} showed": marking.option("ABCD"[projector.wrong])})
    assert rows() == sorted((name, name != "Ada Ash") for name in room)


@pytest.mark.parametrize("skill", SKILLS)
def test_every_choice_has_an_edge_and_the_answer_is_among_them(skill, room):
    table = ns.quiz("Room 4", [(skill, *SKILLS[skill].examples[-1])])
    (viewer := Viewer(table)).tap("answering", "cards")
    question = to_question(table)
    edges = [(node[1]["data-letter"], node[1]["data-move"]) for node in viewer.look().having("data-move")]
    assert edges == [("ABCD"[side], f"answer {choice}") for side, choice in enumerate(question.choices)]
    assert question.answer in question.choices


def test_the_answer_is_at_every_edge_about_as_often(room):
    table = ns.quiz("Room 4", [("add", 7, 8), ("subtract", 9, 4), ("add", 25, 13), ("double", 6)] * 25, seed=1)
    Viewer(table).tap("answering", "cards")
    sides = []
    for _ in range(100):
        question = to_question(table)
        sides.append(question.choices.index(question.answer))
        table.do(f"answer {question.answer}")
    assert all(12 <= sides.count(side) <= 40 for side in range(4))


def test_cards_entered_by_hand_leave_the_rest_to_be_marked_under_the_same_number(room):
    projector = Projector()
    projector.send(act="camera", value="none")
    projector.enters("Ada", projector.wrong)
    projector.enters("Ben", "")
    assert "tick sheet (Question 1)" in projector.text
    assert "Mark the rest later" in projector.text
    assert "(Question 2)" in projector.goes_on().text
    assert rows() == [("Ada Ash", False)]
    marking = marking_page()
    assert ("Question 1:" in marking.text, "Ada" in marking.text, "Ben" in marking.text) == (True, False, False)
    marking.tap("mark")
    assert rows() == sorted((name, name != "Ada Ash") for name in room if name != "Ben Birch")
    marking.tap("undo")
    assert rows() == [("Ada Ash", False)]


def test_nothing_is_left_to_mark_when_every_card_was_entered(room):
    projector = Projector(absent=room[1:])
    projector.enters("Ada", projector.right)
    projector.tap("collect")
    assert (rows(), "Nothing is waiting" in marking_page().text) == ([("Ada Ash", True)], True)


@pytest.mark.parametrize(
    ("sides", "said"), [({"Ada": 0}, "Cards collected: 1 of 7."), ({}, "Question 1 waits in “Mark answers”.")]
)
def test_a_tap_on_a_wrong_choice_says_what_became_of_the_cards(sides, said, room):
    projector = Projector()
    projector.sees(**sides)
    projector.move(f"answer {wrong(projector.question)}")
    assert said in projector.text


def test_an_undo_names_the_cards_that_it_would_throw_away(room):
    projector = Projector()
    projector.sees(Ada=0, Ben=0)
    projector.tap("undo")
    assert "2 children have answered this question" in projector.text
    projector.tap("back")
    assert len(projector.unread) == 5


def test_so_does_a_new_game(room):
    projector = Projector()
    projector.sees(Ada=0, Ben=0)
    projector.tap("leave")
    projector.move("start")
    assert "deletes 2 cards’ answers" in projector.text


def test_cards_that_were_read_can_be_collected_when_the_game_carries_on_in_another_way(room):
    projector = Projector()
    projector.sees(Ada=projector.right)
    projector.tap("leave")
    projector.tap("answering", "one")
    projector.move("resume")
    projector.tap("collect")
    assert rows() == [("Ada Ash", True)]


def test_the_camera_is_told_each_cards_last_answer_and_the_teacher_who_has_kept_theirs_up(room):
    def earlier(projector):
        return projector.having("data-earlier")[0][1]["data-earlier"]

    projector, ada = Projector(), printed()[id_of("Ada")]
    projector.sees(Ada=1)
    projector.goes_on().sees(Ada="kept-up")
    assert (earlier(projector), "Ada" in projector.unread, "Still up" in projector.text) == (f"{ada}:1", True, True)
    assert (earlier(projector.goes_on()), "Still up" in projector.text) == (f"{ada}:1", False)
    projector.sees(Ada=0)
    assert earlier(Projector(game="coin")) == f"{ada}:0"


def test_another_classs_cards_do_not_count(room, capsys, tmp_path):
    add_class(capsys, tmp_path, "Room 5", "Olli Oja", "Ula Uro")
    assert who_answers([*printed("Room 5").values(), *OLD_PATTERNS]) == set()
    assert who_answers(printed("Room 5").values(), "Room 5") == {"Olli", "Ula"}


def test_nor_do_those_printed_on_another_computer(room, capsys, tmp_path, monkeypatch):
    theirs = printed().values()
    monkeypatch.setenv("NUMBERSENSE_HOME", str(tmp_path / "next door"))
    add_class(capsys, tmp_path, "Room 4", "Olli Oja", "Ula Uro")
    assert who_answers(theirs) == set()


def test_a_childs_own_card_works_wherever_their_answers_are_imported(room, capsys, tmp_path, monkeypatch):
    ada = printed()[id_of("Ada")]
    who_answers([ada])
    command(capsys, "export", tmp_path / "answers.csv")
    monkeypatch.setenv("NUMBERSENSE_HOME", str(tmp_path / "next door"))
    command(capsys, "import", tmp_path / "answers.csv")
    assert who_answers([ada]) == {"Ada"}


def test_a_card_stays_its_childs_through_a_rename_a_move_and_a_restore(room, capsys, tmp_path):
    add_class(capsys, tmp_path, "Room 5", "Olli Oja", "Ula Uro")
    command(capsys, "backup", tmp_path / "backup")
    theirs = [printed()[id_of("Ben")], printed("Room 5")[id_of("Ula")]]
    editing.change_child(Store(), child("Ben"), "Abe", "Birch", "Room 4")
    editing.change_child(Store(), child("Ula"), "Ula", "Uro", "Room 4")
    assert (who_answers(theirs), who_answers(theirs, "Room 5")) == ({"Abe", "Ula"}, set())
    command(capsys, "restore", tmp_path / "backup")
    assert (who_answers(theirs), who_answers(theirs, "Room 5")) == ({"Ben"}, {"Ula"})


def test_a_leavers_card_never_passes_to_a_newcomer(capsys, tmp_path):
    add_class(capsys, tmp_path, "Room 4", "Ada Ash", "Ben Birch")
    give_old_cards("Ada", "Ben")
    bens = [printed()[id_of("Ben")], OLD_PATTERNS[1]]
    editing.delete_child(Store(), child("Ben"))
    add_class(capsys, tmp_path, "Room 4", "Cy Cedar")
    assert who_answers(bens) == set()


def test_a_child_merged_into_their_home_self_keeps_their_cards(room):
    give_old_cards("Ben")
    card = printed()[id_of("Ben")]
    editing.add_child(Store(), "Benny", "")
    editing.merge_child(Store(), child("Ben"), child("Benny"))
    assert (who_answers(OLD_PATTERNS), who_answers([card])) == ({"Benny"}, {"Benny"})


def test_old_cards_work_beside_a_newcomers_until_each_child_shows_a_new_one(room):
    give_old_cards("Ada", "Ben")
    new = printed()
    assert who_answers([*OLD_PATTERNS, new[id_of("Cy")]]) == {"Ada", "Ben", "Cy"}
    assert who_answers([new[id_of("Ada")]]) == {"Ada"}
    assert who_answers(OLD_PATTERNS) == {"Ben"}


def test_an_old_card_goes_to_another_class_unless_a_child_there_has_the_same(room, capsys, tmp_path):
    add_class(capsys, tmp_path, "Room 5", "Olli Oja", "Ula Uro")
    give_old_cards("Ada")
    give_old_cards("Olli", "Ula")
    for given, family in (("Olli", "Oja"), ("Ula", "Uro")):
        editing.change_child(Store(), child(given), given, family, "Room 4")
    assert who_answers(OLD_PATTERNS) == {"Ada", "Ula"}
