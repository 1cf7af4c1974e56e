import calendar
import shutil
import time
from pathlib import Path

import pytest


@pytest.fixture
def opened(home, monkeypatch):
    def on_its_day(name, *day):
        home.mkdir()
        shutil.copy(Path(__file__).with_name(name), home / "records.sqlite")
        monkeypatch.setattr(time, "time", lambda: calendar.timegm((*day, 12, 10, 0)))

    return on_its_day
