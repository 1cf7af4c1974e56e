import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A records folder of the test's own."""
    monkeypatch.setenv("NUMBERSENSE_HOME", str(tmp_path / "records"))
    return tmp_path / "records"
