"""A teacher's plan, for a full class, one child and none."""

import pytest

from tests.journeys import engines, gallery, plan_scenes
from tests.journeys.test_layout import CLASS_SIZES, faults_in


@pytest.fixture(scope="module", params=engines.ENGINES)
def wall(request, tmp_path_factory):
    with gallery.opened(request.param, tmp_path_factory.mktemp(request.param)) as opened:
        yield opened


@pytest.mark.parametrize("size", [30, 1, 0])
def test_nothing_in_the_plan_lies_outside_its_box(size, wall):
    assert faults_in(wall, ((f"{size}-{name}", scene) for name, scene in plan_scenes.planning(size))) == []


def test_nor_on_the_projectors_menu(wall, room):
    assert faults_in(wall, plan_scenes.projector(), CLASS_SIZES) == []
