"""Everything below the hosts runs where there is no Jupyter, no compiled package, no thread and no other process."""

import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import numbersense as ns
from numbersense.games import GAMES
from tests.helpers import swept

# Of all that is installed, only these may be imported, and only their Python files.
BARE = """
import importlib.machinery as machinery, os, subprocess, sys, threading

PURE = {"numbersense", "attr", "babel", "fluent", "mistune", "platformdirs", "pytz", "typing_extensions"}

class OnlyPure:
    def find_spec(self, name, path=None, target=None):
        top = name.partition(".")[0]
        if top in sys.stdlib_module_names or top.startswith("_sysconfigdata"):
            return None
        spec = machinery.PathFinder.find_spec(name, path)
        if top not in PURE or (spec and isinstance(spec.loader, machinery.ExtensionFileLoader)):
            raise ModuleNotFoundError(f"{name} is blocked", name=name)

sys.meta_path.insert(0, OnlyPure())
threading.Thread.start = subprocess.Popen.__init__ = lambda *_, **__: os._exit(3)
"""
PLAYS = """
import json
from numbersense.host import Host
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.screens.adult.home import HomeScreen
from numbersense.ui.navigator import Navigator

host = Host(Outbox(Store().path, has_threads=False))
navigator = Navigator(HomeScreen(host), host)

def send(act, value="", **fields):
    scene = json.loads(navigator.receive({"act": act, "value": value, "fields": fields}))
    if "verdict" in scene:
        return send("refresh")
    assert not scene["problem"] and not scene["warning"], scene
    return scene

def moves(tree):
    if isinstance(tree, list):
        if "data-move" in tree[1] and "tried" not in tree[1]["class"]:
            yield tree[1]["data-move"]
        for child in tree[2:]:
            yield from moves(child)

send("hello"), send("play"), send("add-name", name="Mia"), send("game", sys.argv[1])
scene, asked = send("move", "start"), 0
while scene["phase"] != "over":
    asked += '"data-misses": 0' in json.dumps(scene["frames"][-1])
    scene = send("move", next(moves(scene["frames"][-1]["tree"])))
send("back")
assert "How is it going?" in json.dumps(send("progress"))
print(asked)
"""


def run_bare(script, *arguments):
    program = BARE + textwrap.dedent(script)
    return subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize("game", ["quick", *swept(*(game for game in GAMES if game != "quick"))])
def test_a_whole_game_from_the_home_screen(game):
    played = run_bare(PLAYS, game)
    assert (played.returncode, played.stderr) == (0, "")
    assert len(ns.answers("Mia")) == int(played.stdout) > 0


@pytest.mark.parametrize("module", ["ipywidgets", "anywidget", "jupyter_server", "zmq", "PIL", "python_calamine"])
def test_the_block_holds(module):
    assert f"{module} is blocked" in run_bare(f"import {module}").stderr


@pytest.mark.parametrize("line", ["threading.Thread().start()", "subprocess.run([sys.executable, '-V'])"])
def test_so_does_the_one_on_threads_and_processes(line):
    assert run_bare(line).returncode == 3


def test_every_screen_imports():
    screens = Path(__file__).parents[2] / "numbersense" / "screens"
    modules = [".".join(path.relative_to(screens).with_suffix("").parts) for path in screens.rglob("[a-z]*.py")]
    imported = run_bare("\n".join(f"import numbersense.screens.{module}" for module in modules))
    assert (imported.returncode, imported.stderr) == (0, "")
