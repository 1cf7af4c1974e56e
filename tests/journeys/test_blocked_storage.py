"""With the browser's own setting that blocks all cookies and site data."""

import pytest

import numbersense as ns
from tests.helpers import play_out
from tests.hosts.tablets.pupils import id_of
from tests.journeys import engines, jupyter
from tests.journeys.player import play_by_clicks
from tests.journeys.test_engines import Hand

IS_BLOCKED = "try { localStorage; return false; } catch { return true; }"
REFUSED = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Access is denied", "SecurityError"); } });"""


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def hand(request, tmp_path_factory):
    with engines.started(request.param, tmp_path_factory.mktemp("blocking"), blocks_site_data=True) as driver:
        yield Hand(driver, request.param, "blocked")


def answer_one(hand):
    """With the sound turned off and on again, which is a choice that is kept."""
    assert hand.driver.execute_script(IS_BLOCKED)
    hand.until(hand.is_ready)
    for pressed in ("true", "false"):
        hand.find('[data-tool="mute"]:not([aria-disabled])').click()
        hand.find(f'[data-tool="mute"][aria-pressed="{pressed}"]')
    hand.guess()


def test_the_app_plays_and_can_be_reloaded(hand, app):
    play_out(ns.practice("Mia", "count"), most=1)
    hand.open(app.address)
    hand.driver.refresh()
    hand.watch()
    hand.tools("practice")
    hand.tap('[data-move="resume"]')
    answer_one(hand)
    assert len(ns.answers("Mia")) == 2


def test_a_widget_plays(lab, page):
    """JupyterLab's own kernels need a cookie, so this has only the storage refused, as in another site's frame."""
    page.add_init_script(REFUSED)
    lab.run(page, "blocked.ipynb", "import numbersense as ns\nns.quiz('Mia', [('count', 3), ('count', 4)])")
    assert play_by_clicks(page.locator(".numbersense"))[0].total() == len(ns.answers("Mia")) == 2


def test_a_tablet_plays(hand, room, tmp_path):
    with jupyter.sharing(tmp_path, "Room 4") as server:
        hand.open(server.pupils)
        hand.tools(f"pupil={id_of('Ada')}", "practice")
        hand.tap('[data-move="start"]')
        answer_one(hand)
    assert len(ns.answers("Ada")) == 1


def test_the_site_plays_and_says_from_the_start_that_nothing_can_be_kept(hand, web_host):
    hand.open(web_host.address)
    assert "will not store records" in hand.find(".notice").text
    hand.tools("practice")
    hand.find("input").send_keys("Mia")
    hand.tools("add-name")
    hand.tap('[data-move="start"]')
    answer_one(hand)
    assert "will not store records" in hand.find(".notice").text
