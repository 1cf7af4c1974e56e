import fcntl
import gc
import os
import secrets
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings

from numbersense.cli import main
from numbersense.hosts.tablets import addresses
from numbersense.language.choosing import FOLDER_VARIABLE
from numbersense.records import sharing
from numbersense.records.store import Store
from tests import seeds
from tests.helpers import one_connection
from tests.journeys.engines import program
from tests.journeys.jupyter import BIN
from tests.language import pseudo

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")
# Hundreds of servers, kernels and jobs would otherwise each compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
os.environ[addresses.VARIABLE] = "127.0.0.1:0"  # here and in every server and kernel, sharing stays on loopback
MEMORY = Path("/dev/shm")
SLOW_FOLDERS = {"journeys": 0, "language": 1, "layout": 1, "ledger": 1}  # each with the worker that starts on it


def pytest_addoption(parser):
    parser.addoption("--seed", default="0", help="any other value gives each test other dice, choices and ids")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Each worker starts with an equal run of this list, and later takes tests from the end of another's run.

    With the slow tests first in their runs, few workers start a server, and none is left to finish alone.
    """
    runs = {0: [], 1: [], None: []}
    for item in items:
        runs[SLOW_FOLDERS.get(item.path.parent.name)].append(item)
    first, second, rest = runs.values()
    room = max(0, len(items) // int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1)) - len(first))
    items[:] = first + rest[:room] + second + rest[room:]


def pytest_collection_finish():
    """Scenes are many small objects. At its usual pace, the collector would spend a tenth of the run on them."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


@pytest.fixture(scope="session", autouse=True)
def seed_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(seeds.FOLDER_VARIABLE, str(folder := tmp_path_factory.mktemp("seeds")))
        yield folder


@pytest.fixture(autouse=True)
def _seeded(request, monkeypatch, seed_folder):
    """A table with no seed draws one, and ids decide who is called first. A failure must come back on a rerun."""
    seed = f"{request.config.getoption('seed')}/{request.node.nodeid}"
    seeds.begin(seed_folder, seed)
    rng = Random(seed)
    monkeypatch.setattr(secrets, "token_hex", lambda size=32: rng.randbytes(size).hex())
    monkeypatch.setattr(uuid, "uuid4", lambda: uuid.UUID(int=rng.getrandbits(128), version=4))


@pytest.fixture(scope="session")
def _memory():
    """Removed after the last test, because a write that is retried can bring back an earlier test's folder."""
    with tempfile.TemporaryDirectory(dir=MEMORY if MEMORY.is_dir() else None, ignore_cleanup_errors=True) as folder:
        yield folder


@pytest.fixture
def fast_folder(_memory):
    """A folder that Linux keeps in memory. A game saves every move, and a disk makes that much slower."""
    with tempfile.TemporaryDirectory(dir=_memory, ignore_cleanup_errors=True) as folder:
        yield Path(folder)


@pytest.fixture(autouse=True)
def home(request, monkeypatch):
    """The test's own records folder. If the test uses `tmp_path` it is in there, so that a server can share it."""
    folder = request.getfixturevalue("tmp_path" if "tmp_path" in request.fixturenames else "fast_folder") / "records"
    monkeypatch.setenv("NUMBERSENSE_HOME", str(folder))
    return folder


@pytest.fixture
def open_records(home):
    """Empty records that are kept open. With no file, every read would first run all the migrations in memory."""
    with Store().writing():
        pass
    with one_connection():
        yield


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
def room(home):
    """A class of seven called Room 4. Gives their names."""
    names = ["Ada Ash", "Ben Birch", "Cy Cedar", "Dov Elm", "Zoë Fir", "李明", "=1+1"]
    (file := home.with_name("room.txt")).write_text("\n".join(names), encoding="utf-8")
    assert main(["roster", "import", str(file), "--class", "Room 4"]) == 0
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
