"""The app: on its own, on a touch screen, and inside another Jupyter server."""

import psutil
import pytest
from playwright.sync_api import expect

from numbersense.core import lesson_copies
from tests.journeys import jupyter
from tests.journeys.family import new_player, play_from_the_launcher_card, start
from tests.journeys.player import play_by_clicks, press, wait_until_ready

SMALL_OR_HIDDEN = """root => [...root.querySelectorAll("button")].filter((button) => {
    const box = button.getBoundingClientRect();
    return Math.min(box.width, box.height) < 43.5 || box.bottom > innerHeight || box.right > innerWidth;
}).map((button) => button.outerHTML.slice(0, 80))"""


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


@pytest.mark.parametrize(("width", "height"), [(768, 1024), pytest.param(1024, 768, marks=pytest.mark.sweep)])
def test_touch_on_a_tablet_and_a_reload(width, height, app, page):
    page.set_viewport_size({"width": width, "height": height})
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
    shown = screen.locator(".words, .answers").all_inner_texts()
    page.reload()
    expect(screen.locator(".words, .answers")).to_have_text(shown, use_inner_text=True)


@pytest.mark.sweep
def test_under_a_url_prefix_in_jupyterlab_and_notebook_7(tmp_path, page):
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--ServerApp.base_url=/user/teacher/"]
    lesson_copies.bring_up_to_date(tmp_path)
    jupyter.prefer(tmp_path, "@jupyterlab/apputils-extension/notification", fetchNews="false")
    with jupyter.serving(tmp_path, jupyter.BIN / "jupyter-notebook", *options) as server:
        screen = play_from_the_launcher_card(page, server.url("user/teacher/lab"))
        for name in ("Back", "Progress"):
            press(screen, screen.get_by_role("button", name=name, exact=True))
        page.reload()
        page.locator(".jp-LauncherCard", has_text="Number Sense").click()
        expect(screen.get_by_role("button", name="Today")).to_be_visible()

        page.goto(server.url("user/teacher/notebooks/01-heart-battle.ipynb"))
        table = start(page)
        expect(table).to_be_in_viewport(ratio=0.98)
        press(table, table.get_by_role("button", name="Mia"))
        assert play_by_clicks(table, most=1)[0].total() == 1
