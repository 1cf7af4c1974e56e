"""A routine at a table: by clicker and by hand, in two windows, and with its closing question."""

import json
import re
from datetime import date
from random import Random

import pytest

import numbersense as ns
from numbersense.playing.activities import talk as activity
from numbersense.playing.audiences import marking
from numbersense.records import class_questions, classes, games
from numbersense.records.store import Store
from numbersense.screens.projector.routines import opening
from numbersense.tutor.routines import ROUTINES
from numbersense.tutor.routines.levels import TOPS
from tests.helpers import Viewer, child_who_adds_to, host, nodes, play_out
from tests.journeys.routine_scenes import begun
from tests.tutor.test_routines import is_true


def started(routine="dots", who="Room 4"):
    screen = opening.talk(host(), routine, who, started=True)
    return screen.table, Viewer(screen)


def to_the_ways(table, viewer):
    while not table.state.takes_ways:
        viewer.move("next")


def draw(viewer, *move):
    (layer,) = viewer.having("data-draws")
    viewer.send(act=layer[1]["data-draws"], value=layer[1]["data-on"], fields={"moves": [list(move)]})


def move_pieces(viewer, *moves):
    (mat,) = viewer.having("isFollowed")
    viewer.send(act="pieces", value=mat[1]["key"], fields={"moves": [*mat[1]["moves"], *moves]})


def written_on(viewer, *looks):
    def text(node):
        return node if isinstance(node, str) else "".join(map(text, node[2:]))

    found = (n for n in nodes(viewer.scene["frames"][-1]["tree"]) if {n[0], *n[1].get("class", "").split()} & {*looks})
    return [re.sub(r"\s+", " ", line) for line in map(text, found) if line]


def any_move_on(mat, rng):
    if hasattr(mat.model, "stops"):
        return [rng.randint(mat.model.low, mat.model.high)]
    trays = list(enumerate(mat.model.trays))
    source, tray = rng.choice([each for each in trays if each[1].filled])
    return [source, rng.choice(trays)[0], 0, rng.choice(tray.filled)]


@pytest.mark.parametrize("who", ["Room 4", "Mia", None])
@pytest.mark.parametrize("routine", ROUTINES)
def test_random_moves_end_it(routine, who, room):
    table = ns.talk(routine, who, seed=1)
    assert (table.phase, table.moves) == ("setup", ["start"])
    play_out(table)
    assert table.phase == "over"


def test_an_unknown_routine_is_refused_with_the_nearest():
    with pytest.raises(ValueError, match='Did you mean "true-or-false"'):
        ns.talk("true or false")


@pytest.mark.parametrize("routine", ROUTINES)
def test_next_alone_shows_ways_side_by_side_and_reaches_the_question(routine, room):
    table, viewer = started(routine)
    compared = 0
    while "next" in viewer.moves:
        viewer.move("next")
        compared += table.state.shown == activity.SIDE_BY_SIDE and len(table.state.kept) > 1
    assert compared
    viewer.move("ask")
    assert table.session.question.number == 1


@pytest.mark.parametrize("routine", ROUTINES)
def test_every_sentence_on_screen_is_true_whatever_is_done_by_hand(routine, room, caplog):
    rng, sentences = Random(0), set()

    def read():
        claim = written_on(viewer, "equation")[:1] if written_on(viewer, "in-doubt") else []  # it is yet to be judged
        for judged, verdict in zip(written_on(viewer, "judged"), written_on(viewer, "verdict"), strict=False):
            assert verdict.strip() == str(is_true(judged))
            claim.append(judged)
        sentences.update(
            line for line in written_on(viewer, "equation", "kept", "li") if "?" not in line and line not in claim
        )
        assert viewer.notices == ""

    for level in TOPS:
        table, viewer = begun(routine, level, seed=level)
        while "next" in table.moves:
            problem = table.state.problem
            for _ in range(3 * (table.state.takes_ways and not table.state.kept)):
                if not problem.mats:
                    draw(viewer, *rng.sample(range(4), rng.randint(1, 3)))
                elif not (held := table.state.in_hand):
                    viewer.tap("begin", rng.choice(list(problem.mats)))
                else:
                    move_pieces(viewer, any_move_on(problem.mats[held.pieces].after(held.moves), rng))
                read()
            viewer.move("next")
            read()
    assert len(sentences) >= 2 * len(TOPS)
    assert ([line for line in sentences if not is_true(line)], caplog.records) == ([], [])


def test_the_dots_flash_and_are_not_in_the_page_while_they_are_covered(room):
    _, viewer = started()

    def shows_dots():
        return ["@spots" in json.dumps(frame["tree"]) for frame in viewer.scene["frames"]]

    assert shows_dots() == [False]
    viewer.move("next")
    assert shows_dots() == [True, False]
    viewer.tap("pen")
    assert shows_dots() == [False]
    viewer.tap("flash")
    assert shows_dots() == [True, False]


