from itertools import count
from pathlib import Path

import pytest

import numbersense as ns
from numbersense import playing
from tests.helpers import Viewer, command, play_out, to_question, wrong
from tests.records.crashes import game_is_killed, saved_ids


@pytest.mark.parametrize("game", ns.games.GAMES)
def test_a_game_resumes_at_the_same_open_question(game):
    table = ns.play("Mia", game=game, hearts=4)
    play_out(table, most=3)
    table.do(f"answer {wrong(to_question(table))}")
    later = ns.play("mia", game=game)
    assert later.moves == ["start", "resume"]
    assert ns.play("Mia", "Leo", game=game).moves == ["start"]
    later.do("resume")
    assert (later.state, later.question) == (table.state, table.question)
    play_out(later)
    assert ns.play("Mia", game=game).moves == ["start"]


def test_choosing_another_skill_offers_no_practice_but_its_own():
    play_out(ns.practice("Mia", "count"), most=1)
    viewer = Viewer(ns.practice("Mia"))
    for skill, is_offered in (("add", False), ("count", True)):
        viewer.tap("skill", skill)
        assert ("resume" in viewer.moves) == is_offered


def test_picking_a_child_lays_the_table_as_they_left_it():
    table = ns.play("Mia", grown_up="Dad", game="coin")
    play_out(table, most=2)
    later = ns.play()
    viewer = Viewer(later)
    viewer.choose("pick", "Mia")
    viewer.move("resume")
    assert later.state == table.state
    assert "Dad" in viewer.text


def test_a_wrong_tap_on_a_real_die_can_be_undone(capsys):
    table = ns.play("Mia", grown_up="Dad", dice="real")
    table.do("start")
    faces = table.moves
    assert faces == [f"roll {face}" for face in range(1, 7)]
    table.do("roll 4")
    table.do("answer 4")
    Viewer(table).tap("undo")
    assert (table.moves, table.state.standing(0)) == (faces, ())
    assert command(capsys, "report", "Mia", "--json")["asked"] == 0


def test_no_game_is_named_in_the_session():
    source = "".join((Path(playing.__file__).parent / name).read_text() for name in ("session.py", "table.py"))
    assert [game for game in ns.games.GAMES if f'"{game}"' in source] == []


def test_a_crash_at_any_write_loses_no_answer(home):
    outcomes = set()
    for write in count():
        name = f"Child {write}"
        is_killed, told = game_is_killed(home, name, write)
        if not is_killed:
            assert outcomes == {(0, 0), (0, 1), (1, 1), (1, 2)}  # an answer is saved just before its feedback
            break
        ids = saved_ids(home, name)
        outcomes.add((told, len(ids)))
        table = ns.play(name, game="tournament")
        table.do("resume")
        assert sorted(result.answer_id for result in table._table.session.position.results) == ids
