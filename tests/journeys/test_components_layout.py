"""The components and the quiz, at each size and in each engine."""

import pytest

from tests.journeys import component_scenes, engines, gallery
from tests.journeys.test_layout import CLASS_SIZES, SIZES, faults_in

SMALLEST_TARGET = """return Math.min(...[...page.querySelectorAll(".component :is(button, .slide)")]
    .map((target) => target.getBoundingClientRect()).flatMap((box) => [box.width, box.height]));"""
BOTTOM = "return page.querySelector('.component').getBoundingClientRect().bottom;"


@pytest.fixture(scope="module", params=engines.ENGINES)
def wall(request, tmp_path_factory):
    with gallery.opened(request.param, tmp_path_factory.mktemp(request.param)) as opened:
        yield opened


def test_nothing_lies_outside_its_box(wall, room):
    assert faults_in(wall, component_scenes.everything(), CLASS_SIZES) == []


def test_nor_does_the_largest_question_that_a_quiz_takes(wall):
    assert faults_in(wall, component_scenes.largest_questions(), {"laptop": SIZES["laptop"]}) == []


def test_a_component_fits_the_screen_and_a_finger(wall):
    for name, scene in component_scenes.components():
        for size in SIZES.values():
            wall.show(scene, size)
            assert wall.run(SMALLEST_TARGET) >= 43.9, (name, size)
            assert wall.run(BOTTOM) <= size[1], (name, size)
