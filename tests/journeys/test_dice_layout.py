"""Dice with other faces, and choosing one, at each size and in each engine."""

import pytest

from tests.journeys import engines, gallery, scenes
from tests.journeys.test_layout import CLASS_SIZES, faults_in


@pytest.fixture(scope="module", params=engines.ENGINES)
def wall(request, tmp_path_factory):
    with gallery.opened(request.param, tmp_path_factory.mktemp(request.param)) as opened:
        yield opened


def test_nothing_in_a_game_lies_outside_its_box(wall):
    assert faults_in(wall, scenes.other_dice()) == []


def test_nor_on_the_projector(wall, room):
    assert faults_in(wall, scenes.class_dice(), CLASS_SIZES) == []


def test_nor_while_a_die_is_chosen(wall, room):
    assert faults_in(wall, scenes.choosing_a_die(), CLASS_SIZES) == []
