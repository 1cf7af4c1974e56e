"""With the browser's own setting that blocks all cookies and site data."""

import pytest

import numbersense as ns
from tests.helpers import play_out
from tests.journeys import engines
from tests.journeys.test_engines import Hand

pytestmark = pytest.mark.sweep

IS_BLOCKED = "try { localStorage; return false; } catch { return true; }"


@pytest.fixture(scope="module", params=["firefox", "chromium"])
def hand(request, tmp_path_factory):
    engine = request.param
    with engines.started(engine, tmp_path_factory.mktemp("blocking"), blocks_site_data=True) as driver:
        yield Hand(driver, engine, "blocked")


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


def test_the_site_plays_and_says_from_the_start_that_nothing_can_be_kept(hand, web_host):
    hand.open(web_host.address)
    assert "will not store records" in hand.find(".notice").text
    hand.tools("practice")
    hand.find("input").send_keys("Mia")
    hand.tools("add-name")
    hand.tap('[data-move="start"]')
    answer_one(hand)
    assert "will not store records" in hand.find(".notice").text
