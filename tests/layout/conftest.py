from contextlib import ExitStack

import pytest

from tests.journeys import engines
from tests.layout import gallery


@pytest.fixture(autouse=True)
def _open_records(open_records):
    """Making the scenes takes many moves."""


@pytest.fixture(scope="package")
def wall_in(tmp_path_factory):
    """Gives an engine's gallery, with a new view. A worker starts each engine once."""
    walls = {}

    def fresh(engine):
        if engine in walls:
            walls[engine].clear()
        else:
            walls[engine] = stack.enter_context(gallery.opened(engine, tmp_path_factory.mktemp(engine)))
        return walls[engine]

    with ExitStack() as stack:
        yield fresh


@pytest.fixture
def chromium(wall_in):
    return wall_in("chromium")


@pytest.fixture(params=["chromium", *(pytest.param(name, marks=pytest.mark.sweep) for name in engines.OTHER_ENGINES)])
def wall(wall_in, request):
    """Each engine's gallery in turn."""
    return wall_in(request.param)
