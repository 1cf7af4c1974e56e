"""The page on which a teacher marks what everyone showed."""

import pytest

import numbersense as ns
from tests.helpers import Viewer, play_out, to_question, wrong
from tests.steps import figures, marking_page


@pytest.fixture
def table(room):
    return ns.classroom("Room 4", answering="everyone", seed=1)


def tick(page, name, showed=""):
    return page.tap("tick", **{page.box(name): True, f"{page.box(name)} showed": showed})


def ticked(page):
    return [box[1]["name"] for box in page.having("checked")]


def test_ticks_are_kept_for_a_reload_and_another_window_and_record_nothing(table, capsys):
    (question, _), _ = play_out(table, most=2)
    tick(first := marking_page(), "Ada Ash", showed := str(wrong(question)))
    first.send(act="hello")
    for page in (first, marking_page()):
        assert ticked(page) == [page.box("Ada Ash")]
        assert [option[1]["value"] for option in page.having("selected") if option[1]["value"]] == [showed]
    assert figures(capsys) == {}


def test_they_come_back_with_an_undo_and_never_pass_to_the_next_question(table):
    play_out(table, most=2)
    page, stale = marking_page(), marking_page()
    page.tap("mark", **{page.box("Ada Ash"): True})
    assert "Question 1 has been marked in another window" in tick(stale, "Ben Birch")["news"]
    assert ticked(page.look()) == []
    page.tap("undo")
    assert ticked(page) == [page.box("Ada Ash")]


def test_a_window_that_has_not_seen_a_tick_does_not_save_over_it(table, capsys):
    play_out(table, most=1)
    page, stale = marking_page(), marking_page()
    tick(page, "Ada Ash")
    stale.tap("mark")
    assert (figures(capsys), ticked(stale)) == ({}, [stale.box("Ada Ash")])


def test_discarding_a_question_says_whose_answers_go_and_can_be_undone(table):
    play_out(table, most=1)
    tick(page := marking_page(), "Ada Ash")
    page.choose("skip", "Discard it: record nothing for these 7")
    page.tap("undo")
    assert ticked(page) == [page.box("Ada Ash")]


def test_an_undo_on_the_projector_names_the_marking_and_the_page_stops_saying_that_it_is_saved(table, capsys):
    play_out(table, most=1)
    page, projector = marking_page(), Viewer(table)
    page.tap("mark")
    projector.tap("undo")
    assert "Undo deletes its 7 answers" in projector.text
    assert "Question 1 is saved" in page.look().text
    projector.tap("take-back")
    assert (figures(capsys), "is saved" in page.look().text) == ({}, False)
    play_out(table, most=1)
    assert "Question 1 was taken back" in page.look().text


def test_and_it_names_ticks_that_are_not_saved_yet(table):
    play_out(table, most=1)
    tick(marking_page(), "Ada Ash")
    (projector := Viewer(table)).tap("undo")
    assert "has a tick in “Mark answers”" in projector.text


def test_a_marking_still_stands_when_its_game_has_been_replaced(table):
    play_out(table, most=1)
    (page := marking_page()).tap("mark")
    play_out(ns.classroom("Room 4", answering="everyone", seed=2), most=1)
    assert "Question 1 is saved" in page.look().text


def test_number_lines_are_named_by_the_projectors_letters(room):
    table = ns.classroom("Room 4", focus="number-line", seed=1)
    while to_question(table).skill != "number-line":
        play_out(table, most=1)
    (projector := Viewer(table)).tap("everyone")
    (line,) = (n for n in projector.having("data-key") if n[1].get("data-move") == f"answer {table.question.answer}")
    play_out(table, most=1)
    assert f"The answer is {line[1]['data-key'].upper()}." in marking_page().text
