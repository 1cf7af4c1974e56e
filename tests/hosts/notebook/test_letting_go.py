"""Jupyter keeps every widget, so one that is out of use must not keep a child's history."""

import gc
import subprocess
import sys

import pytest
import traitlets

import numbersense as ns
from numbersense.hosts.notebook.screen_widget import KEPT_READY
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.learner.standing import Standing
from tests.helpers import Viewer, play_out
from tests.hosts.notebook.window import Window


def learners_in_memory():
    gc.collect()
    return sum(type(thing) in (Learner, Standing) for thing in gc.get_objects())


def played(table):
    play_out(table, most=2)
    Window(table)
    return table


@pytest.mark.parametrize(
    "cell",
    [
        lambda: ns.play("Mia"),
        lambda: ns.today("Mia"),
        lambda: ns.lesson(3, "Mia"),
        lambda: ns.classroom("Room 4", answering="tablets"),
        lambda: ns.talk("dots", "Room 4"),
    ],
    ids=["game", "today", "lesson", "class", "routine"],
)
def test_a_cell_that_is_run_again_leaves_no_learner_behind(cell, room):
    def push_out():
        for _ in range(KEPT_READY):
            ns.course()

    push_out()
    before = learners_in_memory()
    played(cell())
    push_out()
    assert learners_in_memory() <= before


def test_widgets_share_a_class_until_one_is_given_a_trait():
    first, second = ns.play("Mia"), ns.play("Mia")
    assert type(first) is type(second)
    assert first.get_state()["_anywidget_id"]
    first.add_traits(mood=traitlets.Unicode("glad"))
    assert (first.mood, second.has_trait("mood")) == ("glad", False)


def test_a_widget_that_has_let_go_plays_on():
    window = Window(table := played(ns.practice("Mia", seed=1)))
    for _ in range(KEPT_READY):
        ns.play("Ben")
    question = next(move for move in window.moves if move.startswith("answer"))
    assert window.move(question)["problem"] == ""
    play_out(table)
    assert (table.phase, len(ns.answers("Mia"))) == ("over", 10)


def test_one_in_use_keeps_its_learner_among_pictures_and_reports():
    table = played(ns.practice("Mia", seed=1))
    learner = table._table.session.learner
    for _ in range(2 * KEPT_READY):
        Viewer(ns.report("Mia"))
        for value in range(1, KEPT_READY + 2):
            ns.Die(value)
        play_out(table, most=1)
    assert table._table.session.learner is learner


def test_importing_a_function_loads_no_game():
    code = "from numbersense import play; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [name for name in loaded if name.startswith(("numbersense.games", "numbersense.tutor", "fluent"))] == []
