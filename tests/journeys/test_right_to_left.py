"""The layout mirrors and stays whole, and the mathematics does not mirror."""

import pytest

from tests.journeys import gallery, scenes
from tests.journeys.test_layout import SIZES, faults_in

# For each piece of mathematics, how far across it each of its parts lies.
PLACES = """const sums = `.choices, .keypad, .faces, .hearts, .dice, .split, .stepper, .army, .number-line, .trail,
    .art-picture`;
return [...page.querySelectorAll(sums)].flatMap((whole) => [...whole.children].map(
    (part) => part.getBoundingClientRect().x - whole.getBoundingClientRect().x));"""
PANEL_IS_ON_THE_LEFT = """const [board, panel] = [".board", ".panel"].map((half) => page.querySelector(half));
return !board || panel.getBoundingClientRect().x < board.getBoundingClientRect().x;"""


@pytest.fixture(scope="module")
def wall(tmp_path_factory):
    with gallery.opened("chromium", tmp_path_factory.mktemp("rtl"), "rtl") as opened:
        yield opened


def mirrored(scene):
    return {**scene, "direction": "rtl", "frames": [{**frame, "direction": "rtl"} for frame in scene["frames"]]}


def test_the_table_mirrors_and_its_mathematics_does_not(wall):
    for name, scene in scenes.games():
        wall.show(scene, SIZES["laptop"])
        places = wall.run(PLACES)
        wall.show(mirrored(scene), SIZES["laptop"])
        assert wall.run(PLACES) == pytest.approx(places, abs=1), name
        assert wall.run(PANEL_IS_ON_THE_LEFT), name
        assert wall.outside() == [], name
        wall.keep_picture(f"laptop-{name}")


def test_nothing_on_the_other_screens_lies_outside_its_box(wall, room):
    others = [*scenes.other_screens(), *scenes.class_games(), *scenes.previews(room)]
    assert faults_in(wall, [(name, mirrored(scene)) for name, scene in others]) == []
