"""Which names make a new child."""

import pytest

import numbersense as ns
from numbersense.records import children, classes
from numbersense.records.store import Store
from tests.helpers import play_out
from tests.steps import home_screen

CALLS = {
    "quiz": lambda who: ns.quiz(who, [("add", 1, 2)]),
    "lesson": lambda who: ns.lesson(1, who),
    "play": ns.play,
    "today": ns.today,
}


def everyone():
    with Store().reading() as db:
        return [child.name for child in children.everyone(db)]


@pytest.fixture
def school():
    with Store().writing() as db:
        for name in ("Room 4", "2A", "Willows"):
            classes.find_or_add(db, name)


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize(("typed", "meant"), [("Room 5", "Room 4"), ("rom4", "Room 4"), ("2b", "2A")])
def test_a_new_name_near_a_classes_is_asked_about(call, typed, meant, school):
    with pytest.raises(ValueError, match=f'Did you mean the class "{meant}"'):
        CALLS[call](typed)
    assert everyone() == []


def test_a_child_may_be_called_like_a_class(school):
    with pytest.raises(ValueError, match="Willows"):
        CALLS["quiz"]("Willow")
    play_out(ns.play("Willow"), most=1)
    for name in ("Willow", "Rosa", "Child 4"):
        play_out(CALLS["quiz"](name))
    assert everyone() == ["Child 4", "Rosa", "Willow"]


@pytest.mark.parametrize("door", ["play", "today", "practice"])
def test_a_name_that_was_typed_outlasts_back(door):
    viewer = home_screen()
    viewer.tap(door)
    viewer.tap("add-name", name="Mia")
    viewer.tap("back")
    assert (everyone(), "Mia" in viewer.text) == (["Mia"], True)
