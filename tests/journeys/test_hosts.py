import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from numbersense.core import lesson_copies, lesson_files
from tests.journeys import jupyter
from tests.journeys.player import play_by_clicks, press, wait_until_ready
from tests.site.hosting import hosted
from tests.site.visitor import Visitor

ROOT = Path(__file__).parents[2]
SMALL_OR_HIDDEN = """root => [...root.querySelectorAll("button")].filter((button) => {
    const box = button.getBoundingClientRect();
    return Math.min(box.width, box.height) < 43.5 || box.bottom > innerHeight || box.right > innerWidth;
}).map((button) => button.outerHTML.slice(0, 80))"""


def new_player(screen, name="Mia"):
    screen.get_by_label("Type a new name").fill(name)
    press(screen, screen.get_by_role("button", name="Next"))


def play_from_the_launcher_card(page, address):
    page.goto(address)
    page.locator(".jp-LauncherCard", has_text="Number Sense").click()
    screen = page.frame_locator("iframe").locator(".numbersense")
    press(screen, screen.get_by_role("button", name="Play"))
    new_player(screen)
    assert play_by_clicks(screen, most=2)[0].total() == 2
    return screen


def test_the_app_needs_its_token_and_stays_on_localhost(app, page):
    port = int(app.origin.rsplit(":", 1)[1])
    stranger = page.context.new_page()
    assert stranger.goto(f"{app.origin}/numbersense/").status == 403
    expect(stranger.locator("body")).to_contain_text("Open the whole address")
    assert {c.laddr.ip for c in psutil.net_connections() if c.status == "LISTEN" and c.laddr.port == port} == {
        "127.0.0.1"
    }
    opens = """url => new Promise((done) =>
        Object.assign(new WebSocket(url), { onopen: () => done(true), onerror: () => done(false) }))"""
    assert not stranger.evaluate(opens, f"ws://127.0.0.1:{port}/numbersense/socket?tab=1")
    page.goto(app.address)
    for name in ("Play", "Practice", "Lessons", "Classroom", "Progress"):
        expect(page.get_by_role("button", name=name)).to_be_visible()
    assert "Warning" not in (app.folder / "server.log").read_text()
    assert page.request.get(app.url("api/kernels")).status == 404


@pytest.mark.parametrize(("width", "height"), [(768, 1024), (1024, 768)])
def test_touch_on_a_tablet_and_a_reload(width, height, app, page):
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(reduced_motion="reduce")
    page.goto(app.address)
    screen = page.locator(".numbersense")
    screen.get_by_role("button", name="Play").tap()
    new_player(screen)
    for _ in range(5):
        wait_until_ready(screen)
        assert screen.evaluate(SMALL_OR_HIDDEN) == []
        revision = screen.get_attribute("data-revision")
        screen.locator("[data-move]:not(.tried)").first.tap()
        expect(screen).not_to_have_attribute("data-revision", revision)
    wait_until_ready(screen)
    # A worked answer counts itself out, and its text changes until it has finished.
    expect(screen.locator('[data-mode="play"] .step:not(.on)')).to_have_count(0)
    panel = screen.locator(".panel").inner_text()
    page.reload()
    expect(screen.locator(".panel")).to_have_text(panel, use_inner_text=True)


def test_under_a_url_prefix_in_jupyterlab_and_notebook_7(tmp_path, page):
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--ServerApp.base_url=/user/teacher/"]
    lesson_copies.bring_up_to_date(tmp_path)
    jupyter.prefer(tmp_path, "@jupyterlab/apputils-extension/notification", fetchNews="false")
    with jupyter.serving(tmp_path, jupyter.BIN / "jupyter-notebook", *options) as server:
        play_from_the_launcher_card(page, server.url("user/teacher/lab"))
        page.goto(server.url("user/teacher/notebooks/01-heart-battle.ipynb"))
        page.get_by_role("button", name="▶ Start").click()
        table = page.locator(".numbersense").first
        press(table, table.get_by_role("button", name="Mia"))
        assert play_by_clicks(table, most=1)[0].total() == 1


def test_after_a_reload_the_card_opens_the_home_screen(lab, page):
    screen = play_from_the_launcher_card(page, lab.url("lab/workspaces/card"))
    for name in ("Back", "Progress"):
        press(screen, screen.get_by_role("button", name=name, exact=True))
    page.reload()
    page.locator(".jp-LauncherCard", has_text="Number Sense").click()
    expect(screen.get_by_role("button", name="Today")).to_be_visible()


def test_a_saved_lesson_holds_no_name_even_with_widget_state_on(tmp_path, page):
    jupyter.prefer(tmp_path, "@jupyter-widgets/jupyterlab-manager/plugin", saveState=True)
    with jupyter.lab(tmp_path) as server:
        page.goto(server.address)
        page.get_by_role("button", name="▶ Start").click()
        table = page.locator(".numbersense").first
        expect(table).to_be_in_viewport(ratio=0.9)
        new_player(table, "Zephyrine")
        expect(page.locator(".jp-CodeCell .jp-InputArea").first).to_be_hidden()
        play_by_clicks(table, most=1)
        press(table, table.locator('[data-tool="leave"]'))
        expect(table).to_contain_text("Zephyrine")
        with page.expect_response(lambda response: response.request.method == "PUT" and "/contents/" in response.url):
            page.locator('[data-command="docmanager:save"]').first.click()
    saved = (tmp_path / "numbersense-lessons" / "01-heart-battle.ipynb").read_text()
    assert "widget-state" in saved
    assert [text for text in ("Zephyrine", " of 1") if text in saved] == []


def as_a_wheel(folder):
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, ROOT], check=True)
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as packed:
        sizes = {entry.filename: entry.compress_size for entry in packed.infolist()}
    # The voices have a limit of their own, and most of the wheel's list of files is their names.
    assert sum(size for name, size in sizes.items() if not name.endswith((".opus", "/RECORD"))) < 3_000_000
    assert sum(name.endswith(".opus") for name in sizes) == len(list(ROOT.glob("numbersense/language/*/voice/*")))
    return wheel


@pytest.mark.parametrize("source", [as_a_wheel, lambda folder: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
def test_a_plain_install_in_a_new_environment(source, tmp_path, page):
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env" / "bin"
    subprocess.run([programs / "pip", "install", "-q", "--no-compile", source(tmp_path)], check=True, cwd=tmp_path)
    with jupyter.lab(tmp_path, programs) as server:
        screen = play_from_the_launcher_card(page, server.url("lab/workspaces/new"))
        for name in ("Back", "Lessons"):
            press(screen, screen.get_by_role("button", name=name, exact=True))
        expect(screen.locator(".lesson")).to_have_count(24)
        screen.page.goto("about:blank")
    assert len(list((tmp_path / "numbersense-lessons").glob("*.ipynb"))) == len(lesson_files.notebooks())
    with jupyter.app(tmp_path, programs) as server:
        page.goto(server.address)
        expect(page.get_by_role("button", name="Mia")).to_be_visible()
        page.goto("about:blank")
    subprocess.run([programs / "numbersense", "site", "site"], check=True, cwd=tmp_path)
    with hosted(tmp_path / "site") as host:
        visitor = Visitor(page, host)
        visitor.tap("lessons", "lesson=24")
        visitor.screen.locator("input").fill("Mia")
        visitor.tap("add-name", "notes")
        expect(visitor.screen).to_contain_text("Equal groups")