def test_the_sum_follows_the_rings_and_a_second_window_and_undo_find_them(room):
    table, viewer = begun("dots", 3)
    to_the_ways(table, viewer)
    count = len(table.state.problem.dots)
    draw(viewer, 0, 1, 2)
    assert written_on(viewer, "equation") == [f"3 + {count - 3} = {count}"]
    draw(viewer, 2, 3, 4, 5)
    assert written_on(viewer, "equation") == [f"2 + 4 + {count - 6} = {count}"]
    viewer.tap("show", "-1")
    draw(viewer, 0)
    viewer.tap("pen")
    draw(viewer, 10, 10, 500, 500)
    other, elsewhere = started()
    assert written_on(elsewhere, "kept") == [f"2 + 4 + {count - 6}", f"1 + {count - 1}"]
    assert other.state == table.state
    assert other.state.ink
    for _ in range(4):
        elsewhere.tap("undo")
    assert written_on(viewer.look(), "equation") == [f"3 + {count - 3} = {count}"]


def test_undoing_a_jump_gives_the_browser_a_new_mat(room):
    table, viewer = begun("string", 5)
    to_the_ways(table, viewer)
    viewer.tap("begin", "line")
    start, key = table.state.problem.mats["line"].model.stops[0], viewer.having("isFollowed")[0][1]["key"]
    move_pieces(viewer, [start + (1 if table.state.problem.b > 0 else -1)])
    assert viewer.having("isFollowed")[0][1]["key"] == key
    viewer.tap("undo")
    (mat,) = viewer.having("isFollowed")
    assert (mat[1]["moves"], mat[1]["key"] != key) == ([], True)


def test_who_is_away_and_the_way_of_answering_are_chosen_at_the_end_and_the_way_is_remembered(room):
    table, viewer = started("string")
    viewer.move("wrap-up")
    viewer.tap("register")
    viewer.tap("done", **{viewer.box(room[0]): True})
    viewer.tap("ask", "cards")
    question, (camera,) = table.session.question, viewer.having("data-patterns")
    edge = question.choices.index(question.answer)
    viewer.send(act="seen", value=question.id, fields=dict.fromkeys(camera[1]["data-patterns"].split(), edge))
    viewer.tap("collect")
    assert sorted((row["child"], row["game"]) for row in ns.answers()) == sorted((n, "talk-string") for n in room[1:])
    viewer.tap("undo")
    assert ns.answers() == []
    table, viewer = started("count")
    viewer.move("wrap-up")
    viewer.move("ask")
    assert table.session.question.gathered == "cards"


def test_a_marked_question_gives_answers_to_those_who_were_there(room):
    ns.classroom("Room 4", absent=room[:2])
    table = ns.talk("count", "Room 4")
    for move in ("start", "wrap-up", "ask"):
        table.do(move)
    table.do(f"answer {table.question.answer}")
    with Store().reading() as db:
        own = classes.find(db, "Room 4")
        (asked,) = class_questions.unmarked(db, own.id)
    marking.mark(Store(), own, asked.id, {})
    assert sorted((row["child"], row["skill"]) for row in ns.answers()) == sorted((n, "sequence") for n in room[2:])


def test_without_a_question_or_without_a_class_nothing_is_recorded(room):
    table = ns.talk("dots")
    for move in ("start", "next", "wrap-up", "ask"):
        table.do(move)
    table.undo()
    table.do("ask")
    table.do(f"answer {table.question.answer}")
    with Store().reading() as db:
        assert (table.phase, games.left_unfinished(db)) == ("over", None)
    table = ns.talk("dots", "Room 4")
    for move in ("start", "wrap-up", "finish"):
        table.do(move)
    with Store().reading() as db:
        assert (class_questions.count_unmarked(db, classes.find(db, "Room 4").id), ns.answers()) == (0, [])


def test_the_level_is_that_of_the_children_who_are_there(room):
    for name, sums in zip(room, (4, 4, 4, 4, 300, 300, 300), strict=True):
        child_who_adds_to(sums, name)
    assert started("dots")[0].session.activity.level == 1
    ns.classroom("Room 4", absent=room[:3])
    assert started("string")[0].session.activity.level == 6


@pytest.mark.parametrize("routine", ROUTINES)
def test_each_day_begins_afresh_with_other_problems(routine, room, monkeypatch):
    seen = []
    for day in range(1, 13):
        today = type("Today", (), {"today": lambda day=day: date(2026, 9, day)})
        for module in (activity, opening):
            monkeypatch.setattr(module, "date", today)
        table, viewer = started(routine)
        assert table.session.position.actions == ()
        assert table.state.problems not in seen[-1:]
        seen.append(table.state.problems)
        viewer.move("next")
