"""A group, or a few children, in place of the whole class."""

from base64 import b64decode

import pytest

import numbersense as ns
from numbersense.playing.audiences import WAYS
from numbersense.records import children, classes, editing, lessons, plans, rounds
from numbersense.records.store import Store
from numbersense.screens.adult.printing import PrintScreen
from tests.helpers import Viewer, play_out
from tests.paper.pdf import texts
from tests.playing.pairings import play

OTTERS = ["Ada Ash", "Cy Cedar", "李明"]
QUESTIONS = [("add", 7, 8), ("parity", 9), ("double", 4), ("add", 1, 2)]
TABLES = {
    "classroom": lambda **only: ns.classroom("Room 4", seed=1, **only),
    "lesson": lambda **only: ns.lesson(3, "Room 4", seed=1, **only),
    "quiz": lambda **only: ns.quiz("Room 4", QUESTIONS, seed=1, **only),
}


def read(what):
    with Store().reading() as db:
        return what(db, classes.find(db, "Room 4"))


def child(name):
    return read(lambda db, room: children.find(db, name))


@pytest.fixture(autouse=True)
def _otters(room):
    plans.save_group(Store(), read(lambda db, room: room), None, "Otters", [child(name).id for name in OTTERS])


def answered():
    return {row["child"] for row in ns.answers()}


@pytest.mark.parametrize("only", ["otters", ["ada", "Cy Cedar", "李明"]])
@pytest.mark.parametrize("table", TABLES)
def test_only_they_are_asked(table, only):
    opened = TABLES[table](only=only)
    assert "Otters" in Viewer(opened).text
    play_out(opened)
    assert answered() == set(OTTERS)


@pytest.mark.parametrize("way", WAYS)
def test_no_way_of_answering_reaches_another_child(way):
    viewer = Viewer(widget := TABLES["quiz"](only="Otters"))
    viewer.tap("answering", way)
    viewer.move("start")
    dealt = read(lambda db, room: {id for (id,) in db.execute("SELECT child FROM dealt")})
    assert dealt == ({child(name).id for name in OTTERS} if way == "tablets" else set())
    play(widget._table, viewer)
    front = Viewer(ns.classroom())
    front.tap("mark")
    if way == "everyone":
        front.tap("mark")
    assert answered() == (set() if way in ("together", "tablets") else set(OTTERS))


def test_a_routines_closing_question_is_for_those_of_the_group_who_are_there():
    ns.classroom("Room 4", absent=["Cy Cedar"])
    table = ns.talk("dots", "Room 4", only="Otters")
    for move in ("start", "wrap-up", "ask"):
        table.do(move)
    table.do(f"answer {table.question.answer}")
    front = Viewer(ns.classroom())
    front.tap("mark")
    front.tap("mark")
    assert answered() == {"Ada Ash", "李明"}
    with pytest.raises(ValueError, match='Did you mean "Otters"'):
        ns.talk("dots", "Room 4", only="Oters")


def test_the_other_childrens_tablets_do_not_follow_a_groups_game():
    table = ns.classroom("Room 4", only="Otters", answering="tablets")
    table.do("start")
    follows = {
        n: read(lambda db, room, n=n: rounds.projected(db, room.id, child(n).id)) for n in ("Ada Ash", "Ben Birch")
    }
    assert (bool(follows["Ada Ash"]), follows["Ben Birch"]) == (True, None)


def test_on_screen_a_group_or_ticked_children_are_chosen_and_then_the_class_again():
    viewer = Viewer(table := TABLES["quiz"]())
    viewer.tap("whom")
    viewer.choose("group", "Otters")
    assert "3 of 3 here" in viewer.text
    viewer.tap("whom")
    viewer.tap("few")
    assert "Tick at least one child" in viewer.notices
    viewer.tap("few", **{viewer.box("Ben Birch"): True, viewer.box("Ada Ash"): False, viewer.box("Dov Elm"): True})
    assert "2 children of Room 4" in viewer.text
    play_out(table)
    assert answered() == {"Ben Birch", "Dov Elm"}
    viewer.look().tap("leave")
    viewer.tap("whom")
    viewer.tap("whole-class")
    assert "7 of 7 here" in viewer.text


