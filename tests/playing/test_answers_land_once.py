"""A question has an id, a child has at most one answer to it, and a correction names the answer that it showed."""

import re
import time
from datetime import date, timedelta

import pytest

import numbersense as ns
from tests.helpers import Viewer, command, nodes, play_out, text_of, to_question
from tests.paper.pdf import texts
from tests.steps import add_class, delete, figures, marking_page, merge


def star_before_the_next_question(table):
    """Plays until a right answer is followed at once by a robot's roll, and so by another child's question."""
    while True:
        question = to_question(table)
        viewer = Viewer(table)
        star = viewer.move(f"answer {question.answer}")["frames"][0]["tree"]
        if table.question:
            return question.child, viewer, star


def press_in(viewer, tree, tool):
    (button,) = (node[1] for node in nodes(tree) if node[1].get("data-tool") == tool)
    return viewer.send(act=tool, value=button.get("data-value", ""), revision=viewer.scene["revision"])


def test_help_during_the_star_is_about_the_child_who_answered(room, capsys):
    table = ns.classroom("Room 4", game="tournament", seed=1)
    child, viewer, star = star_before_the_next_question(table)
    scene = press_in(viewer, star, "help")
    assert (figures(capsys), table.question.helped) == ({child: (0, 1)}, False)
    assert any(node[1].get("data-verdict") == "right" for node in nodes(scene["frames"][0]["tree"]))


def test_so_is_give_and_they_are_not_asked_twice_running(room, capsys):
    table = ns.classroom("Room 4", game="tournament", seed=1)
    child, viewer, star = star_before_the_next_question(table)
    following = table.question.child
    press_in(viewer, star, "give")
    viewer.choose("pick", following)
    assert (figures(capsys), table.question.child) == ({following: (1, 1)}, child)


@pytest.mark.parametrize("has_answered", [True, False])
def test_giving_keeps_the_help(has_answered, room, capsys):
    table = ns.classroom("Room 4", seed=1)
    other = next(name for name in room if name != to_question(table).child)
    if has_answered:
        table.do(f"answer {table.question.answer}")
    viewer = Viewer(table)
    viewer.tap("help")
    viewer.tap("give")
    viewer.choose("pick", other)
    if not has_answered:
        table.do(f"answer {table.question.answer}")
    assert figures(capsys) == {other: (0, 1)}


@pytest.mark.parametrize(("merged", "into"), [("Ada Ash", "Addie Ash"), ("Addie Ash", "Ada Ash")])
def test_a_child_who_was_listed_twice_keeps_one_answer_to_each(merged, into, tmp_path, capsys):
    add_class(capsys, tmp_path, "Room 4", "Ada Ash", "Addie Ash")
    play_out(ns.classroom("Room 4", answering="everyone", seed=1), most=11)
    page = marking_page()
    for _ in range(11):
        page.tap("mark", **{page.box("Ada Ash"): True})
    command(capsys, "export", tmp_path / "before.csv")
    merge(merged, f"{into}, Room 4")
    assert figures(capsys) == {into: (0, 11)}
    command(capsys, "import", tmp_path / "before.csv")
    assert figures(capsys) == {into: (0, 11)}


def test_nor_two_when_the_merge_comes_before_the_marking(tmp_path, capsys):
    add_class(capsys, tmp_path, "Room 4", "Ada Ash", "Addie Ash")
    play_out(ns.classroom("Room 4", answering="everyone", seed=1), most=1)
    page = marking_page()
    merge("Addie Ash", "Ada Ash, Room 4")
    page.tap("mark", **{page.box("Addie Ash"): True})
    assert figures(capsys) == {"Ada Ash": (0, 1)}


def test_an_undo_on_the_projector_takes_back_the_marking_too(room, capsys):
    table = ns.classroom("Room 4", answering="everyone", seed=1)
    play_out(table, most=1)
    first = marking_page()
    first.tap("mark")
    table.undo()
    play_out(table, most=1)
    marking_page().tap("mark")
    assert figures(capsys) == dict.fromkeys(room, (1, 1))
    assert "cannot be undone" in first.tap("undo")["problem"]
    assert figures(capsys) == dict.fromkeys(room, (1, 1))


def test_an_export_does_not_bring_back_what_was_undone(room, tmp_path, capsys):
    table = ns.classroom("Room 4", seed=1)
    play_out(table, most=1)
    command(capsys, "export", tmp_path / "before.csv")
    table.undo()
    assert "had been undone" in command(capsys, "import", tmp_path / "before.csv")
    assert figures(capsys) == {}


def test_a_child_who_is_marked_away_in_a_pause_is_not_asked(room, capsys):
    table = ns.classroom("Room 4", seed=1)
    away, viewer = to_question(table).child, Viewer(table)
    viewer.tap("leave")
    viewer.tap("register")
    viewer.tap("done", **{viewer.box(away): True})
    viewer.move("resume")
    ((question, _),) = play_out(table, most=1)
    assert (question.child != away, list(figures(capsys))) == (True, [question.child])


def test_everyone_is_here_again_after_midnight(room, monkeypatch):
    table = ns.classroom("Room 4", absent=room[:5], seed=1)
    viewer, tomorrow = Viewer(table), date.today() + timedelta(1)
    assert "2 of 7 here" in viewer.text
    monkeypatch.setattr(time, "time", lambda: time.mktime(tomorrow.timetuple()) + 60)  # date.today() asks it
    assert "7 of 7 here" in viewer.look().text
    assert {question.child for question, _ in play_out(table, most=7)} == set(room)


def test_the_tick_sheet_has_a_place_for_every_number_on_screen(room, tmp_path, capsys):
    command(capsys, "print", "tick-sheet", tmp_path / "ticks.pdf", "--name", "Room 4")
    paper = texts(tmp_path / "ticks.pdf")[0]
    table, places = ns.classroom("Room 4", answering="everyone", hearts=10, seed=1), []
    for _ in range(45):
        to_question(table)
        (label,) = (text_of(node) for node in Viewer(table).having("class") if node[1]["class"] == "asked")
        places.append(label.removeprefix("Everyone show! "))
        play_out(table, most=1)
    assert {place.split()[-1] for place in places} <= set(re.findall(r"\d+", paper))
    assert (len(set(places)), places[44], "Sheet __" in paper) == (45, "Sheet 3, question 5", True)
    page = marking_page()
    for place in places:
        assert f"{place}: " in page.text
        page.tap("skip")


def test_numbers_run_on_after_marking_in_a_pause(room):
    play_out(ns.classroom("Room 4", answering="everyone", seed=1), most=2)
    page = marking_page()
    for _ in range(2):
        page.tap("mark")
    later = ns.classroom("Room 4", answering="everyone")
    later.do("resume")
    to_question(later)
    assert "Question 3" in Viewer(later).text


def test_marking_counts_the_rows_that_it_saved(room, capsys):
    play_out(ns.classroom("Room 4", answering="everyone", seed=1), most=1)
    delete("Cy Cedar")
    page = marking_page()
    ada, ben = page.box("Ada Ash"), page.box("Ben Birch")
    page.tap("mark", **{ada: True, ben: True, f"{ben} showed": "none"})
    assert sorted(figures(capsys).values()) == [(0, 1), *[(1, 1)] * 4]
    assert "4 right, 1 not." in page.text
