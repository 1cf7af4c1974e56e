import json
from collections import Counter
from random import Random

import pytest

import numbersense as ns
from tests.helpers import Viewer, command, nodes, one_short, play_out, to_question, wrong
from tests.steps import figures, in_every_tab


def test_turns_are_fair_over_any_run_of_games(room):
    games = [
        [q.child for q, _ in play_out(ns.classroom("Room 4", game=game, hearts=1, seed=1))] for game in ns.games.GAMES
    ]
    for first in range(len(games)):
        for last in range(first + 1, len(games) + 1):
            turns = Counter(child for game in games[first:last] for child in game)
            assert max(turns.values()) - min(turns[name] for name in room) <= 1


def test_the_absent_are_not_called_and_are_not_swamped_on_return(room):
    assert "Ada Ash" not in {q.child for q, _ in play_out(ns.classroom("Room 4", absent=["Ada"]))}
    assert "6 of 7 here" in Viewer(ns.classroom("Room 4")).text
    back = [q.child for q, _ in play_out(ns.classroom("Room 4", absent=[], seed=1), most=7)]
    assert (back[0], sorted(back)) == ("Ada Ash", sorted(room))


def test_a_child_gets_a_question_at_their_own_level(room):
    report = Viewer(ns.report("Ada Ash"))
    report.tap("levels")
    report.tap("place", "compare pin 9")
    asked = [
        q for q, _ in play_out(ns.classroom("Room 4", hearts=6, seed=1)) if q.skill == "compare" and q.about != "totals"
    ]
    assert {max(q.numbers) > 30 for q in asked if q.child == "Ada Ash"} == {True}
    assert {max(q.numbers) > 30 for q in asked if q.child != "Ada Ash"} == {False}


def test_pass_help_give_and_undo(room, capsys):
    table = ns.classroom("Room 4", seed=1)
    passer = to_question(table).child
    viewer = Viewer(table)
    viewer.tap("pass")
    second = table.question.child
    assert (second != passer, figures(capsys)) == (True, {})
    viewer.move(f"answer {table.question.answer}")
    viewer.tap("help")
    assert figures(capsys) == {second: (0, 1)}
    viewer.tap("undo")
    viewer.tap("give")
    button = next(b for b in viewer.having("data-value") if b[2][2] not in (passer, second))
    viewer.tap("pick", button[1]["data-value"])
    assert figures(capsys) == {button[2][2]: (1, 1)}
    assert to_question(table).child == second
    while table.question is None or table.question.child != passer:
        table.undo()
    assert figures(capsys) == {}


@pytest.mark.parametrize("game", ns.games.GAMES)
def test_the_projector_never_names_a_child_beside_a_verdict(game, room, caplog):
    rng, table = Random(0), ns.classroom("Room 4", game=game, hearts=2, seed=0)
    viewer, named = Viewer(table), 0
    while table.phase != "over":
        for frame in viewer.move(rng.choice(table.moves))["frames"]:
            sent = json.dumps(frame, ensure_ascii=False)
            has_name = any(f'"{name.split()[0]}' in sent for name in room)
            named += has_name
            assert not (has_name and any("data-verdict" in node[1] for node in nodes(frame["tree"])))
    assert named
    assert not any(name in viewer.text for name in room)
    assert not caplog.records


def test_everyone_answers_and_only_the_misses_are_marked(room, capsys):
    table = ns.classroom("Room 4", answering="everyone", absent=["Dov Elm"], seed=1)
    (question, _), _ = play_out(table, most=2)
    table.undo()
    assert figures(capsys) == {}
    viewer = Viewer(ns.classroom())
    assert "Mark answers (1)" in viewer.text
    viewer.tap("mark")
    ids = {chip[3][2]: chip[2][1]["name"] for chip in viewer.having("class") if chip[1]["class"] == "chip"}
    ada, ben = ids["Ada Ash"], ids["Ben Birch"]
    viewer.tap("mark", **{ada: True, f"{ada} showed": str(wrong(question)), ben: True, f"{ben} showed": "none"})
    assert figures(capsys) == {"Ada Ash": (0, 1), **dict.fromkeys(("Cy Cedar", "Zoë Fir", "李明", "=1+1"), (1, 1))}
    assert "Nothing is waiting" in viewer.text
    viewer.tap("undo")
    assert (figures(capsys), "Question 1:" in viewer.text) == ({}, True)


def test_what_the_class_calls_out_is_nobodys_record(room, capsys):
    assert play_out(ns.classroom("Room 4", answering="together"))
    assert figures(capsys) == {}
    assert "Mark answers (" not in Viewer(ns.classroom()).text


def test_a_class_game_resumes(room):
    table = ns.classroom("Room 4", seed=1)
    play_out(table, most=3)
    question, later = to_question(table), ns.classroom("Room 4")
    later.do("resume")
    assert (later.state, later.question) == (table.state, question)


def test_needs_help_and_a_shared_slip_show_and_then_clear(room, capsys):
    for name in ("Ada Ash", "Ben Birch") * 2:
        play_out(ns.practice(name, "add"), one_short)
    viewer = Viewer(ns.report("Room 4"))
    assert "Adding: possibly counts on one short" in viewer.text
    viewer.choose("child", "Ada")
    assert "Stuck lately" in viewer.text
    play_out(ns.practice("Ada Ash", "add"), most=4)
    assert ["Stuck lately" in line for line in command(capsys, "report", "Room 4").splitlines()[2:4]] == [False, True]


def test_the_demo_class_says_that_it_is_made_up():
    viewer = Viewer(ns.classroom())
    viewer.tap("demo")
    viewer.tap("report")
    assert all(words in in_every_tab(viewer) for words in ("made up", "possibly", "each week"))


def test_a_misspelt_class(room):
    with pytest.raises(ValueError, match='Did you mean "Room 4"'):
        ns.classroom("Rom 4")


def test_a_number_that_is_not_offered_is_a_miss_that_resumes_and_can_be_undone(room, capsys, caplog):
    table = ns.classroom("Room 4", seed=1)
    question, viewer = to_question(table), Viewer(table)
    viewer.tap("other")
    assert viewer.having("data-verdict")[0][1]["data-verdict"] == "wrong"
    assert (table.question, figures(capsys)) == (question, {question.child: (0, 1)})
    later = Viewer(ns.classroom("Room 4"))
    later.move("resume")
    assert later.text.count("Other") == 0
    assert later.having("data-misses")[0][1]["data-misses"] == 1
    viewer.tap("undo")
    assert figures(capsys) == {}
    assert not caplog.records


def test_one_child_is_not_compared_with_a_class_of_themselves(room):
    report = Viewer(ns.report("Room 4"))
    report.tap("year", "year-2")
    for skill in ("count", "compare", "add"):
        play_out(ns.practice("Ada Ash", skill, seed=1), wrong, most=4)
    report.look().tap("tab", "groups")
    named = report.text.partition("Who needs help")[2].partition("Too few answers")[0]
    assert "Ada Ash" in named
    assert "middle" not in named
