import pytest

from numbersense.hosts.tablets import starting
from numbersense.records.store import Store
from tests.hosts.tablets.pupils import class_id


@pytest.fixture
def share(room):
    return starting.share(Store(), class_id())
