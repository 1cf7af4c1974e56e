"""An answer is scored and saved, its verdict is sent, and only then is the next question chosen."""

import json
import sqlite3
from contextlib import closing

import pytest

import numbersense as ns
from numbersense.records.store import Store
from tests.helpers import Viewer, full_disk, nodes, right, to_question, wrong
from tests.hosts.notebook.window import Window


def tap(viewer, given):
    """Only the first half of what a browser does."""
    request = {"act": "move", "value": f"answer {given}", "revision": viewer.scene["revision"]}
    return json.loads(viewer.navigator.receive(request))


def on_disk():
    """Each answer's score, and the questions that the saved game has open."""
    with closing(sqlite3.connect(Store().path)) as db:
        scores = [score for (score,) in db.execute('SELECT "right" FROM answers')]
        return scores, json.loads(db.execute("SELECT game FROM games").fetchone()[0])["questions"]


def is_praise(scene):
    return any(node[1].get("data-verdict") == "right" for node in nodes(scene["frames"][0]["tree"]))


@pytest.fixture
def asked():
    table = ns.practice("Mia", "add", seed=1)
    return table, to_question(table), Viewer(table)


def test_a_right_answer_is_on_disk_before_its_verdict_and_the_next_question_is_not(asked):
    _, question, viewer = asked
    assert tap(viewer, right(question)) == {"verdict": "right"}
    assert on_disk() == ([1], [])
    assert is_praise(viewer.look().scene)
    assert (len(on_disk()[1]), viewer.notices) == (1, "")


def test_a_miss_says_nothing_of_the_right_answer(asked):
    _, question, viewer = asked
    assert tap(viewer, wrong(question)) == {"verdict": "wrong"}
    assert on_disk()[0] == [0]
    assert viewer.look().having("data-misses")[0][1]["data-misses"] == 1


def test_a_second_tap_before_the_scene_only_fetches_it(asked):
    _, question, viewer = asked
    tap(viewer, right(question))
    assert is_praise(tap(viewer, wrong(question)))
    assert on_disk()[0] == [1]


def test_a_scene_that_is_pushed_in_between_has_the_praise(asked):
    _, question, viewer = asked
    tap(viewer, right(question))
    pushed = json.loads(viewer.navigator.unasked())
    assert is_praise(pushed)
    assert pushed["pushed"]
    assert viewer.look().scene["revision"] == pushed["revision"]


def test_play_goes_on_from_a_verdict_when_the_disk_is_full(asked):
    table, question, viewer = asked
    with full_disk():
        assert tap(viewer, right(question)) == {"verdict": "right"}
        assert viewer.look().scene["warning"]
        assert table.question.id != question.id
    assert (viewer.look().notices, on_disk()[0]) == ("", [1])


def test_play_goes_on_from_a_verdict_when_the_records_cannot_be_read(asked):
    _, question, viewer = asked
    tap(viewer, right(question))
    Store().path.write_bytes(b"no records" * 500)
    assert viewer.look().scene["phase"] == "question"


@pytest.mark.parametrize("start", [ns.play, ns.practice, ns.today, lambda name, seed: ns.lesson(3, name, seed=seed)])
def test_a_game_that_is_closed_at_a_verdict_carries_on_as_if_it_had_not_been(start):
    def asked(name, is_closed):
        table, questions = start(name, seed=1), []
        while len(questions) < 4:
            questions.append(question := to_question(table))
            if is_closed:
                tap(Viewer(table), right(question))
                table = start(name, seed=1)
                table.do("resume")
            else:
                table.do(f"answer {right(question)}")
        return [(question.skill, question.numbers) for question in questions]

    assert asked("Mia", is_closed=True) == asked("Ben", is_closed=False)


def test_the_check_gives_none():
    table = ns.check("Mia", seed=1)
    question = to_question(table)
    assert "verdict" not in tap(Viewer(table), wrong(question))


@pytest.mark.parametrize("answering", ["cards", "tablets"])
def test_collecting_a_class_round_gives_none(answering, room):
    table = ns.classroom("Room 4", answering=answering, seed=1)
    question = to_question(table)
    assert "verdict" not in tap(Viewer(table), right(question))


def test_a_notebooks_callbacks_and_other_windows_wait_for_the_next_question(asked):
    table, question, _ = asked
    seen = []
    table.observe(lambda change: seen.append(change["new"]), "phase")
    table.on_answer(lambda row: seen.append(row["right"]))
    first, second = Window(table, "first"), Window(table, "second")
    first.move(f"answer {right(question)}")
    assert seen == [True]
    assert is_praise(first.scene)
    assert second.moves == first.moves
    assert second.move(f"answer {right(table.question)}")["problem"] == ""
    assert seen == [True, True]


def test_a_notebook_is_sent_the_verdict_and_then_the_scene(asked):
    table, question, _ = asked
    window, sent = Window(table), []
    table.send = lambda reply: sent.append((json.loads(reply), on_disk()))
    window.move(f"answer {right(question)}")
    (verdict, at_the_verdict), (scene, _) = sent
    assert verdict == {"page": "page", "changed": False, "follows": True, "verdict": "right"}
    assert at_the_verdict == ([1], [])
    assert is_praise(scene)
