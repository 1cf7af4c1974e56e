"""The Print page, with its worksheets."""

import pytest

from numbersense.records.store import Store
from numbersense.screens.adult.printing import PrintScreen
from tests.helpers import Viewer
from tests.journeys.scenes import now
from tests.journeys.test_layout import faults_in, wall  # noqa: F401
from tests.paper.reading import enrolled


@pytest.mark.parametrize("language", ["home", "pseudo_language"], ids=["english", "pseudo"])
def test_it_fits_with_a_long_name(wall, language, request):  # noqa: F811
    request.getfixturevalue(language)
    child = enrolled("Maximiliana Featherstonehaugh-Cholmondeley")
    scenes = [
        (f"print-{name}", now(Viewer(PrintScreen(Store(), who)))) for name, who in (("child", child), ("class", "Oak"))
    ]
    assert not faults_in(wall, scenes)
