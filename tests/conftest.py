import pytest
from hypothesis import settings

from numbersense.cli import main
from numbersense.language.catalogue import FOLDER_VARIABLE
from tests.language import pseudo

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A records folder of the test's own."""
    monkeypatch.setenv("NUMBERSENSE_HOME", str(tmp_path / "records"))
    return tmp_path / "records"


@pytest.fixture
def room(home, tmp_path):
    """A class of seven called Room 4. Gives their names."""
    names = ["Ada Ash", "Ben Birch", "Cy Cedar", "Dov Elm", "Zoë Fir", "李明", "=1+1"]
    (tmp_path / "room.txt").write_text("\n".join(names), encoding="utf-8")
    assert main(["roster", "import", str(tmp_path / "room.txt"), "--class", "Room 4"]) == 0
    return names


@pytest.fixture(scope="session")
def _pseudo_folder(tmp_path_factory):
    return pseudo.write(tmp_path_factory.mktemp("language"))


@pytest.fixture
def pseudo_language(_pseudo_folder, monkeypatch):
    """For this process and those that it starts."""
    monkeypatch.setenv(FOLDER_VARIABLE, str(_pseudo_folder))
