import time

import pytest


@pytest.fixture(autouse=True)
def _open_records(open_records):
    """These tests play many moves. tests/records and tests/hosts cover starting with no file."""


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock on, from noon."""
    now = [time.mktime((2026, 9, 7, 12, 0, 0, 0, 0, -1))]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return lambda seconds: now.append(now.pop() + seconds)
