"""A user's own install, from the repository into a new environment."""

import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from numbersense.core import lesson_files
from tests.journeys import jupyter
from tests.journeys.family import play_from_the_launcher_card, start
from tests.journeys.player import press
from tests.site.hosting import hosted
from tests.site.visitor import Visitor

pytestmark = pytest.mark.sweep

ROOT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "--quiet"]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """pip makes such a wheel when it installs from git, so one install tries both ways. It holds the last commit."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([*PIP, "wheel", "--no-deps", "-w", folder, f"git+{ROOT.as_uri()}"], check=True)
    (built,) = folder.glob("*.whl")
    return built


def test_the_wheel_is_small_and_has_every_clip(wheel):
    with zipfile.ZipFile(wheel) as packed:
        sizes = {entry.filename: entry.compress_size for entry in packed.infolist()}
    # The voices have a limit of their own, and most of the wheel's list of files is their names.
    assert sum(size for name, size in sizes.items() if not name.endswith((".opus", "/RECORD"))) < 3_700_000
    assert sum(name.endswith(".opus") for name in sizes) == len(list(ROOT.glob("numbersense/language/*/voice/*")))


def test_a_plain_install_in_a_new_environment(wheel, tmp_path, page):
    venv.create(tmp_path / "env")
    programs = tmp_path / "env" / "bin"
    install = [*PIP, "--python", programs / "python", "install", "--no-compile", wheel]
    subprocess.run(install, check=True, cwd=tmp_path)
    with jupyter.lab(tmp_path, programs) as server:
        screen = play_from_the_launcher_card(page, server.url("lab/workspaces/new"))
        for name in ("Back", "Lessons"):
            press(screen, screen.get_by_role("button", name=name, exact=True))
        expect(screen.locator(".lesson")).to_have_count(32)
        page.goto(server.address)  # the first lesson, which needs a kernel and the widget
        expect(start(page).get_by_role("button", name="Mia")).to_be_visible()
        page.goto("about:blank")
    assert len(list((tmp_path / "numbersense-lessons").glob("*.ipynb"))) == len(lesson_files.notebooks())
    with jupyter.app(tmp_path, programs) as server:
        page.goto(server.address)
        expect(page.get_by_role("button", name="Mia")).to_be_visible()
        page.goto("about:blank")
    subprocess.run([programs / "numbersense", "site", "site"], check=True, cwd=tmp_path)
    assert "SIL OPEN FONT LICENSE" in (tmp_path / "site/licences.txt").read_text("utf-8")
    with hosted(tmp_path / "site") as host:
        visitor = Visitor(page, host)
        visitor.tap("lessons", "lesson=24")
        visitor.screen.locator("input").fill("Mia")
        visitor.tap("add-name", "notes")
        expect(visitor.screen).to_contain_text("Equal groups")
