import pytest


@pytest.fixture(autouse=True)
def _open_records(open_records):
    """These tests play many moves. tests/records and tests/hosts cover starting with no file."""