def test_a_groups_register_leaves_the_rest_of_the_class_as_it_is():
    ns.classroom("Room 4", absent=["Ben Birch"])
    viewer = Viewer(table := TABLES["quiz"](only="Otters"))
    viewer.tap("register")
    viewer.tap("done", **{viewer.box("Ada Ash"): True})
    play_out(table)
    assert answered() == {"Cy Cedar", "李明"}
    assert "5 of 7 here" in Viewer(ns.classroom("Room 4")).text


def test_the_class_and_a_group_each_carry_on_their_own_game():
    whole, few = TABLES["classroom"](), TABLES["classroom"](only="Otters")
    play_out(whole, most=1)
    assert few.moves == ["start"]
    play_out(few, most=3)
    editing.merge_child(Store(), child("Ada Ash"), child("Ben Birch"))
    for left, only in ((whole, None), (few, "Otters")):
        again = TABLES["classroom"](only=only)
        again.do("resume")
        assert again.state == left.state
    assert {question.child for question, _ in play_out(again)} <= {"Ben Birch", "Cy Cedar", "李明"}


def test_a_groups_lesson_is_not_one_that_the_class_has_been_taught():
    play_out(TABLES["lesson"](only="Otters"))
    assert read(lambda db, room: lessons.taught(db, room.id)) == []
    play_out(table := TABLES["lesson"]())
    assert read(lambda db, room: lessons.taught(db, room.id)) == [3]
    table.undo()
    assert read(lambda db, room: lessons.taught(db, room.id)) == []


@pytest.mark.parametrize(
    ("only", "says"),
    [
        ("Oters", 'no group called "Oters". Did you mean "Otters"?'),
        ("Zzz", "give a list of children’s names"),
        (["Ada Ash", "Ben Brich"], 'no child called "Ben Brich". Did you mean "Ben Birch"?'),
        (["Mia"], 'Room 4 has no child called "Mia"'),
        ([], "a group’s name or a list"),
        (3, "a group’s name or a list"),
    ],
)
@pytest.mark.parametrize("table", TABLES)
def test_what_is_not_in_the_class_is_refused(table, only, says):
    play_out(ns.play("Mia"), most=1)
    with pytest.raises(ValueError, match=says.replace("?", r"\?")):
        TABLES[table](only=only)


@pytest.mark.parametrize(
    "call",
    [
        lambda: ns.classroom(only="Otters"),
        lambda: ns.lesson(3, only="Otters"),
        lambda: ns.talk("dots", only="Otters"),
        lambda: ns.quiz("Mia", QUESTIONS, only="Otters"),
    ],
)
def test_it_takes_a_class(call):
    with pytest.raises(ValueError, match="name the class too"):
        call()


def test_a_groups_report_shows_them_and_starts_and_prints_for_them():
    play_out(ns.quiz("Room 4", QUESTIONS * 4))
    report = Viewer(ns.report("Room 4"))
    report.tap("whom")
    report.choose("group", "Otters")
    assert "Room 4: Otters" in report.text
    report.tap("next-step")
    assert "3 of 3 here" in report.text
    report.tap("back")
    report.tap("print")
    assert "Otters" in report.text


@pytest.mark.parametrize("sheet", ["worksheet", "report", "tick-sheet"])
def test_a_groups_pages_are_for_its_children_alone(sheet, room):
    viewer = Viewer(PrintScreen(Store(), "Room 4"))
    viewer.tap("whom")
    viewer.tap("few", **{viewer.box("Ben Birch"): True, viewer.box("Dov Elm"): True})
    text = " ".join(texts(b64decode(viewer.tap("pdf", sheet, paper="a4")["data"])))
    assert [name for name in ("Ada", "Ben", "Cy", "Dov") if name in text] == ["Ben", "Dov"]
