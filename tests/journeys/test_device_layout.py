"""Tablets, the pages that share with them, and the projector with tablets and cards."""

import pytest

from tests.journeys import device_scenes, engines, gallery
from tests.journeys.test_layout import CLASS_SIZES, faults_in


@pytest.fixture(scope="module", params=engines.ENGINES)
def wall(request, tmp_path_factory):
    with gallery.opened(request.param, tmp_path_factory.mktemp(request.param)) as opened:
        yield opened


@pytest.mark.parametrize("scenes", [device_scenes.signing_in, device_scenes.own_questions, device_scenes.sharing_pages])
def test_nothing_lies_outside_its_box(scenes, wall, room):
    assert faults_in(wall, scenes()) == []


def test_nor_on_the_projector(wall, room):
    assert faults_in(wall, device_scenes.projector(), CLASS_SIZES) == []
    sizes = {name: CLASS_SIZES[name] for name in ("laptop", "projector")}
    assert faults_in(wall, device_scenes.in_two_languages(), sizes) == []
