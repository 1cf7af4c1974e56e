import fcntl
import gc
import os
import secrets
import subprocess
import uuid
from random import Random

import pytest
from hypothesis import settings

from numbersense.cli import main
from numbersense.hosts.tablets import addresses
from numbersense.language.choosing import FOLDER_VARIABLE
from numbersense.records import sharing
from numbersense.records.store import Store
from tests import luck
from tests.journeys.engines import program
from tests.journeys.jupyter import BIN
from tests.language import pseudo

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")
# Hundreds of servers, kernels and jobs would otherwise each compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ[addresses.VARIABLE] = "127.0.0.1:0"  # here and in every server and kernel, sharing stays on loopback


def pytest_addoption(parser):
    parser.addoption("--luck", default="0", help="any other value gives each test other dice, choices and ids")


def pytest_collection_finish():
    """Scenes are many small objects. At its usual pace, the collector would spend a tenth of the run on them."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


@pytest.fixture(scope="session", autouse=True)
def luck_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(luck.FOLDER_VARIABLE, str(folder := tmp_path_factory.mktemp("luck")))
        yield folder


@pytest.fixture(autouse=True)
def _seeded_luck(request, monkeypatch, luck_folder):
    """A table with no seed draws one, and ids decide who is called first. A failure must come back on a rerun."""
    seed = f"{request.config.getoption('luck')}/{request.node.nodeid}"
    luck.begin(luck_folder, seed)
    rng = Random(seed)
    monkeypatch.setattr(secrets, "token_hex", lambda size=32: rng.randbytes(size).hex())
    monkeypatch.setattr(uuid, "uuid4", lambda: uuid.UUID(int=rng.getrandbits(128), version=4))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A records folder of the test's own."""
    monkeypatch.setenv("NUMBERSENSE_HOME", str(tmp_path / "records"))
    return tmp_path / "records"


@pytest.fixture(autouse=True)
def _sharing(home):
    """A listener ends when its test's records stop being shared."""
    store = Store()
    yield
    sharing.stop(store)


@pytest.fixture(autouse=True)
def _english_terminal(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture
def room(home, tmp_path):
    """A class of seven called Room 4. Gives their names."""
    names = ["Ada Ash", "Ben Birch", "Cy Cedar", "Dov Elm", "Zoë Fir", "李明", "=1+1"]
    (tmp_path / "room.txt").write_text("\n".join(names), encoding="utf-8")
    assert main(["roster", "import", str(tmp_path / "room.txt"), "--class", "Room 4"]) == 0
    return names


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """One for the whole run. No test may change it."""
    program("npm")
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "site"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "sw.js").exists():
            subprocess.run([BIN / "numbersense", "site", folder, "--language", "en"], check=True)
    return folder


@pytest.fixture(scope="session")
def _pseudo_folder(tmp_path_factory):
    return pseudo.write(tmp_path_factory.mktemp("language"))


@pytest.fixture
def pseudo_language(_pseudo_folder, monkeypatch):
    """For this process and those that it starts."""
    monkeypatch.setenv(FOLDER_VARIABLE, str(_pseudo_folder))
